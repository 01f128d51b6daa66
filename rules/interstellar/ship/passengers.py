"""What a passenger's card says, and what the passenger is fit for (Y.1E, Y.3)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations_with_replacement

from rules.components import Cards, Face
from rules.components.effects import Sail, Scoop
from rules.engine import Refusal, View
from rules.engine.wording import listed
from rules.interstellar.charts.tracks import Charts, Icons
from rules.interstellar.ship.model import BERNAL, CUBE, VATS, Gear, Passenger, Ship

PROFESSIONS = ("engineer", "scientist", "business", "spacewalker", "network", "biotech", "pilot", "domestic")
"""A machine that is given no disc takes the first that it is suited to."""

_SPECIALTIES = {"engineering": "engineer", "science": "scientist", "finance": "business"}
_PLATFORMS = {"buggy": "spacewalker", "missile": "spacewalker", "raygun": "network"}


def colour(profession: str) -> str:
    return "red" if profession in ("spacewalker", "network") else profession


def face(view: View, piece: Passenger | Gear) -> Face:
    side = view[Cards][piece.card].faces[piece.side]
    return side.heavy if isinstance(piece, Gear) and piece.heavy and side.heavy else side


def name(view: View, piece: Passenger | Gear) -> str:
    return face(view, piece).name


def card_name(view: View, ship: Ship, card: str) -> str:
    """By the side that it shows aboard, or else the side that it would come aboard on."""
    if card in (BERNAL, CUBE):
        return "a Bernal" if card == BERNAL else "a factory cube"
    piece = ship.passenger(card) or ship.gear(card)
    return name(view, piece) if piece else stored_face(view, ship, card).name


def stored_face(view: View, ship: Ship, card: str) -> Face:
    faces = view[Cards][card].faces
    if ship.preparation and (card, "purple") in view[Charts].drives:
        return faces["purple"]
    return faces.get(ship.crew_sides.get(card, "black")) or view[Cards][card].front


def card_names(view: View, ship: Ship, cards: Iterable[str]) -> str:
    return listed(card_name(view, ship, card) for card in cards)


def need_passenger(view: View, ship: Ship, card: str, rule: str = "Y.2A") -> Passenger:
    passenger = ship.passenger(card)
    if passenger is None:
        raise Refusal(f"{card_name(view, ship, card)} is not on the age track.", rule)
    if passenger.goo is not None:
        raise Refusal(f"{name(view, passenger)} is hostile goo, and can only be fought.", "Y.6C")
    return passenger


def is_passenger_card(view: View, card: str) -> bool:
    return view[Cards][card].kind in ("crew", "colonist", "robonaut")


def new_passenger(view: View, ship: Ship, card: str, side: str = "") -> Passenger:
    """At its starting age (Y.1E), with no discs."""
    printed, side = view[Cards][card], side or stored_face(view, ship, card).side
    if printed.kind == "crew":
        return Passenger(card, side, "crew", 5)
    if printed.kind == "robonaut":
        return Passenger(card, side, "robonaut", 6)
    if not printed.is_human:
        return Passenger(card, side, "robot", 3)
    return Passenger(card, side, "colonist", 4 if side == "purple" else 2)


def icons(view: View, passenger: Passenger) -> Icons:
    """The sheet has the few that are known. The rest are stand-ins, read off the card's other figures."""
    known = view[Charts].icons.get((passenger.card, passenger.side))
    if known:
        return known
    side = face(view, passenger)
    has = {
        "surfer": side.having(Sail),
        "drogue": side.engine and not side.having(Sail),
        "scoop": side.having(Scoop),
        "beam-core": side.provides,
    }
    printed = {"crew": 2, "colonist": 1}.get(passenger.kind, 0)
    return Icons(printed, False, tuple(brake for brake, present in has.items() if present))


def brakes(view: View, passenger: Passenger) -> tuple[str, ...]:
    own = icons(view, passenger).brakes
    return (*own, "drogue") if passenger.invented == "pilot" and "drogue" not in own else own


def polity(view: View, ship: Ship) -> str:
    return view[Charts].government[ship.politics].polity


def badges(view: View, ship: Ship, passenger: Passenger) -> int:
    return icons(view, passenger).badges + (passenger.human and polity(view, ship) == "red")


def rad_hardness(view: View, piece: Passenger | Gear) -> int:
    """Each augmentation from Exodus adds 1: a stand-in, since the rule for them is in another book."""
    return (face(view, piece).rad_hard or 0) + (
        len(piece.augmentations) if isinstance(piece, Passenger) else 0
    )


def loyalty(view: View, passenger: Passenger) -> str:
    """The polity in which it is content. A robonaut has none."""
    if passenger.kind == "crew":
        return passenger.card.removeprefix("crew-")
    return "purple" if passenger.kind == "robot" else face(view, passenger).loyalty


def is_content(view: View, ship: Ship, passenger: Passenger) -> bool:
    return loyalty(view, passenger) == polity(view, ship)


def votes(view: View, passengers: Iterable[Passenger]) -> int:
    return sum(face(view, passenger).votes for passenger in passengers if passenger.human)


def suited(view: View, passenger: Passenger) -> list[str]:
    """The professions that it could learn (Y.3A, Y.1F)."""
    if passenger.kind == "crew":
        return list(PROFESSIONS)
    side = face(view, passenger)
    fit = {_SPECIALTIES[each] for each in side.specialties} | {_PLATFORMS[each] for each in side.platforms}
    more = {
        "pilot": icons(view, passenger).brakes,
        "biotech": icons(view, passenger).terraform,
        "domestic": passenger.human,
    }
    return [profession for profession in PROFESSIONS if profession in fit or more.get(profession)]


def practises(view: View, passenger: Passenger, profession: str) -> bool:
    """One red disc serves as spacewalker and as network, for a card that has both platforms."""
    if profession in passenger.discs:
        return True
    has_red = colour(profession) == "red" and "red" in map(colour, passenger.discs)
    return has_red and profession in suited(view, passenger)


def check_discs(view: View, passenger: Passenger, kept: Sequence[str], new: Sequence[str]) -> None:
    who, fit = name(view, passenger), suited(view, passenger)
    if not new:
        raise Refusal(f"Name a profession for {who}: {', '.join(fit)}.", "Y.3A")
    for profession in new:
        if profession not in fit:
            raise Refusal(f'{who} is not suited to "{profession}", only to {listed(fit)}.', "Y.3A")
    discs = [colour(disc) for disc in (*kept, *new)]
    if len(discs) > most_discs(passenger):
        most = "A robonaut holds one disc" if passenger.kind == "robonaut" else "Nobody holds over two discs"
        raise Refusal(f"{most}, and {who} would have {len(discs)}.", "Y.3C")
    if len(set(discs)) < len(discs) and not passenger.promoted:
        raise Refusal(f"Two discs of one colour need a promoted passenger, and {who} is not.", "Y.3C")


def most_discs(passenger: Passenger) -> int:
    return 1 if passenger.kind == "robonaut" else 2


def disc_choices(view: View, passenger: Passenger) -> Iterator[tuple[str, ...]]:
    """Whole résumés, for menus."""
    for size in range(1, most_discs(passenger) + 1):
        for discs in combinations_with_replacement(suited(view, passenger), size):
            if passenger.promoted or len(set(map(colour, discs))) == size:
                yield discs


def put_in_vats(passenger: Passenger) -> None:
    passenger.discs, passenger.duty, passenger.assignments = [VATS], "done", []
