"""Building a GW thruster into a rocket at a factory, fuelling it, and finding it work."""

from collections.abc import Iterator

from rules.components import LEO, Board, Cards, Face
from rules.computer.advisers.flying import has_moved
from rules.computer.missions.piloting import LONGEST_TRIP, best_heading
from rules.computer.missions.supports import Offer, outfits
from rules.computer.products import makers, own_worth
from rules.computer.worth import years_left
from rules.engine import Action, View
from rules.modules.gigawatt.isotopes import GW_THRUSTER, ISOTOPE
from rules.planning import Trip, best_plan
from rules.solar.flight.fly import Fly
from rules.solar.operations.produce import Produce
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import DumpFuel
from rules.solar.stacks.model import LEO_STACK, ROCKET, Stack, Stacks
from rules.solar.stacks.scrap import Decommission, WithdrawRocket
from rules.solar.stacks.transfer import Transfer

_ISOTOPE_STEPS = 6
_YEARS_TO_REPAY = 6
_WTS_TO_PRODUCE = 3


def build_and_fuel(view: View, seat: str) -> Iterator[Action]:
    if step := _next_step(view, seat):
        yield step


def bring_to_market(view: View, seat: str) -> Iterator[Action]:
    """With no site left to prospect, it carries its own parts to LEO to be sold."""
    rocket = view[Stacks].get(seat, ROCKET)
    if rocket is None or not _thruster(view, rocket) or has_moved(view, rocket) or _next_step(view, seat):
        return
    if rocket.at == LEO:
        yield Transfer(tuple(piece.card for piece in rocket.cards), LEO_STACK)
    elif not best_heading(view, rocket):
        trip = Trip(LEO, max_years=min(LONGEST_TRIP, years_left(view)))
        if plan := best_plan(view, rocket, trip, "years"):
            yield plan.legs[0].action


def spoils_the_work(view: View, seat: str, action: Action) -> bool:
    """Moving, watering or scrapping a rocket that is still being fitted out."""
    rocket = view[Stacks].get(seat, ROCKET)
    match action:
        case Decommission(cards=cards) | Transfer(cards=cards):
            touched = rocket is not None and any(map(rocket.piece, cards))
        case Fly(craft=craft):
            touched = craft == ROCKET
        case Refuel():
            touched = action.craft == ROCKET and action.grade != ISOTOPE
        case _:
            touched = isinstance(action, WithdrawRocket)
    return touched and _next_step(view, seat) is not None


def _thruster(view: View, rocket: Stack) -> Face | None:
    return next((face for face in _faces(view, rocket) if face.kind == GW_THRUSTER), None)


def _faces(view: View, rocket: Stack | None) -> list[Face]:
    return [cargo.face_of(view, piece) for piece in rocket.cards] if rocket else []


def _next_step(view: View, seat: str) -> Action | None:
    rocket, factories = view[Stacks].get(seat, ROCKET), view[Claims].factories(seat)
    if rocket and rocket.at not in factories:
        return None
    if rocket and (thruster := _thruster(view, rocket)):
        missing = _missing_supports(view, seat, thruster, rocket.at)
        if missing is None or years_left(view) < _YEARS_TO_REPAY:
            return None
        return _produce(view, missing[0], rocket.at) if missing else _fuel(view, rocket, thruster)
    for card in map(view[Cards].__getitem__, view.game.hands[seat]):
        if card.kind == GW_THRUSTER and own_worth(view, seat, card.id):
            for site in makers(view, seat, card):
                here = rocket is None or rocket.at == site.id
                if here and _missing_supports(view, seat, card.front, site.id) is not None:
                    return _produce(view, card.front, site.id)
    return None


def _missing_supports(view: View, seat: str, thruster: Face, site: str) -> list[Face] | None:
    """Those still to be made here, or None if the hand and the rocket together cannot run it."""
    aboard = _faces(view, view[Stacks].get(seat, ROCKET))
    offers = [Offer(face, 0) for face in aboard]
    for card in map(view[Cards].__getitem__, view.game.hands[seat]):
        if view[Board].sites[site] in makers(view, seat, card):
            ends = filter(None, (card.faces["black"], card.faces["black"].heavy))
            offers += [Offer(face, _WTS_TO_PRODUCE + face.advanced_mass) for face in ends]
    usable = tuple(offer for offer in offers if offer.face.kind in ("generator", "reactor", "radiator"))
    found = outfits((thruster,), usable)
    return [face for face in found[0] if face not in aboard] if found else None


def _produce(view: View, face: Face, site: str) -> Produce:
    return Produce(face.card, site, ROCKET, heavy=face is view[Cards][face.card].faces["black"].heavy)


def _fuel(view: View, rocket: Stack, thruster: Face) -> Action | None:
    steps = cargo.fuel_steps(view, rocket)
    if view[Board].sites[rocket.at].spectral != thruster.isotope or not rocket.tank:
        return None
    if steps and rocket.tank.grade != ISOTOPE:
        return DumpFuel(steps)
    return Refuel("factory", ISOTOPE) if steps < _ISOTOPE_STEPS else None
