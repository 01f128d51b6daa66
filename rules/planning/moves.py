"""The mover's answers for one drive, tabulated as the searches ask for them."""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import NamedTuple

from rules.components import Board, Link
from rules.solar.flight.mover import Drive, Flight, Mover, Risk, Terrain

ENDLESS_FUEL = 1 << 30


class Hop(NamedTuple):
    """From one place where a move may end to the next: a link, or several through lander burns.

    `flight` has its fuel set to 0, and `fuel` is the units that the hop adds. `lane` is the same for
    flights that differ only in TMPs and fuel.
    """

    flight: Flight
    lane: Flight
    end: str
    tmps: int
    fuel: int
    hazards: int
    aerobrakes: bool
    path: tuple[str, ...]


class Moves:
    """The tank is endless here, so that one table serves every fuel level; a search counts the fuel."""

    def __init__(self, board: Board, drive: Drive, terrain: Terrain) -> None:
        self.mover = Mover(board, drive._replace(fuel=ENDLESS_FUEL), terrain)
        self._from_rest: dict[str, list[Hop]] = {}
        self._in_flight: dict[Flight, list[Hop]] = {}

    def leaving(self, space: str) -> list[Hop]:
        hops = self._from_rest.get(space)
        if hops is None:
            hops = self._from_rest[space] = list(self._hops(self.mover.start, space))
        return hops

    def after(self, hop: Hop) -> list[Hop]:
        hops = self._in_flight.get(hop.flight)
        if hops is None:
            hops = self._in_flight[hop.flight] = list(self._hops(hop.flight, hop.end))
        return hops

    @cached_property
    def arriving(self) -> dict[str, list[tuple[str, Hop]]]:
        """For each space, the hops that reach it from rest, each with its start."""
        found: dict[str, list[tuple[str, Hop]]] = {space: [] for space in self.mover.board.spaces}
        for start in found:
            for hop in self.leaving(start):
                found[hop.end].append((start, hop))
        return found

    def stops(self, space: str) -> set[str]:
        """Where one move from this space can end."""
        hops = list(self.leaving(space))
        seen = {hop.flight for hop in hops}
        for hop in hops:
            for onward in self.after(hop):
                if onward.flight not in seen:
                    seen.add(onward.flight)
                    hops.append(onward)
        return {hop.end for hop in hops}

    def _hops(
        self, flight: Flight, at: str, links: tuple[Link, ...] = (), risks: tuple[Risk, ...] = ()
    ) -> Iterator[Hop]:
        mover = self.mover
        for link in mover.board.exits[at]:
            following = mover.step(flight, link)
            if not isinstance(following, Flight):
                continue
            flown, risked = (*links, link), (*risks, *mover.risks(flight, link))
            if not mover.may_stop(following):
                yield from self._hops(following, link.end.id, flown, risked)
                continue
            yield Hop(
                following._replace(fuel=0),
                following._replace(fuel=0, tmps=0),
                link.end.id,
                following.tmps,
                following.fuel,
                len(risked),
                any(risk.kind == "aerobrake" for risk in risked),
                tuple(each.end.id for each in flown),
            )


def moves_for(board: Board, drive: Drive, terrain: Terrain) -> Moves:
    return tabulated(board, drive._replace(fuel=0), terrain)


tabulated = lru_cache(maxsize=96)(Moves)
