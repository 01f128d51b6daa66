"""Mobile factories: with a promoted freighter, a factory is a cube that sits on its owner's claim (P6)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board, Site
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.modules.colonization import hooks as colonization
from rules.modules.freighter.fleet import CUBE, Fleet, big_cube, cubes, hull_piece, is_small_cube, launch_cube
from rules.solar import hooks
from rules.solar.flight.fly import Fly
from rules.solar.operations.industrialize import Industrialize
from rules.solar.sites.claims import Claims, exploitation_value, spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Piece, Stack, Stacks, stack_name
from rules.solar.stacks.scrap import check_may_scrap
from rules.solar.turn import check_unmoved


def add_cube(table: Table, seat: str, at: str) -> Piece:
    cube = cargo.new_token(table, CUBE, "purple", seat)
    launch_cube(table, cube, at)
    return cube


def check_no_colony(view: View, cube: Piece) -> None:
    for site, card in view[Fleet].seated.items():
        if card == cube.card and view[Claims].held[site].colony:
            raise Refusal(
                f"The colony on {view[Board].label(site)} depends on that factory, so it stays.", "P6"
            )


def colonies_hold_their_factories(view: View, seat: str, action: Action) -> None:
    if isinstance(action, Fly) and (hull := hull_piece(view, view[Stacks].need(seat, action.craft))):
        check_no_colony(view, hull)


def big_cubes_are_not_traded(view: View, site: Site) -> None:
    """A site changes hands with its cube (R126), and a freighter card cannot."""
    big = big_cube(view, view[Claims].held[site.id].owner)
    if big and view[Fleet].seated.get(site.id) == big[1].card:
        text = f"The factory on {site.name} is the big cube, which cannot be traded."
        raise Refusal(f"{text} Swap it for a small cube first.", "Dedicated Card")


def reseat_cubes(table: Table) -> None:
    """Bring the claims and the cubes into line, whichever of the two has changed."""
    if any(stack.flying for stack in table[Stacks].all):
        return
    for seat in table.game.seats:
        if (big := big_cube(table, seat)) and big[1].side == "purple":
            table[Fleet].promoted[seat] = big[1].card
    for site, card in list(table[Fleet].seated.items()):
        _check_seat(table, site, card)
    for seat in table[Fleet].promoted:
        _seat_cubes(table, seat)


def _check_seat(table: Table, site: str, card: str) -> None:
    claim, stack = table[Claims].held.get(site), table[Stacks].holding(card)
    piece = stack.piece(card) if stack else None
    if claim is None or not claim.factory or (piece and piece.owner != claim.owner):
        # The site was traded or destroyed, and a small cube goes with it.
        del table[Fleet].seated[site]
        if piece and is_small_cube(piece):
            cargo.remove_cards(table, [piece])
    elif stack is None or stack.at != site or hull_piece(table, stack) is not piece:
        del table[Fleet].seated[site]
        claim.factory = claim.colony = False
        _announce(table, "factory-abandoned", claim.owner, site, "no longer has a factory on")


def _seat_cubes(table: Table, seat: str) -> None:
    seated = table[Fleet].seated
    for site in table[Claims].factories(seat):
        if site not in seated:
            seated[site] = add_cube(table, seat, site).card
    for stack, piece in cubes(table, seat):
        claim = table[Claims].held.get(stack.at)
        if claim and claim.owner == seat and not claim.factory and hull_piece(table, stack) is piece:
            claim.factory, seated[stack.at] = True, piece.card
            _announce(table, "factory-established", seat, stack.at, "sets up a mobile factory on")


def _announce(table: Table, kind: str, seat: str, site_id: str, deed: str) -> None:
    site = table[Board].sites[site_id]
    letter = spectral_of(table, site)
    track = f"The {letter} track stands at {exploitation_value(table, letter)}."
    table.announce(kind, seat, f"{seat_name(seat)} {deed} {site.name}. {track}", at=site_id)


class BuildCube(Industrialize, tag="build-cube", frozen=True):
    """Industrialize a spare mobile factory beside one's own factory, or in a promoted Bernal."""

    def check_operation(self, view: View, seat: str) -> None:
        super().check_operation(view, seat)
        # A spare cube founds no colony, so nothing excuses spending a human or a colony's factory on it.
        for piece in self.spent(view):
            check_may_scrap(view, seat, piece, self.site)

    def check_place(self, view: View, seat: str) -> None:
        if seat not in view[Fleet].promoted:
            raise Refusal("Mobile factories need a promoted freighter.", "P6")
        if self.site not in (*view[Claims].factories(seat), *colonization.WORKSHOPS.ask(view, seat)):
            raise Refusal(
                "Build it at your factory, or in your promoted Bernal at home or with a dirtside.", "P6"
            )

    def warnings(self, view: View, seat: str) -> list[str]:
        return []

    def describe(self, view: View, seat: str) -> str:
        parts = cargo.names_of(view, self.spent(view))
        return f"Build a mobile factory at {view[Board].label(self.site)} from {parts}"

    def operate(self, table: Table, seat: str) -> None:
        spent = self.spent(table)
        place, parts = table[Board].label(self.site), cargo.names_of(table, spent)
        text = f"{seat_name(seat)} builds a mobile factory at {place} from {parts}."
        table.announce("cube-built", seat, text, at=self.site)
        cargo.decommission(table, spent, voluntary=True)
        add_cube(table, seat, self.site)
        hooks.INDUSTRIALIZED.fire(table, seat, None)


class SwapCubes(Action, tag="swap-cubes", frozen=True):
    """The empty big cube changes places with a small one. A factory stays a factory (P8, R124)."""

    cube: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(stack.id) for stack in view[Stacks].of(seat) if stack.kind == CUBE)

    def check(self, view: View, seat: str) -> None:
        big, small = view[Stacks].need(seat, FREIGHTER), view[Stacks].need(seat, self.cube)
        if small.kind != CUBE:
            raise Refusal("The big cube swaps only with a mobile factory.", "P8")
        if len(big.cards) > 1:
            raise Refusal("The freighter must be empty to swap.", "P8")
        check_unmoved(view, big)
        check_unmoved(view, small)

    def describe(self, view: View, seat: str) -> str:
        place = view[Board].label(view[Stacks].need(seat, self.cube).at)
        return f"Swap the big cube with {stack_name(self.cube)} at {place}"

    def perform(self, table: Table, seat: str) -> None:
        big, small = table[Stacks].need(seat, FREIGHTER), table[Stacks].need(seat, self.cube)
        _change_places(table, big, small)
        text = f"{seat_name(seat)}'s big cube swaps with the small one at {table[Board].label(big.at)}."
        table.announce("cubes-swapped", seat, text, at=big.at)


def _change_places(table: Table, one: Stack, other: Stack) -> None:
    one.at, other.at = other.at, one.at
    swap = {one.cards[0].card: other.cards[0].card, other.cards[0].card: one.cards[0].card}
    table[Fleet].seated = {site: swap.get(card, card) for site, card in table[Fleet].seated.items()}
