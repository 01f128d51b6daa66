"""The Exodus contracts' dealings in isotope."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board, Space
from rules.components import contract_effects as effects
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.bernal.stations import is_home
from rules.modules.colonization.ffts import FFT, ffts
from rules.modules.contracts.ledger import Business, abilities, check_unused
from rules.modules.contracts.terms import anchored_bernals
from rules.modules.gigawatt.isotopes import GW_THRUSTER, ISOTOPE
from rules.solar.flight.voyage import voyage_of
from rules.solar.hooks import Tap
from rules.solar.stacks import cargo
from rules.solar.stacks.model import OUTPOST, Piece, Stack, Stacks

_SALE = "isotope sale"


def leave_isotopes(table: Table, seat: str, at: str, tanks: int, stack_id: str = OUTPOST) -> None:
    """As FFTs: in the named stack if they fit, else in an outpost there."""
    tokens = [cargo.new_token(table, FFT, ISOTOPE, seat) for _ in range(tanks)]
    try:
        cargo.check_destination(table, seat, stack_id, at, tokens)
    except Refusal:
        stack_id = OUTPOST
    if stack_id == OUTPOST:
        stack_id = next((stack.id for stack in table[Stacks].outposts(seat) if stack.at == at), OUTPOST)
    stack = cargo.add_cards(table, seat, stack_id, at, tokens)
    text = f"{stack.title} at {table[Board].label(at)} gains {count(tanks, 'isotope FFT')}."
    table.announce("isotopes-gained", seat, text, tanks=tanks, at=at)


def note_aerobrake(table: Table, stack: Stack, space: Space) -> None:
    if space.hazard == "aerobrake" and abilities(table, stack.owner, effects.IsotopeTrawl):
        thruster = stack.piece(voyage_of(table, stack).launch.thruster or "")
        if thruster and cargo.face_of(table, thruster).kind == GW_THRUSTER:
            table[Business].trawling[stack.id] = space.id


def land_the_catch(table: Table) -> None:
    """Once the move is over, if it ended on the aerobrake."""
    seat, trawling = table.game.active, table[Business].trawling
    while trawling and not table.game.frames:
        craft, at = trawling.popitem()
        if (stack := table[Stacks].get(seat, craft)) and stack.at == at:
            leave_isotopes(table, seat, at, 1, craft)


def byproduct(table: Table, seat: str, tap: Tap) -> None:
    if tap.method == "factory" and tap.sites and abilities(table, seat, effects.IsotopeByproduct):
        leave_isotopes(table, seat, tap.sites[0].id, 1)


def any_factory(view: View, allowed: bool, seat: str) -> bool:
    return allowed or bool(abilities(view, seat, effects.IsotopeExchange))


class SellIsotope(Action, tag="sell-isotope", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if abilities(view, seat, effects.IsotopeSales):
            yield cls()

    def check(self, view: View, seat: str) -> None:
        if not abilities(view, seat, effects.IsotopeSales):
            raise Refusal("None of your enterprises buys isotope.", "4B2")
        check_unused(view, _SALE, "4B2")
        if not self._stock(view, seat):
            raise Refusal("You have no isotope FFT at an anchored Bernal of yours away from home.", "4B2")

    def describe(self, view: View, seat: str) -> str:
        return f"Sell 1 isotope at your Bernal for {self._price(view, seat)} WT"

    def perform(self, table: Table, seat: str) -> None:
        wts = self._price(table, seat)
        table[Business].used.append(_SALE)
        cargo.remove_cards(table, self._stock(table, seat)[:1])
        table.pay(None, seat, wts)
        table.announce("isotope-sold", seat, f"{seat_name(seat)} sells 1 isotope for {wts} WT.", wts=wts)

    def _price(self, view: View, seat: str) -> int:
        return max(effect.wts for effect in abilities(view, seat, effects.IsotopeSales))

    def _stock(self, view: View, seat: str) -> list[Piece]:
        ports = [bernal.at for bernal in anchored_bernals(view, seat) if not is_home(view, bernal)]
        return [
            fft for stack in view[Stacks].of(seat) if stack.at in ports for fft in ffts(view, stack, ISOTOPE)
        ]
