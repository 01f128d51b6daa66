"""The mover's answers at one net thrust, tabulated as the searches ask for them."""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from rules.components import Board, Link, Space
from rules.solar.flight.mover import Drive, Flight, Mover, Risk, Terrain

# Tables are made with a drive whose fuel count reads back as so many burns and so many half burns.
_BURN, _HALF_BURN, _ENDLESS = 1 << 10, 1, 1 << 30

_flights: list[Flight] = []
_lanes: dict[Flight, int] = {}


class Hop(Struct, frozen=True, gc=False):
    """From one place where a move may end to the next: one link, or several through lander burns.

    `lane` numbers the flight afterwards, apart from its TMPs, fuel and any `bonus` of free burns or pivots,
    in which case that holds the whole flight. A pivot counts among the `burns`.
    """

    lane: int
    end: str
    tmps: int
    burns: int
    half_burns: int
    hazards: int
    aerobrakes: bool
    path: tuple[str, ...]
    belts: tuple[Space, ...]
    bonus: Flight | None
    powered: bool


class Moves:
    """One table serves every consumption and fuel level: a search adds up the TMPs and the fuel."""

    def __init__(self, board: Board, drive: Drive, terrain: Terrain) -> None:
        self.mover = Mover(board, drive, terrain)
        self.thrust = drive.thrust
        self._skimmers = {
            space: Mover(board, drive._replace(skim=space), terrain)
            for space, _ in terrain.skims
            if self.mover.may_skim(space)
        }
        self._from_rest: dict[str, tuple[Hop, ...]] = {}
        self._in_flight: dict[int | Flight, tuple[Hop, ...]] = {}
        # Factories, seasons and the Oberth's rating change only the hops near them. The rest are shared.
        oberth = [space for space in board.flybys if drive.oberth and board.spaces[space].flyby == "oberth"]
        peculiar = [*terrain.factories, *terrain.own_assists, *terrain.idle_flybys, *oberth]
        self._peculiar = {space for place in peculiar for space in _approaches(board, place)}
        bare = terrain._replace(factories=frozenset(), own_assists=frozenset(), idle_flybys=frozenset())
        self._bare = moves_for(board, drive._replace(oberth=0), bare) if peculiar else None

    def leaving(self, space: str) -> tuple[Hop, ...]:
        if self._bare and space not in self._peculiar:
            return self._bare.leaving(space)
        hops = self._from_rest.get(space)
        if hops is None:
            hops = self._from_rest[space] = tuple(self._hops(self.mover.start, space))
        return hops

    def after(self, hop: Hop) -> tuple[Hop, ...]:
        if self._bare and hop.end not in self._peculiar:
            return self._bare.after(hop)
        key = hop.bonus or hop.lane
        hops = self._in_flight.get(key)
        if hops is None:
            hops = self._in_flight[key] = tuple(self._hops(hop.bonus or _flights[hop.lane], hop.end))
        return hops

    def stops(self, space: str) -> set[str]:
        """Where one move from this space can end, given fuel enough."""
        flights = [(hop, hop.tmps) for hop in self.leaving(space)]
        least: dict[int, int] = {}
        for hop, tmps in flights:
            for onward in self.after(hop):
                if (used := tmps + onward.tmps) < least.get(onward.lane, self.thrust + 1):
                    least[onward.lane] = used
                    flights.append((onward, used))
        return {hop.end for hop, _ in flights}

    def _exits(self, flight: Flight, at: str) -> Iterator[tuple[Mover, Link]]:
        """A flyby that allows a hazardous pass can be entered in two ways."""
        for link in self.mover.board.exits[at]:
            yield self.mover, link
            if link.end.id in self._skimmers and link.end.id not in flight.boosts:
                yield self._skimmers[link.end.id], link

    def _hops(
        self, flight: Flight, at: str, path: tuple[str, ...] = (), risks: tuple[Risk, ...] = ()
    ) -> Iterator[Hop]:
        for mover, link in self._exits(flight, at):
            following = mover.step(flight, link)
            if not isinstance(following, Flight):
                continue
            end, risked = link.end.id, (*risks, *mover.risks(flight, link))
            if not mover.may_stop(following):
                yield from self._hops(following, end, (*path, end), risked)
                continue
            burns, half_burns = divmod(following.fuel, _BURN)
            entered = [mover.board.spaces[space] for space in path] + [link.end]
            plain = Flight(following.via, 0, 0, following.powered, coasts=following.coasts)
            whole = following._replace(tmps=0, fuel=0)
            yield Hop(
                _lane(plain),
                end,
                following.tmps,
                burns,
                half_burns,
                len(risked),
                any(space.hazard == "aerobrake" for space in entered),
                (*path, end),
                tuple(space for space in entered if space.radiation),
                None if whole == plain else whole,
                following.powered,
            )


def without_bonuses(terrain: Terrain) -> Terrain:
    """Always in season and with no slingshots: the ground on which bounds are worked out."""
    return terrain._replace(slingshots=False, idle_flybys=frozenset(), out_of_season=frozenset(), skims=())


def moves_for(board: Board, drive: Drive, terrain: Terrain) -> Moves:
    return _table(board, drive._replace(unit=1, burn=_BURN, half_burn=_HALF_BURN, fuel=_ENDLESS), terrain)


_table = lru_cache(maxsize=192)(Moves)


def _lane(flight: Flight) -> int:
    if flight not in _lanes:
        _lanes[flight] = len(_flights)
        _flights.append(flight)
    return _lanes[flight]


def _approaches(board: Board, place: str) -> list[str]:
    """The space, and those within one hop of it."""
    spaces = [place]
    for space in spaces:
        if space == place or board.spaces[space].is_lander:
            spaces += [near for near in board.neighbours[space] if near not in spaces]
    return spaces
