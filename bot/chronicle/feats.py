"""What a game's log shows that could be a record or a first."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from rules.components import LEO, Board
from rules.engine import Event, View
from rules.engine.wording import count


class Moment(NamedTuple):
    """An event that was not taken back. `person_id` held its seat then; None for a computer."""

    event: Event
    year: int
    at: datetime
    person_id: int | None


class Feat(Struct, frozen=True):
    """Of feats with one `title`, the lowest `cost` is the best.

    A first is the server's; any other record is kept for each preset. `place` is the body that it is about.
    """

    title: str
    cost: tuple[float, ...]
    detail: str
    person_id: int
    place: str = ""
    is_first: bool = False


_RACES = {"claimed": "claim", "industrialized": "factory", "colony-founded": "colony"}


def feats_of(moments: Sequence[Moment], end: View, players: dict[str, int]) -> list[Feat]:
    """The game's best of each kind. `players` gives the person credited with each seat's score."""
    best: dict[str, Feat] = {}
    for feat in (*_scores(end, players), *_milestones(moments, end), *_trips(moments, end)):
        if feat.title not in best or feat.cost < best[feat.title].cost:
            best[feat.title] = feat
    return list(best.values())


def _scores(end: View, players: dict[str, int]) -> Iterator[Feat]:
    assert end.game.result
    for seat, person_id in players.items():
        if (vp := end.game.result.total(seat)) > 0:
            yield Feat("Highest score", (-vp,), f"{vp} VP", person_id)


def _milestones(moments: Sequence[Moment], end: View) -> Iterator[Feat]:
    for event, year, at, person_id in moments:
        if person_id is None or event.kind not in (*_RACES, "humans-landed"):
            continue
        site, when = end[Board].sites[event.data["at"]], (at.timestamp(),)
        detail = f"{site.name}, year {year}"
        if event.kind in _RACES:
            yield Feat(f"Fastest {_RACES[event.kind]}", (year,), detail, person_id)
            yield Feat(f"First {_RACES[event.kind]}", when, detail, person_id, is_first=True)
        else:
            yield Feat(f"First on {site.body}", when, detail, person_id, site.body, is_first=True)


class _Trip(NamedTuple):
    at: str
    left: int
    burns: int = 0


def _trips(moments: Sequence[Moment], end: View) -> Iterator[Feat]:
    """A trip is one craft's unbroken run of flights from LEO. Fewer years settle a tie in burns."""
    trips: dict[tuple[str | None, str], _Trip] = {}
    for event, year, _, person_id in moments:
        if event.kind not in ("departed", "flight"):
            continue
        craft, at = (event.seat, event.data["craft"]), event.data["at"]
        trip = trips.pop(craft, None)
        if event.kind == "departed":
            if at == LEO:
                trips[craft] = _Trip(at, year)
            elif trip and trip.at == at:
                trips[craft] = trip
        elif trip and not event.data.get("lost"):
            trip = trips[craft] = _Trip(at, trip.left, trip.burns + event.data["burns"])
            if person_id and (site := end[Board].sites.get(at)):
                years = year - trip.left + 1
                detail = f"{count(trip.burns, 'burn')} in {count(years, 'year')}"
                yield Feat(f"Cheapest trip to {site.body}", (trip.burns, years), detail, person_id, site.body)
