"""Where each seat's Bernals are, and what being at home or beside a factory gives them (Q1-Q5)."""

from collections.abc import Iterator
from typing import TypeVar

from rules.components import LEO, Board, Cards, Site
from rules.components.effects import Effect
from rules.engine import ScoreLine, Table, View
from rules.engine.wording import count
from rules.modules.colonization.hooks import COMMISSIONED, HOUSED, STATION_SCORES, Lab
from rules.solar.factions import Factions, crew_card, crew_face, printed_privileges
from rules.solar.sites.claims import Claims, science_of
from rules.solar.sites.isru import hydration
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks, Tank

E = TypeVar("E", bound=Effect)

BERNAL, ERSATZ = "bernal", "ersatz"


def bernal_card(seat: str) -> str:
    return f"bernal-{seat}"


def home_orbit(view: View, seat: str) -> str:
    return view[Cards][bernal_card(seat)].front.home_orbit


def stations(view: View, seat: str | None = None) -> list[Stack]:
    found = (stack for stack in view[Stacks].all if stack.id in (BERNAL, ERSATZ) and stack.cards)
    return [station for station in found if seat in (None, station.owner)]


def hull(view: View, station: Stack) -> Piece:
    return next(piece for piece in station.cards if view[Cards][piece.card].kind == BERNAL)


def is_promoted(view: View, station: Stack) -> bool:
    return hull(view, station).side == "purple"


def promoted_stations(view: View, seat: str | None = None) -> list[Stack]:
    return [station for station in stations(view, seat) if is_promoted(view, station)]


def with_privilege(view: View, seat: str, kind: type[E]) -> list[tuple[Stack, E]]:
    """The seat's promoted stations, if its Bernal privilege is of this kind. An Ersatz shares it (R127)."""
    effects = view[Cards][bernal_card(seat)].faces["purple"].having(kind)
    if not effects or not COMMISSIONED.of(view, True, seat):
        return []
    return [(station, effect) for effect in effects for station in promoted_stations(view, seat)]


def is_home(view: View, station: Stack) -> bool:
    return station.at == home_orbit(view, station.owner)


def has_station_at_home(view: View, seat: str) -> bool:
    return any(is_home(view, station) for station in stations(view, seat))


def is_housed(view: View, seat: str) -> bool:
    return HOUSED.of(view, has_station_at_home(view, seat), seat)


def dirtsides(view: View, station: Stack) -> list[Site]:
    """The owner's factories in or next to its space. A synodic comet counts only if it has landed there."""
    board, seat = view[Board], station.owner
    factories = view[Claims].factories(seat)
    if not factories:
        return []
    spaces = [near for at in cargo.same_space(view, seat, station.at) for near in (at, *board.adjacent(at))]
    near = dict.fromkeys(joined for space in spaces for joined in cargo.same_space(view, seat, space))
    sites = [board.sites[space] for space in near if space in factories]
    return [site for site in sites if not site.synodic or site.id == station.at]


def dirtside_hydration(view: View, station: Stack) -> int:
    return sum(hydration(view, site) for site in dirtsides(view, station))


def is_settled(view: View, station: Stack) -> bool:
    return is_home(view, station) or bool(dirtsides(view, station))


def launch_stations(table: Table) -> None:
    for seat in table.game.seats:
        table[Stacks].all.append(Stack(seat, BERNAL, home_orbit(table, seat), tank=Tank(1, 0)))
        table.game.hands[seat].remove(crew_card(seat))
        pieces = [
            Piece(bernal_card(seat), "white", seat),
            Piece(crew_card(seat), table[Factions].sides[seat], seat),
        ]
        cargo.add_cards(table, seat, BERNAL, home_orbit(table, seat), pieces)


def depot_at_home(view: View, depot: str, seat: str) -> str:
    return home_orbit(view, seat) if has_station_at_home(view, seat) else LEO


def privilege_needs_a_home(view: View, held: frozenset[str], seat: str) -> frozenset[str]:
    """A privilege earned in play, such as a power girdle's, does not depend on the Bernal."""
    if is_housed(view, seat):
        return held
    printed = set(printed_privileges(crew_face(view, seat)))
    return held - (printed - set(view[Factions].earned.get(seat, ())))


def boost_points(view: View, seat: str) -> list[str]:
    return [home_orbit(view, seat)] if has_station_at_home(view, seat) else []


def dirtside_factories(view: View, seat: str, space: str) -> Iterator[Site]:
    return (site for station in stations(view) if station.at == space for site in dirtsides(view, station))


def delivery_points(view: View, seat: str, site: Site) -> Iterator[str]:
    return (
        station.at
        for station in stations(view, seat)
        if station.at != site.id and site in dirtsides(view, station)
    )


def labs(view: View) -> Iterator[Lab]:
    for station in promoted_stations(view):
        if any(science_of(view, site) for site in dirtsides(view, station)):
            yield Lab(station.at, station.owner)


def ports(view: View, seat: str | None) -> Iterator[str]:
    return (station.at for station in promoted_stations(view, seat))


def workshops(view: View, seat: str) -> Iterator[str]:
    return (station.at for station in promoted_stations(view, seat) if is_settled(view, station))


def colonist_limit(view: View, limit: int, seat: str) -> int:
    return max(
        [limit, *(dirtside_hydration(view, station) // 2 for station in promoted_stations(view, seat))]
    )


def score_stations(view: View, seat: str) -> Iterator[ScoreLine]:
    built = sum(STATION_SCORES.of(view, True, station) for station in stations(view, seat))
    yield ScoreLine(count(built, "Bernal"), built)
