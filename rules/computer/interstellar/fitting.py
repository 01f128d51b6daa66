"""Spending the quick start's WTs: an engine that needs little, its supports, a Bernal, people, and fuel."""

from collections.abc import Iterator

from rules.components import Cards
from rules.computer.interstellar.targets import best_star, hopeful_stars
from rules.engine import Action, View
from rules.interstellar.charts.starmap import StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.quitting import EndVoyage
from rules.interstellar.fitting.ideas import Enlist, Idea, Inspire, Pick, Stow
from rules.interstellar.fitting.launch import Launch, ballast
from rules.interstellar.fitting.search import Search, owed_searches, preparation
from rules.interstellar.ship import decks, equipment
from rules.interstellar.ship.model import BERNAL, Gear, Ship, ship_of
from rules.interstellar.ship.passengers import face, new_passenger, rad_hardness, suited
from rules.interstellar.turn import EndTurn

_FUEL_WTS = 4
_WTS_TO_BE_CHOOSY = 10
_SLEEPERS = 4
_SUPPORT_DECKS = ("generator", "reactor", "radiator")


def fit_out(view: View, seat: str) -> Iterator[Action]:
    ship = ship_of(view, seat)
    if not ship.preparation:
        return
    yield from map(Search, owed_searches(view, ship)[:1])
    if ship.preparation.free_searches:
        yield from map(Search, hopeful_stars(view, ship))
        yield from Search.candidates(view, seat)
    if best_star(view, ship):
        yield from _picks(view, ship)
        yield from _purchases(view, ship, view.game.wts[seat])
        yield from _tidying(view, ship)
        yield from ballast(view, ship)
        yield EndTurn()
        yield from Launch.candidates(view, seat)
    yield EndTurn()
    yield EndVoyage()


def _picks(view: View, ship: Ship) -> Iterator[Action]:
    if preparation(ship).picks:
        humans = [
            card for card in decks.in_decks(view, ship) if decks.deck_of(view, ship, card) == decks.HUMANS
        ]
        light = [
            new_passenger(view, ship, card) for card in humans if equipment.mass_of(view, ship, card) < 3
        ]
        yield from (Pick(each.card) for each in sorted(light, key=lambda each: -rad_hardness(view, each)))


def _is_sound(view: View, card: str) -> bool:
    """An engine that can stop the ship, and has no radiator for a meteoroid to destroy."""
    side, drive = view[Cards][card].faces["purple"], view[Charts].drives[card, "purple"]
    return not side.therms and (drive.slows or drive.beehive)


def _purchases(view: View, ship: Ship, wts: int) -> Iterator[Action]:
    engine, reserve = equipment.engine(view, ship), 0 if ship.beehive else _FUEL_WTS
    if engine is None:
        if not _is_sound(view, decks.top(view, ship, decks.ENGINES)):
            yield Inspire((decks.ENGINES,))
        yield Idea(decks.ENGINES)
        return
    if not _is_sound(view, engine.card) and wts >= _WTS_TO_BE_CHOOSY:
        yield Idea(decks.ENGINES)
    if not equipment.supports(view, ship, engine):
        yield from map(Idea, _lacking(view, ship, engine))
    if wts <= reserve:
        return
    if not ship.bernals:
        yield Idea(BERNAL)
    if len(ship.humans) < 3:
        yield Idea(decks.HUMANS)
    robots = [each for each in ship.passengers if each.kind == "robot"]
    if (
        len(ship.stack) > 1
        and not ship.beehive
        and not any("engineer" in suited(view, each) for each in robots)
    ):
        yield Idea(decks.ROBOTS)
    if not equipment.powers_bernals(view, ship) and _next_is_self_sufficient(view, ship):
        yield Idea("generator")
    if len(ship.bernals) == 1 and _clouds_ahead(view, ship) > 1 + equipment.powers_bernals(view, ship):
        yield Idea(BERNAL)
    if ship.beehive or len(ship.humans) <= _SLEEPERS:
        yield Idea(decks.HUMANS)


def _clouds_ahead(view: View, ship: Ship) -> int:
    route = view[StarMap].route(ship.at, None, best_star(view, ship) or ship.at)
    return len(view[StarMap].clouds.intersection(route or ()))


def _next_is_self_sufficient(view: View, ship: Ship) -> bool:
    sides = [face(view, Gear(card)) for card in decks.pile(view, ship, "generator")[:1]]
    return any(not side.needs and not side.therms for side in sides)


def _lacking(view: View, ship: Ship, engine: Gear) -> list[str]:
    """The decks to buy from: first one whose top card would finish the job, then those of unmet needs."""
    finishing = []
    for deck in _SUPPORT_DECKS:
        for card in decks.pile(view, ship, deck)[:1]:
            trial = Ship(ship.id, ship.seats, passengers=ship.passengers, stack=[*ship.stack, Gear(card)])
            finishing += [deck] * bool(equipment.supports(view, trial, engine))
    missing = " ".join(equipment.lacks(view, ship, engine))
    return (
        finishing + [deck for deck in _SUPPORT_DECKS if deck in missing] + ["radiator"] * ("therm" in missing)
    )


def _tidying(view: View, ship: Ship) -> Iterator[Action]:
    for gear in ship.stack:
        if face(view, gear).heavy:
            yield Stow(gear.card, "heavy")
    for crew in [each for each in ship.passengers if each.kind == "crew" and each.asleep]:
        if len(ship.housed) < ship.berths:
            yield Enlist(crew.card, ("biotech",) if ship.beehive else ("network",))
