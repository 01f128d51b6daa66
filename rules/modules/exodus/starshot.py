"""The starshot as things stand: the ship, its medals and their VP (4E2e, 4E3, 4E4)."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.engine import Part, ScoreLine, View
from rules.engine.wording import count
from rules.modules.bernal.stations import BERNAL, ERSATZ
from rules.modules.endgame.departures import Departure, Departures
from rules.modules.gigawatt.isotopes import GW_THRUSTER
from rules.modules.isobank.fueling import band_of
from rules.modules.isobank.launch import of_kind
from rules.modules.isobank.vault import Starship, isotopes_of, taken_on
from rules.modules.spaceborn.chits import augmentations, augmented
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Piece

COMMAND, PROPULSION = "command", "propulsion"
MEDAL_VP = {COMMAND: 6, PROPULSION: 4, "Bernal": 4, "freighter": 4}
"""In the order awarded. All but the first are stand-ins (R169)."""

_EQUIPMENT = {PROPULSION: GW_THRUSTER, "Bernal": BERNAL, "freighter": FREIGHTER}


class Passenger(Struct):
    piece: Piece
    augmentations: list[str]


class Starshot(Struct):
    """A "project" is gathered from everywhere and has no `exit`; the others are only what left.

    `fuel` is isotopes by seat. `equipment` and `medals` are by the medal's name. `contenders` lists the seats
    that each medal could go to: with several, it waits for somebody's choice.
    """

    kind: Literal["project", "ad-astra", "desperation"]
    fuel: dict[str, int]
    passengers: list[Passenger]
    exit: str = ""
    equipment: dict[str, Piece] = {}
    medals: dict[str, str] = {}
    contenders: dict[str, list[str]] = {}

    @property
    def isototal(self) -> int:
        return sum(self.fuel.values())


class Project(Part):
    """`chosen` gives the seat named for each disputed medal, and `launched` the ship once all is settled."""

    key: ClassVar[str] = "project-exodus"

    chosen: dict[str, str] = {}
    launched: Starshot | None = None


def starshot(view: View) -> Starshot | None:
    """The one that there would be if the game ended now."""
    if view[Project].launched:
        return view[Project].launched
    departures, fled = view[Departures].all, view[Starship]
    if fled.exit:
        shot = Starshot("desperation", dict(fled.fuel), _passengers(departures[-1:]), fled.exit)
        return _award(view, shot, departures[-1].cards, _cards(departures[:-1]))
    if (project := _project(view)) or not departures:
        return project
    fuel = {seat: sum(map(taken_on, view[Departures].of(seat))) for seat in view.game.seats}
    shot = Starshot("ad-astra", fuel, _passengers(departures), departures[0].at)
    return _award(view, shot, _cards(departures), _cards(departures))


def tw_thrusters(view: View) -> list[Piece]:
    return [piece for _, piece in cargo.in_play(view, kind=GW_THRUSTER) if piece.side == "purple"]


def score_starshot(view: View, seat: str) -> Iterator[ScoreLine]:
    if (shot := starshot(view)) is None:
        return
    for medal, holder in shot.medals.items():
        yield ScoreLine(f"{medal} medal", MEDAL_VP[medal] * (holder == seat))
    if chits := sum(len(each.augmentations) for each in shot.passengers if each.piece.owner == seat):
        yield ScoreLine(f"passengers' {count(chits, 'augmentation')}", chits)
        if band := band_of(view, shot.isototal):
            yield ScoreLine(f"{band.name} fueling", band.vp)


def _project(view: View) -> Starshot | None:
    if not tw_thrusters(view):
        return None
    fuel, departures = {seat: isotopes_of(view, seat) for seat in view.game.seats}, view[Departures].all
    if not band_of(view, sum(fuel.values())):
        return None
    aboard = [Passenger(replace(piece), list(augmentations(view, piece.card))) for piece in augmented(view)]
    stores = [piece for stack, piece in cargo.in_play(view) if stack.id != ERSATZ]
    return _award(
        view, Starshot("project", fuel, aboard + _passengers(departures)), stores, _cards(departures)
    )


def _cards(departures: list[Departure]) -> list[Piece]:
    return [piece for departure in departures for piece in departure.cards]


def _passengers(departures: list[Departure]) -> list[Passenger]:
    return [
        Passenger(piece, departure.chits[piece.card])
        for departure in departures
        for piece in departure.cards
        if piece.card in departure.chits
    ]


def _promoted(view: View, pieces: list[Piece], kind: str) -> list[Piece]:
    """Of thrusters, the one with the greatest base thrust comes first."""

    def thrust(piece: Piece) -> int:
        engine = cargo.face_of(view, piece).engine
        return engine.thrust if engine and kind == GW_THRUSTER else 0

    promoted = [piece for piece in of_kind(view, pieces, kind) if piece.side == "purple"]
    return sorted(promoted, key=thrust, reverse=True)


def _award(view: View, shot: Starshot, stores: list[Piece], gone: list[Piece]) -> Starshot:
    """A seat holds one equipment medal at most, and there is none for a kind `gone` ad astra (4A6j)."""
    most = max(shot.fuel.values())
    _contest(view, shot, COMMAND, [seat for seat, isotopes in shot.fuel.items() if isotopes == most > 0])
    for medal, kind in _EQUIPMENT.items():
        offered = _promoted(view, stores, kind)[: 1 if medal == PROPULSION else None]
        decorated = [holder for won, holder in shot.medals.items() if won != COMMAND]
        if not _promoted(view, gone, kind):
            _contest(view, shot, medal, [piece.owner for piece in offered if piece.owner not in decorated])
        if offered:
            taken = next((piece for piece in offered if piece.owner == shot.medals.get(medal)), offered[0])
            shot.equipment[medal] = replace(taken)
    return shot


def _contest(view: View, shot: Starshot, medal: str, seats: list[str]) -> None:
    shot.contenders[medal] = seats
    if len(seats) == 1:
        shot.medals[medal] = seats[0]
    elif (chosen := view[Project].chosen.get(medal)) in seats:
        shot.medals[medal] = str(chosen)
