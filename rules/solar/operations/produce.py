"""ET production: building a card's black side at a factory (H8, E5)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board, Cards, Site
from rules.engine import Refusal, Table, View, seat_name
from rules.solar.flight.course import plot
from rules.solar.flight.launch import Launch
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims, own_factory, spare_cubes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, OUTPOST, ROCKET, Piece, Stack, Stacks, stack_name
from rules.solar.stacks.scrap import check_not_starting_card


def freighter_can_leave(view: View, seat: str, site: Site) -> bool:
    """Behind a lander burn it cannot, since a factory's assist stops short of one (R57)."""
    return bool(plot(view, Stack(seat, FREIGHTER, site.id), Launch(), ()).onward())


class Produce(Operation, tag="produce", frozen=True):
    """`to` is "freighter" for a new freighter, "outpost" for a new outpost, or a stack at the site."""

    card: str
    site: str
    to: str = FREIGHTER

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for site in view[Claims].factories(seat):
            outposts = [stack.id for stack in view[Stacks].at(site, seat) if stack.kind == OUTPOST]
            for card in view.game.hands[seat]:
                if view[Cards][card].letter == view[Board].sites[site].spectral:
                    yield from (cls(card, site, to) for to in (FREIGHTER, ROCKET, *(outposts or [OUTPOST])))

    def check_operation(self, view: View, seat: str) -> None:
        site, card = view[Board].site(self.site), view[Cards][self.card]
        own_factory(view, seat, site, "H8")
        cargo.check_in_hand(view, seat, [card.id], "H8")
        check_not_starting_card(view, card.id, "produced", "H8")
        if card.letter != site.spectral:
            name = card.faces["black"].name
            text = f"{name} is made at {card.letter} factories, and {site.name} is {site.spectral}."
            raise Refusal(text, "H8", letter=card.letter, spectral=site.spectral)
        if self.to != FREIGHTER:
            cargo.check_destination(view, seat, self.to, site.id, [Piece(card.id, "black", seat)])
        elif freighter := view[Stacks].get(seat, FREIGHTER):
            text = f"Your one freighter is at {view[Board].label(freighter.at)}. Unload or scrap it first."
            raise Refusal(text, "E5")
        elif not spare_cubes(view, seat):
            raise Refusal("Your big cube is serving as a factory, so you cannot build a freighter.", "B6")

    def warnings(self, view: View, seat: str) -> list[str]:
        site = view[Board].sites[self.site]
        if self.to == FREIGHTER and not freighter_can_leave(view, seat, site):
            return [f"A freighter can never lift off from {site.name}: the way out is a lander burn (G3)."]
        return []

    def describe(self, view: View, seat: str) -> str:
        name = view[Cards][self.card].faces["black"].name
        return f"Produce {name} on {view[Board].label(self.site)}, into {stack_name(self.to)}"

    def operate(self, table: Table, seat: str) -> None:
        table.game.hands[seat].remove(self.card)
        piece = Piece(self.card, "black", seat)
        stack = cargo.add_cards(table, seat, self.to, self.site, [piece])
        name = cargo.face_of(table, piece).name
        made = f"{seat_name(seat)} produces {name} on {table[Board].label(self.site)}"
        table.announce("produced", seat, f"{made}, into {stack.title}.", card=self.card, at=self.site)
