"""Building a factory on a claim (H7, R55)."""

from collections.abc import Iterator
from typing import Self

from rules.components import ZONES, Board, Face, Site
from rules.components.effects import Arcology, Ionosat, PowerGirdle
from rules.engine import Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.ending import Countdown, factories_to_end
from rules.solar.factions import POWERSAT, Factions
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims, exploitation_value, own_claim, spare_cubes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stacks


class Industrialize(Operation, tag="industrialize", frozen=True):
    """Only an arcology does without the robonaut."""

    site: str
    refinery: str
    robonaut: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for site in view[Claims].withdrawable(seat):
            faces = cargo.working(view, view[Stacks].at(site, seat))
            robonauts = [None, *(face.card for face in faces if face.kind == "robonaut")]
            yield from (
                cls(site, face.card, robonaut)
                for face in faces
                if face.kind == "refinery"
                for robonaut in robonauts
            )

    def check_operation(self, view: View, seat: str) -> None:
        site = view[Board].site(self.site)
        if own_claim(view, seat, site, "H7").factory:
            raise Refusal(f"{site.name} already has a factory.", "H7")
        refinery = _component(view, seat, site, self.refinery, "refinery")
        if self.robonaut:
            _component(view, seat, site, self.robonaut, "robonaut")
        elif not any(
            ZONES[site.zone].rank <= ZONES[effect.zone].rank for effect in refinery.having(Arcology)
        ):
            raise Refusal(f"A factory needs a robonaut on {site.name} as well as the refinery.", "H7")
        if not spare_cubes(view, seat):
            raise Refusal("All your cubes are in use, the big one included.", "B6")

    def warnings(self, view: View, seat: str) -> list[str]:
        last = view[Countdown].last_year is None and len(view[Claims].factories()) + 1 >= factories_to_end(
            view
        )
        return [f"This factory makes year {view.game.year + 1} the last of the game."] * last

    def describe(self, view: View, seat: str) -> str:
        return f"Industrialize {view[Board].label(self.site)} with {cargo.names_of(view, self._spent(view))}"

    def operate(self, table: Table, seat: str) -> None:
        site, spent = table[Board].sites[self.site], self._spent(table)
        table[Claims].held[site.id].factory = True
        built = f"{seat_name(seat)} builds a factory on {site.name} from {cargo.names_of(table, spent)}."
        track = f"The {site.spectral} track now stands at {exploitation_value(table, site.spectral)}."
        table.announce("industrialized", seat, f"{built} {track}", at=site.id)
        if _beams_power(cargo.face_of(table, spent[0]), site):
            table[Factions].earned.setdefault(seat, []).append(POWERSAT)
            table.announce("privilege-earned", seat, f"{seat_name(seat)} now has the Powersat privilege.")
        cargo.decommission(table, spent, voluntary=True)
        hooks.INDUSTRIALIZED.fire(table, seat, site)

    def _spent(self, view: View) -> list[Piece]:
        return [cargo.locate(view, card)[1] for card in (self.refinery, self.robonaut) if card]


def _component(view: View, seat: str, site: Site, card: str, kind: str) -> Face:
    stack, piece = cargo.locate_own(view, seat, card)
    face = cargo.face_of(view, piece)
    if face.kind != kind:
        raise Refusal(f"{face.name} is not a {kind}.", "H7")
    if stack.at != site.id:
        raise Refusal(f"{face.name} is at {view[Board].label(stack.at)}, not on {site.name}.", "H7")
    cargo.check_operational(view, stack, piece)
    return face


def _beams_power(refinery: Face, site: Site) -> bool:
    if "atmospheric" in site.traits:
        return bool(refinery.having(Ionosat))
    return any(site.size >= girdle.size for girdle in refinery.having(PowerGirdle))
