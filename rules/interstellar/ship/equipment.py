"""The engine, supports and mass."""

from fractions import Fraction

from rules.components import Cards
from rules.components.chains import Chain, Job, Unit, chains, shortfall
from rules.engine import Refusal, View
from rules.engine.wording import listed
from rules.interstellar.charts.tracks import Charts, Drive
from rules.interstellar.ship.decks import ENGINES, deck_of, hand, hand_owners
from rules.interstellar.ship.model import BERNAL, BERNAL_MASS, CUBE, CUBE_MASS, Fleet, Gear, Passenger, Ship
from rules.interstellar.ship.passengers import card_name, face, name, need_passenger, stored_face

DIPOLE = "levitated-dipole-6li-h-fusion"
_A_BERNAL = "bernal-white"
"""Its card needs an electric generator, as every Bernal does here (Y.1A)."""


def job(view: View, ship: Ship, root: Unit, without: tuple[str, ...] = ()) -> Job:
    """Passengers lend their on-board reactors, even from the vats (Y.4I)."""
    lenders = [passenger for passenger in ship.passengers if passenger.reactor and passenger.goo is None]
    pieces: list[Gear | Passenger] = [*ship.stack, *lenders]
    units = (Unit(piece.card, face(view, piece)) for piece in pieces if piece.card not in without)
    return Job(root, tuple(units), dark=True)


def supports(
    view: View, ship: Ship, piece: Gear | Passenger, without: tuple[str, ...] = ()
) -> tuple[Chain, ...]:
    """Each way of running the card. With none, it is not operational."""
    return chains(job(view, ship, Unit(piece.card, face(view, piece)), without))


def lacks(view: View, ship: Ship, piece: Gear | Passenger) -> list[str]:
    """What a card that is not operational is missing, in words."""
    return shortfall(job(view, ship, Unit(piece.card, face(view, piece))))


def check_supported(view: View, ship: Ship, piece: Gear | Passenger, rule: str) -> None:
    if not supports(view, ship, piece):
        raise Refusal(f"{name(view, piece)} lacks {listed(lacks(view, ship, piece))}.", rule)


def powers_bernals(view: View, ship: Ship, without: tuple[str, ...] = ()) -> bool:
    return bool(chains(job(view, ship, Unit(BERNAL, view[Cards][_A_BERNAL].front), without)))


def check_shields(view: View, ship: Ship, rule: str) -> None:
    if all(ship.bernals):
        raise Refusal("There is no demoted Bernal to promote.", rule)
    if not powers_bernals(view, ship):
        raise Refusal("Promoting a Bernal needs an operational electric generator.", rule)


def engine(view: View, ship: Ship) -> Gear | None:
    return next((gear for gear in ship.stack if deck_of(view, ship, gear.card) == ENGINES), None)


def drive(view: View, ship: Ship, without: tuple[str, ...] = ()) -> Drive | None:
    """The thrust triangle, if the engine is aboard, on a side that has one, and supported."""
    gear = engine(view, ship)
    if gear is None or gear.card in without or not supports(view, ship, gear, without):
        return None
    return view[Charts].drives.get((gear.card, gear.side))


def engine_warnings(view: View, ship: Ship, lost: tuple[str, ...]) -> list[str]:
    stops = not ship.beehive and drive(view, ship) and not drive(view, ship, lost)
    return ["That leaves the engine unable to run."] if stops else []


def needs_gas_giant(view: View, ship: Ship) -> bool:
    """Whether the engine burns S fuel, even while it waits in the hand to be rebuilt (Y.4E)."""
    stored = [Gear(card) for card in hand(view, ship) if deck_of(view, ship, card) == ENGINES]
    gear = engine(view, ship) or next(iter(stored), None)
    return gear is not None and face(view, gear).isotope == "S"


def is_paced(view: View, ship: Ship) -> bool:
    """A beehive among other ships plays at half pace, since its turns are twice as long (Y.1G)."""
    return ship.beehive and len(view[Fleet].ships) > 1


def speed(view: View, ship: Ship) -> Fraction:
    """Spaces a turn."""
    if ship.beehive and not ship.stopped:
        return Fraction(1, 2 if is_paced(view, ship) else 1)
    return view[Charts].speeds[ship.step]


def fuel_steps(view: View, ship: Ship) -> int:
    return view[Charts].fuel_steps(ship.wet, ship.dry)


def mass_of(view: View, ship: Ship, card: str) -> int:
    if card in (BERNAL, CUBE):
        return BERNAL_MASS if card == BERNAL else CUBE_MASS
    piece = ship.passenger(card) or ship.gear(card)
    return (face(view, piece) if piece else stored_face(view, ship, card)).advanced_mass


def laden_mass(view: View, ship: Ship) -> int:
    """Everything that would leave, the hand included (Y.1A)."""
    cards = [passenger.card for passenger in ship.passengers] + [gear.card for gear in ship.stack]
    cards += [card for seat in hand_owners(view, ship) for card in view.game.hands[seat]]
    cards += [BERNAL] * len(ship.bernals) + [CUBE] * ship.cubes
    return sum(mass_of(view, ship, card) for card in cards)


def adjust_mass(view: View, ship: Ship, change: int) -> None:
    """A dry mass adjustment: both markers move, and round down (Y.4A)."""
    if not ship.beehive:
        ship.dry, ship.wet = (view[Charts].spot(mass + change) for mass in (ship.dry, ship.wet))


def check_held(view: View, ship: Ship, card: str, rule: str) -> None:
    """That it is in the hand, in the stack or on the age track."""
    if ship.passenger(card):
        need_passenger(view, ship, card)
    elif not ship.gear(card) and card not in hand(view, ship):
        raise Refusal(f"{card_name(view, ship, card)} is neither aboard nor in your hand.", rule)


def check_black(view: View, ship: Ship, card: str, rule: str) -> None:
    check_held(view, ship, card, rule)
    piece = ship.passenger(card) or ship.gear(card)
    if piece and piece.side != "black":
        raise Refusal(f"{name(view, piece)} is not a black card.", rule)


def black_cards(view: View, ship: Ship) -> list[str]:
    aboard: list[Gear | Passenger] = [*ship.stack, *ship.alert]
    return hand(view, ship) + [piece.card for piece in aboard if piece.side == "black"]


def check_cubes(ship: Ship, needed: int, rule: str) -> None:
    if ship.cubes < needed:
        cubes = "a factory cube" if needed == 1 else f"{needed} factory cubes"
        raise Refusal(f"That takes {cubes}, and the ship has {ship.cubes}.", rule, cubes=needed)
