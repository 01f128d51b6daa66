"""The requirements that several Futures share. Only a seat's own cards, Bernals and factories count (U1)."""

from collections.abc import Callable
from typing import Literal

from rules.components import Board, Cards, Site
from rules.engine import View
from rules.modules.bernal.stations import stations
from rules.modules.colonist.people import COLONIST, is_robot
from rules.modules.colonization.politics import at_war
from rules.modules.endgame.model import Attempt, Requirement
from rules.solar.sites.claims import Claims, science_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

Where = Callable[[View, Site], bool]


def holding(
    hold: Literal["claim", "factory"], key: str, text: str, where: Where, needed: int = 1
) -> Requirement:
    def held(attempt: Attempt) -> int:
        view, claims = attempt.view, attempt.view[Claims]
        own = claims.of(attempt.seat) if hold == "claim" else claims.factories(attempt.seat)
        return sum(where(view, view[Board].sites[site]) for site in own)

    return Requirement(key, text, held, needed, where, hold)


def factory_on(body: str) -> Requirement:
    return holding("factory", body.lower(), f"a factory on {body}", lambda view, site: site.body == body)


def at_factory(text: str, where: Where) -> Requirement:
    """The Future's card stands at the seat's factory on such a site."""

    def there(attempt: Attempt) -> bool:
        factories = attempt.view[Claims].factories(attempt.seat)
        return any(site.id in factories and where(attempt.view, site) for site in attempt.sites)

    return Requirement("place", f"that card at your {text}", there, 1, where, "factory")


def at_station(text: str, suits: Callable[[View, Stack], bool]) -> Requirement:
    def there(attempt: Attempt) -> bool:
        return any(suits(attempt.view, station) for station in stations_present(attempt))

    return Requirement("place", f"that card at your {text}", there)


def performer(text: str, suits: Callable[[View, Piece], bool]) -> Requirement:
    return Requirement(
        "performer",
        f"{text} with it, to make the operation",
        lambda attempt: attempt.performer is not None and suits(attempt.view, attempt.performer),
    )


def present(key: str, text: str, suits: Callable[[View, Piece], bool], needed: int = 1) -> Requirement:
    return Requirement(
        key, text, lambda attempt: sum(suits(attempt.view, piece) for piece in attempt.present), needed
    )


def stations_present(attempt: Attempt) -> list[Stack]:
    return [station for station in stations(attempt.view, attempt.seat) if station.at in attempt.spaces]


def is_tno(view: View, site: Site) -> bool:
    return science_of(view, site) == "tno"


def is_free_robot(view: View, piece: Piece) -> bool:
    return is_robot(view, piece) and cargo.is_human(view, piece)


def skilled(specialty: str, *, promoted: bool = False) -> Callable[[View, Piece], bool]:
    return lambda view, piece: (
        view[Cards][piece.card].kind == COLONIST
        and specialty in cargo.face_of(view, piece).specialties
        and (piece.side == "purple" or not promoted)
    )


ANY_COLONIST = performer("a colonist", lambda view, piece: True)
ITSELF = Requirement(
    "performer",
    "that colonist to make the operation",
    lambda attempt: attempt.performer is not None and attempt.performer.card == attempt.future.card,
)
TNO_LAB = holding("factory", "tno-lab", "a TNO Lab: a factory on a TNO science site", is_tno)
WAR = Requirement("war", "the Politics at War", lambda attempt: at_war(attempt.view))
