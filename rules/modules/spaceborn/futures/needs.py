"""What these Futures require, beyond what the third edition's also do."""

from collections.abc import Callable

from rules.components import ZONES, Board, Cards, Site
from rules.components.cards import is_token
from rules.engine import View, seat_name
from rules.modules.bernal.stations import dirtsides, is_promoted, is_settled, stations
from rules.modules.colonist.people import COLONIST, is_robot
from rules.modules.colonization.politics import current_spot
from rules.modules.contracts.terms import IDEOLOGIES, colonies
from rules.modules.endgame import requirements as shared
from rules.modules.endgame.model import Attempt, Requirement
from rules.modules.gigawatt.isotopes import GW_THRUSTER
from rules.solar.hooks import Use
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

VATS = 2
HULLS = {"warden-starshot": "freighter", "exodus": "bernal"}
"""What each ad astra Future takes with its TW thruster."""


def at_colony(text: str, where: shared.Where) -> Requirement:
    def there(attempt: Attempt) -> bool:
        own = attempt.view[Claims].colonies(attempt.seat)
        return any(site.id in own and where(attempt.view, site) for site in attempt.sites)

    return Requirement("place", f"that card at your colony {text}", there, 1, where, "colony")


def at_promoted_bernal(text: str, suits: Callable[[View, Stack], bool]) -> Requirement:
    return shared.at_station(
        f"promoted Bernal, {text}",
        lambda view, station: (
            is_promoted(view, station) and is_settled(view, station) and suits(view, station)
        ),
    )


def at_space(name: str, space: str) -> Requirement:
    return Requirement("place", f"that card at {name}", lambda attempt: space in attempt.spaces)


def is_law(view: View, ideology: str) -> bool:
    """Centrist opens every contract deck, but is no ideology's law."""
    return current_spot(view).in_power == IDEOLOGIES[ideology]


def law(ideology: str) -> Requirement:
    text = f"the Politics on a spot of {seat_name(IDEOLOGIES[ideology])}'s, for {ideology}"
    return Requirement("law", text, lambda attempt: is_law(attempt.view, ideology))


def settled_zones(attempt: Attempt) -> int:
    spaces = attempt.view[Board].spaces
    return len({spaces[colony.at].zone for colony in colonies(attempt.view) if colony.owner == attempt.seat})


def is_beyond_ceres(view: View, station: Stack) -> bool:
    return ZONES[view[Board].spaces[station.at].zone].rank > ZONES["ceres"].rank


def suits_the_goo(view: View, seat: str, site: Site) -> bool:
    is_dirtside = any(site in dirtsides(view, station) for station in stations(view, seat))
    return "push" in site.traits and site.id in view[Claims].colonies(seat) and not is_dirtside


def is_promoted_colonist(view: View, piece: Piece) -> bool:
    return view[Cards][piece.card].kind == COLONIST and piece.side == "purple"


def is_human_colonist(view: View, piece: Piece) -> bool:
    return view[Cards][piece.card].kind == COLONIST and cargo.is_human(view, piece)


def works(view: View, piece: Piece, use: Use) -> bool:
    return not cargo.lacks(view, cargo.locate(view, piece.card)[0], piece, use)


def is_exotic_reactor(view: View, piece: Piece) -> bool:
    """An on-board reactor is one too (R3)."""
    supplies = cargo.face_of(view, piece).provides
    return any(each.kind == "reactor" and "x" in each.types for each in supplies) and works(
        view, piece, Use()
    )


def robots(attempt: Attempt) -> list[Piece]:
    return [piece for piece in attempt.present if is_robot(attempt.view, piece)]


def refineries(attempt: Attempt) -> list[Piece]:
    view = attempt.view
    found = [piece for piece in attempt.present if view[Cards][piece.card].kind == "refinery"]
    return [piece for piece in found if works(view, piece, Use("build"))]


def other_humans(attempt: Attempt) -> list[Piece]:
    humans = [piece for piece in attempt.present if is_human_colonist(attempt.view, piece)]
    return [piece for piece in humans if piece != attempt.performer]


def promoted(attempt: Attempt, kind: str) -> list[Piece]:
    """Neither an Ersatz nor a small cube will do. A thruster must be operational."""
    view = attempt.view
    return [
        piece
        for piece in attempt.present
        if (view[Cards][piece.card].kind, piece.side) == (kind, "purple")
        and not is_token(piece.card)
        and (kind != GW_THRUSTER or works(view, piece, Use("move", afterburning=True)))
    ]


def starship(attempt: Attempt) -> list[Piece]:
    return promoted(attempt, GW_THRUSTER)[:1] + promoted(attempt, HULLS[attempt.future.id])[:1]


def ad_astra(hull: str) -> tuple[Requirement, ...]:
    def at_exit(attempt: Attempt) -> bool:
        return attempt.at is not None and attempt.view[Board].spaces[attempt.at].special == "exit"

    return (
        Requirement("exit", "that card at a Sol exit", at_exit),
        Requirement("engine", "an operational TW thruster there", lambda a: len(promoted(a, GW_THRUSTER))),
        Requirement("hull", f"your promoted {hull} there", lambda a: len(promoted(a, HULLS[a.future.id]))),
    )


HUMAN = shared.performer("a human colonist", is_human_colonist)
TWO_PROMOTED = shared.present(
    "promoted", "promoted colonists there, counting itself", is_promoted_colonist, 2
)
COMET_FACTORY = shared.at_factory("factory on a synodic comet", lambda view, site: bool(site.synodic))
