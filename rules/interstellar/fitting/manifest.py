"""A voyage that starts from an earlier game: a starshot (Y.1D, 4E4) or a colony's legacy (Y.7D)."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.components import Cards
from rules.engine import Refusal, Table, View
from rules.interstellar.charts.starmap import SOL, WISP_RANGE, StarMap
from rules.interstellar.charts.tracks import CENTRE, Charts
from rules.interstellar.fitting.search import preparation
from rules.interstellar.fitting.table import board, crew_card, new_ship
from rules.interstellar.ship import decks
from rules.interstellar.ship.equipment import DIPOLE, engine
from rules.interstellar.ship.model import (
    BERNALS,
    BREAKTHROUGHS,
    OLDEST,
    PROTIUM,
    Fleet,
    Gear,
    Ship,
    Survey,
    ship_of,
)
from rules.interstellar.ship.passengers import is_passenger_card
from rules.interstellar.variants import BEEHIVE_WTS, variant
from rules.names import Names, plain

Count = Annotated[int, Meta(ge=0, le=999)]
Age = Annotated[int, Meta(ge=1, le=OLDEST)]
Roll = Annotated[int, Meta(ge=2, le=12)]
_ANYWHERE = 999


class Cargo(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A card by id, or by the name of the side that is up. With no `age`, a passenger has its usual one."""

    card: str
    side: str = ""
    heavy: bool = False
    age: Age | None = None
    augmentations: tuple[str, ...] = ()
    parent: str = ""


