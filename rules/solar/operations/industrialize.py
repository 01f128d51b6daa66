"""Building a factory on a claim (H7, R55)."""

from collections.abc import Iterator
from itertools import product
from typing import ClassVar, Self

from rules.components import ZONES, Board, Face, Site
from rules.components.effects import Arcology, Ionosat, PowerGirdle
from rules.engine import Refusal, Table, View, seat_name
from rules.solar import hooks
from rules.solar.ending import Countdown, factories_to_end
from rules.solar.factions import POWERSAT, Factions
from rules.solar.hooks import Use
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims, exploitation_value, own_claim, spare_cubes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece

_BUILD = Use("build")


class Industrialize(Operation, tag="industrialize", frozen=True):
    """Only an arcology does without the robonaut. `supports` overrules the choice of those that are spent."""

    specialties: ClassVar[tuple[str, ...]] = ("engineering",)

    site: str
    refinery: str
    robonaut: str | None = None
    supports: tuple[str, ...] | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        robonauts = [None, *(piece.card for _, piece in cargo.in_play(view, seat, "robonaut"))]
        for stack, refinery in cargo.in_play(view, seat, "refinery"):
            for space in cargo.same_space(view, seat, stack.at):
                yield from (cls(space, refinery.card, robonaut) for robonaut in robonauts)

    def check_operation(self, view: View, seat: str) -> None:
        self.check_place(view, seat)
        space = view[Board].space(self.site)
        refinery = self._check_tool(view, seat, self.refinery, "refinery")
        if self.robonaut:
            self._check_tool(view, seat, self.robonaut, "robonaut")
        elif not any(
            ZONES[space.zone].rank <= ZONES[effect.zone].rank for effect in refinery.having(Arcology)
        ):
            raise Refusal(f"A factory needs a robonaut at {view[Board].label(space.id)} as well.", "H7")
        self.spent(view)
        if not spare_cubes(view, seat):
            raise Refusal("All your cubes are in use, the big one included.", "B6")

    def check_place(self, view: View, seat: str) -> None:
        site = view[Board].site(self.site)
        if own_claim(view, seat, site, "H7").factory:
            raise Refusal(f"{site.name} already has a factory.", "H7")

    def tools(self) -> tuple[str, ...]:
        return (self.refinery, self.robonaut) if self.robonaut else (self.refinery,)

    def spent(self, view: View) -> list[Piece]:
        """The tools and their supports: the fewest and least valuable that will do, a shared card once."""
        chains = [cargo.rigs(view, *cargo.locate(view, tool), _BUILD) for tool in self.tools()]
        choices = [
            [cargo.locate(view, card)[1] for card in dict.fromkeys([*self.tools(), *supports])]
            for supports in ([card for rig in rigs for card in rig.cards] for rigs in product(*chains))
            if self.supports is None or set(supports) <= set(self.supports)
        ]
        if not choices:
            raise Refusal("Those supports cannot run both the refinery and the robonaut.", "O1")
        return min(choices, key=lambda pieces: sum(cargo.preciousness(view, piece) for piece in pieces))

    def warnings(self, view: View, seat: str) -> list[str]:
        needed = factories_to_end(view) if view[Countdown].last_year is None else None
        last = needed is not None and len(view[Claims].factories()) + 1 >= needed
        return [f"This factory makes year {view.game.year + 1} the last of the game."] * last

    def describe(self, view: View, seat: str) -> str:
        return f"Industrialize {view[Board].label(self.site)} with {cargo.names_of(view, self.spent(view))}"

    def operate(self, table: Table, seat: str) -> None:
        site, spent = table[Board].sites[self.site], self.spent(table)
        table[Claims].held[site.id].factory = True
        built = f"{seat_name(seat)} builds a factory on {site.name} from {cargo.names_of(table, spent)}."
        track = f"The {site.spectral} track now stands at {exploitation_value(table, site.spectral)}."
        table.announce("industrialized", seat, f"{built} {track}", at=site.id)
        if _beams_power(cargo.face_of(table, spent[0]), site):
            table[Factions].earned.setdefault(seat, []).append(POWERSAT)
            table.announce("privilege-earned", seat, f"{seat_name(seat)} now has the Powersat privilege.")
        hooks.BUILT_FROM.fire(table, site, spent)
        cargo.decommission(table, spent, voluntary=True)
        hooks.INDUSTRIALIZED.fire(table, seat, site)

    def _check_tool(self, view: View, seat: str, card: str, kind: str) -> Face:
        stack, piece = cargo.locate_own(view, seat, card)
        face, board = cargo.face_of(view, piece), view[Board]
        if face.kind != kind:
            raise Refusal(f"{face.name} is not a {kind}.", "H7")
        if stack.at not in cargo.same_space(view, seat, self.site):
            raise Refusal(
                f"{face.name} is at {board.label(stack.at)}, not on {board.label(self.site)}.", "H7"
            )
        cargo.check_operational(view, stack, piece, _BUILD)
        return face


def _beams_power(refinery: Face, site: Site) -> bool:
    if "atmospheric" in site.traits:
        return bool(refinery.having(Ionosat))
    return any(site.size >= girdle.size for girdle in refinery.having(PowerGirdle))
