"""Epic Hazard Ops: a colonist's great gamble (Glossary, R144)."""

from rules.components import Board
from rules.components.advanced_effects import Daredevil
from rules.engine import Refusal, Table, View
from rules.modules.colonization import hooks
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims, science_of, spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

_SPECTRAL_TYPES = 4
_COMETS = 2


def least_epic_roll(view: View, seat: str) -> int:
    """2 for a faction that is well prepared; otherwise only a 6 will do."""
    sites, claims = view[Board].sites, view[Claims]
    labs = [lab.at for lab in hooks.LABS.ask(view) if lab.owner == seat]
    comets = [site for site in claims.of(seat) if sites[site].synodic]
    prepared = (
        any(lab in sites and science_of(view, sites[lab]) == "tno" for lab in labs)
        or len({spectral_of(view, sites[site]) for site in claims.factories(seat)}) >= _SPECTRAL_TYPES
        or (len(comets) >= _COMETS and any(lab in comets for lab in labs))
    )
    return max(1, hooks.EPIC_ROLL.of(view, 2 if prepared else 6, seat))


class EpicOperation(Operation, frozen=True):
    """Performed by one named colonist, of any specialty, where it stands."""

    colonist: str

    def performer(self) -> str | None:
        return self.colonist

    def check(self, view: View, seat: str) -> None:
        _, piece = cargo.locate_own(view, seat, self.colonist)
        if cargo.face_of(view, piece).kind != "colonist":
            raise Refusal("Only a colonist can make an Epic Hazard Op.", "Epic Hazard Op")
        hooks.EPIC_ALLOWED.check(view, seat)
        if self._is_free(view):
            self.check_operation(view, seat)
        else:
            super().check(view, seat)

    def fee(self, view: View, seat: str) -> int:
        return 0 if self._is_free(view) else super().fee(view, seat)

    def warnings(self, view: View, seat: str) -> list[str]:
        odds = (least_epic_roll(view, seat) - 1) / 6
        return [f"The chance of losing every card and cube in that space, and the site, is {odds:.0%}."]

    def perform(self, table: Table, seat: str) -> None:
        if self._is_free(table):
            self.operate(table, seat)
        else:
            super().perform(table, seat)

    def succeeds(self, table: Table, seat: str) -> bool:
        """Roll, and on a failure lay the space waste."""
        at, needed = cargo.locate(table, self.colonist)[0].at, least_epic_roll(table, seat)
        roll = table.roll("an Epic Hazard Op")
        verdict = "success" if roll >= needed else "catastrophe"
        text = f"The Epic Hazard Op needs {needed} or more: rolled {roll}, {verdict}."
        table.announce("epic-roll", seat, text, at=at, roll=roll)
        hooks.EPIC_ROLLED.fire(table, seat, self, roll >= needed)
        if roll < needed:
            spared = self.colonist if self._is_free(table) else None
            lay_waste(table, at, spared)
        return roll >= needed

    def _is_free(self, view: View) -> bool:
        return bool(cargo.face_of(view, cargo.locate(view, self.colonist)[1]).having(Daredevil))


def lay_waste(table: Table, at: str, spared: str | None = None) -> None:
    """Every owner's cards and cubes there are lost, and a site is destroyed for good."""
    pieces = [piece for stack in table[Stacks].at(at) for piece in stack.cards if piece.card != spared]
    table.announce(
        "laid-waste", None, f"Lost at {table[Board].label(at)}: {cargo.names_of(table, pieces)}.", at=at
    )
    cargo.decommission(table, pieces, voluntary=False, hazard=True)
    if at in table[Board].sites:
        table[Claims].destroy(at)