class Manifest(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """With `cards`, a rocket is converted and `decatanks` are its fuel. With none, it is a quick start.

    Cards that a starship has no use for are left behind, so a rocket's whole stack and hand can be listed.
    `futures` are by name. `beehive` asks for a beehive's quick start, as the Beehive Ark Future allows.
    `earth_lost` is an ending by Footfall. `explored` gives the roll for each star of earlier voyages.
    `late` is how many turns, each a Sunspot Cycle, this starshot came after the first (Y.1G).
    `searches` are free ones of any star, beyond those that Futures give (4E4d).
    """

    cards: tuple[Cargo, ...] = ()
    cubes: Count = 0
    decatanks: Count = 0
    exit: Literal["", "neptune", "oort", "jupiter"] = ""
    futures: tuple[str, ...] = ()
    earth_lost: bool = False
    beehive: bool = False
    carried_vp: Count = 0
    late: Count = 0
    searches: Count = 0
    home: str = SOL
    breakthroughs: tuple[str, ...] = ()
    explored: dict[str, Roll] = {}
    colonies: tuple[str, ...] = ()


def find_card(view: View, ship: Ship, cargo: Cargo) -> tuple[str, str]:
    """Its id and side. "crew" is the ship's own."""
    cards = view[Cards]
    card = crew_card(ship.id) if plain(cargo.card) == "crew" else cargo.card
    card, side = (card, ship.crew_sides.get(card, "")) if card in cards.all else cards.face_names.find(card)
    if cargo.side and cargo.side not in cards[card].faces:
        raise Refusal(f'{cards[card].front.name} has no "{cargo.side}" side.', "Y.1D")
    return card, cargo.side or side


def find_breakthrough(typed: str) -> str:
    return Names("breakthrough", {each: (each,) for each in BREAKTHROUGHS}).find(typed)


def embark(table: Table, seat: str, manifest: Manifest) -> None:
    """Refit a freshly laid ship. Its player still chooses professions, and may leave cards behind."""
    ship, starmap, fleet = ship_of(table, seat), table[StarMap], table[Fleet]
    if manifest.cards or (manifest.beehive and not ship.beehive):
        if variant(table).one_ship or variant(table).seed_ship:
            raise Refusal("This variant has a set-up of its own, and takes no converted rocket.", "Y.8")
        ship = _convert(table, ship, manifest) if manifest.cards else _ark(table, ship)
    ready, futures = preparation(ship), [plain(future) for future in manifest.futures]
    ready.exit, ready.picks = manifest.exit or ready.exit, ready.picks + len(futures)
    far = manifest.searches + ("planet hunt" in futures)
    ready.free_searches = [_ANYWHERE] * far + [WISP_RANGE] * ("star wisp" in futures)
    known = [*map(find_breakthrough, manifest.breakthroughs), *[PROTIUM] * ("protium fusion" in futures)]
    ship.breakthroughs, ship.futures = list(dict.fromkeys(known)), list(manifest.futures)
    ship.earth_lost, ship.carried_vp = manifest.earth_lost, manifest.carried_vp
    ship.late = manifest.late
    ship.at = starmap.names.find(manifest.home)
    for typed, roll in manifest.explored.items():
        star = starmap.names.find(typed)
        fleet.surveys[star] = Survey(roll, starmap.planets(star, roll))
    for star in (*map(starmap.names.find, manifest.colonies), *[ship.at] * (ship.at != SOL)):
        fleet.colonies[star] = ""


def _ark(table: Table, old: Ship) -> Ship:
    ship = new_ship(table, old.seats, old.crew_sides, beehive=True)
    ship.bernals, table.game.wts[ship.id] = [True] * BERNALS, BEEHIVE_WTS
    board(table, ship, crew_card(ship.id))
    return ship


def _convert(table: Table, old: Ship, manifest: Manifest) -> Ship:
    listed = [(*find_card(table, old, cargo), cargo) for cargo in manifest.cards]
    drives = [table[Charts].drives.get((card, "purple")) for card, _, _ in listed]
    if not (first := next(filter(None, drives), None)):
        raise Refusal("A starshot needs a thruster or freighter with a starship thrust triangle.", "Y.1D")
    if len({card for card, _, _ in listed}) < len(listed):
        raise Refusal("The manifest lists a card twice.", "Y.1D")
    ship = new_ship(table, old.seats, old.crew_sides, first.beehive)
    preparation(ship).converted = ship.from_rocket = True
    ship.cubes, table.game.wts[ship.id] = manifest.cubes * variant(table).cubes, manifest.decatanks
    for card, side, cargo in listed:
        _carry(table, ship, card, side, cargo)
    return ship


def _carry(table: Table, ship: Ship, card: str, side: str, cargo: Cargo) -> None:
    decks.admit(table, ship, card)
    kind, deck = table[Cards][card].kind, decks.dealt(table, ship).get(card)
    if kind == "bernal":
        ship.bernals.append(side == "purple")
        return
    if kind == "crew":
        ship.crew_sides[card] = side or table[Cards][card].front.side
    elif deck is None or (deck == decks.ENGINES and engine(table, ship)):
        return
    else:
        decks.pull(table, ship, card)
    if not is_passenger_card(table, card):
        promoted = deck == decks.ENGINES and (card != DIPOLE or side == "purple")
        ship.stack.append(Gear(card, "purple" if promoted else "black", cargo.heavy and kind == "radiator"))
        return
    lawful = (deck != decks.ROBOTS or ship.politics == CENTRE) and not variant(table).white_colonists
    passenger = board(table, ship, card, "purple" if side == "purple" and lawful else "")
    passenger.age, passenger.augmentations = cargo.age or passenger.age, list(cargo.augmentations)
    passenger.parent = cargo.parent


def legacy_of(view: View, seat: str) -> Manifest | None:
    """The quick start that the seat's colony can launch, if it founded one."""
    ship, fleet = ship_of(view, seat), view[Fleet]
    if ship.fate != "colony":
        return None
    return Manifest(
        earth_lost=ship.earth_lost,
        home=ship.at,
        breakthroughs=tuple(ship.breakthroughs),
        explored={star: survey.roll for star, survey in fleet.surveys.items() if star in view[StarMap].stars},
        colonies=tuple(fleet.colonies),
    )
