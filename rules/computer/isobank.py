"""The computer's isotope: banking it, founding the isobank, and its part in a starshot (4C, 4E)."""

from collections.abc import Iterator

from rules.computer.policy import Policy, Stage
from rules.engine import Action, Decision, Reply, View, offers
from rules.modules.exodus.ceremony import BUY, EXCHANGE
from rules.modules.exodus.starshot import COMMAND, MEDAL_VP, starshot
from rules.modules.gigawatt.isotopes import GW_THRUSTER
from rules.modules.isobank.founding import FoundIsobank
from rules.modules.isobank.fueling import RECKLESS, band_of
from rules.modules.isobank.launch import BOARD, of_kind
from rules.modules.isobank.teller import DepositIsotopes, SellIsotopes
from rules.modules.isobank.vault import STARSHIP, Starship, starship_of
from rules.planning import Trip, best_plan
from rules.solar.stacks.model import Stacks
from rules.solar.turn import Turn

_SHORT_OF_WTS = 5
_EXITS = ("sol-exit-neptune", "sol-exit-oort")
_LONGEST_FLIGHT = 15


def keep_accounts(view: View, seat: str) -> Iterator[Action]:
    """FFTs beside a GW thruster are its fuel, and stay aboard."""
    yield FoundIsobank()
    for deposit in offers(view, seat, [DepositIsotopes])[::-1]:
        assert isinstance(deposit, DepositIsotopes)
        if not of_kind(view, view[Stacks].need(seat, deposit.stack).cards, GW_THRUSTER):
            yield deposit
    if view.game.wts[seat] < _SHORT_OF_WTS:
        yield SellIsotopes(1)


def fly_the_starship(view: View, seat: str) -> Iterator[Action]:
    """It launches none, but may be standing in for a commander."""
    ship = starship_of(view)
    if not ship or ship.owner != seat or STARSHIP in view[Turn].moved or view[Starship].turns is not None:
        return
    for way_out in _EXITS if ship.at not in _EXITS else ():
        if plan := best_plan(view, ship, Trip(way_out, max_years=_LONGEST_FLIGHT), "years"):
            yield plan.legs[0].action
            return


def guard_its_own(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """Its isotope, and its cards for a starship, are worth far more than an ordinary favour's price."""
    if decision.about["favour"] in ("isotopes", "starship"):
        yield Reply("refuse")


def board(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    if (band_of(view, sum(view[Starship].fuel.values())) or RECKLESS).vp >= 0:
        yield Reply(BOARD)


def last_exchange(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """WTs score nothing, so it buys whatever number gains it most on its best-served rival."""
    shot, most = starshot(view), next((it.most for it in decision.choices if it.id == BUY), 0)
    if shot is None or not most:
        return
    travelling = {passenger.piece.owner for passenger in shot.passengers}
    stake = (seat in travelling) or -bool(travelling)
    rivals = max((isotopes for other, isotopes in shot.fuel.items() if other != seat), default=0)

    def gain(bought: int) -> tuple[int, int]:
        band = band_of(view, shot.isototal + bought) or RECKLESS
        return stake * band.vp + MEDAL_VP[COMMAND] * (shot.fuel[seat] + bought > rivals), bought

    if bought := max(range(most + 1), key=gain):
        yield Reply(BUY, bought)


ISOBANK_POLICY = Policy(
    advisers=((Stage.SCORE, keep_accounts), (Stage.FLY, fly_the_starship)),
    answers={"board-starship": board, "favour": guard_its_own},
)
EXODUS_POLICY = Policy(answers={EXCHANGE: last_exchange})
