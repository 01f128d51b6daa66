"""Building and disbanding space colonies (D1.8, R65)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.solar.factions import Factions, crew_card
from rules.solar.sites.claims import DOMES, Claims, own_factory, spare_domes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import OUTPOST, ROCKET, Piece, Stacks, stack_name
from rules.solar.stacks.transfer import check_room_for_humans
from rules.solar.turn import Turn


class FoundColony(Action, tag="found-colony", frozen=True):
    """With no `settler` named, the crew settles if it is there, else the first colonist."""

    site: str
    settler: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for site in view[Claims].factories(seat):
            yield cls(site)
            yield from (cls(site, piece.card) for piece in cls(site)._settlers(view, seat)[1:])

    def check(self, view: View, seat: str) -> None:
        site = view[Board].site(self.site)
        if own_factory(view, seat, site, "D1.8").colony:
            raise Refusal(f"{site.name} already has a colony, and a factory supports only one.", "D1.8")
        if not self._settlers(view, seat):
            raise Refusal(
                f"A colony is founded by your crew or a colonist, and they are not on {site.name}.", "D1.8"
            )
        if spare_domes(view, seat) < 1:
            raise Refusal(f"All {DOMES} of your domes are in use.", "B6")

    def describe(self, view: View, seat: str) -> str:
        settler = cargo.names_of(view, self._settlers(view, seat)[:1])
        return f"Found a colony on {view[Board].label(self.site)} with {settler}"

    def perform(self, table: Table, seat: str) -> None:
        table[Claims].held[self.site].colony = True
        table[Turn].founded.append(self.site)
        settler, site = self._settlers(table, seat)[:1], table[Board].label(self.site)
        text = f"{seat_name(seat)} founds a colony on {site} with {cargo.names_of(table, settler)}."
        table.announce("colony-founded", seat, text, at=self.site)
        cargo.decommission(table, settler, voluntary=True)

    def _settlers(self, view: View, seat: str) -> list[Piece]:
        return [
            piece
            for kind in ("crew", "colonist")
            for stack, piece in cargo.in_play(view, seat, kind)
            if stack.at == self.site and cargo.is_human(view, piece) and self.settler in (None, piece.card)
        ]


class DisbandColony(Action, tag="disband-colony", frozen=True):
    """The crew leaves the hand for the stack `to`, at the colony's site."""

    site: str
    to: str = OUTPOST

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for site in view[Claims].colonies(seat):
            outposts = [stack.id for stack in view[Stacks].at(site, seat) if stack.kind == OUTPOST]
            yield from (cls(site, to) for to in (ROCKET, *(outposts or [OUTPOST])))

    def check(self, view: View, seat: str) -> None:
        site = view[Board].site(self.site)
        if not own_factory(view, seat, site, "D1.8").colony:
            raise Refusal(f"{site.name} has no colony.", "D1.8")
        if site.id in view[Turn].founded:
            raise Refusal("A colony can be disbanded only if it stood when the turn began.", "Space Colony")
        cargo.check_in_hand(view, seat, [crew_card(seat)], "D1.8")
        cargo.check_destination(view, seat, self.to, site.id, [self._crew(view, seat)])
        check_room_for_humans(view, seat, self.to, [self._crew(view, seat)])

    def describe(self, view: View, seat: str) -> str:
        return f"Disband the colony on {view[Board].label(self.site)}, crew to {stack_name(self.to)}"

    def perform(self, table: Table, seat: str) -> None:
        table[Claims].held[self.site].colony = False
        table.game.hands[seat].remove(crew_card(seat))
        stack = cargo.add_cards(table, seat, self.to, self.site, [self._crew(table, seat)])
        site = table[Board].label(self.site)
        text = f"{seat_name(seat)} disbands the colony on {site}; its crew joins {stack.title}."
        table.announce("colony-disbanded", seat, text, at=self.site)

    def _crew(self, view: View, seat: str) -> Piece:
        return Piece(crew_card(seat), view[Factions].sides[seat], seat)
