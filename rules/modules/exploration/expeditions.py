"""What the glories ask under W7: a second landing for each, on a body that nobody else has reached."""

from collections.abc import Callable
from typing import ClassVar, NamedTuple

from rules.components import ZONES, Board, Face, Site
from rules.engine import Part, Table, View
from rules.modules.glories.deeds import Deeds, note
from rules.modules.glories.hooks import Post, Task
from rules.solar.hooks import Use
from rules.solar.sites.claims import Claims, science_of

Where = Callable[[View, Site], bool]

_BIG = 5
_HEROIC_ZONES = 3
_LAST_YEAR_FOR_HERMES_ALONE = 24


class Expeditions(Part):
    """A body that has been `used` for one glory is no longer unvisited for another."""

    key: ClassVar[str] = "expeditions"
    in_positions: ClassVar[bool] = True

    used: list[str] = []


class Expedition(NamedTuple):
    first: Where
    first_words: str
    second: Where
    second_words: str
    comes_home: bool = True


def _on(body: str) -> Where:
    return lambda view, site: site.body == body


def _with(trait: str) -> Where:
    return lambda view, site: trait in site.traits


def _from(zone: str) -> Where:
    return lambda view, site: ZONES[site.zone].rank >= ZONES[zone].rank


def _is_science(view: View, site: Site) -> bool:
    return bool(science_of(view, site))


def _twice(where: Where, words: str, *, comes_home: bool = True) -> Expedition:
    second = f"another such site, of size {_BIG} or more"
    return Expedition(where, words, lambda view, s: where(view, s) and s.size >= _BIG, second, comes_home)


_EXPEDITIONS = {
    "messenger-of-the-gods": Expedition(
        _on("Mercury"), "Mercury", _with("push"), "another push-factory body"
    ),
    "god-of-war": Expedition(_on("Mars"), "Mars", _with("atmospheric"), "another atmospheric body"),
    "doomsayer-of-the-gods": _twice(_is_science, "a science site"),
    "king-of-the-gods": _twice(_from("jupiter"), "a site in the Jupiter zone or beyond"),
    "father-sky": _twice(_from("uranus"), "a site in the Uranus zone or beyond", comes_home=False),
}
_FURTHER_LANDINGS = {
    "search-for-alien-life": "Titan",
    "submersible-prospectors": "Europa",
    "search-for-cudos": "Triton",
}


def add_tasks(view: View, tasks: list[Task], seat: str, glory: Face) -> list[Task]:
    sites, landed = view[Board].sites, _landings(view, seat, home=False)
    if trip := _EXPEDITIONS.get(glory.card):
        home = ", and home to LEO" * trip.comes_home
        reached = any(trip.first(view, site) for site in _landings(view, seat, home=trip.comes_home))
        return [
            Task(f"humans on {trip.first_words}{home}", reached),
            Task(f"humans on {trip.second_words}, unvisited{home}", bool(_bodies(view, seat, glory))),
        ]
    if glory.card == "heroism":
        zones = len({site.zone for site in landed})
        return [
            Task(f"humans on sites in {_HEROIC_ZONES} zones (now {zones})", zones >= _HEROIC_ZONES),
            Task(f"one of them unvisited, and of size {_BIG} or more", bool(_bodies(view, seat, glory))),
        ]
    if body := _FURTHER_LANDINGS.get(glory.card):
        return [*tasks, Task(f"humans on {body}", any(site.body == body for site in landed))]
    if glory.card == "outer-diaspora":
        afloat = any("aerostat" in sites[site].traits for site in view[Claims].colonies(seat))
        return [*tasks, Task("one of them on an aerostat", afloat)]
    return tasks


def add_posts(view: View, posts: list[Post], glory: Face) -> list[Post]:
    if glory.card == "golden-apples-of-the-sun":
        return [*posts, Post("rabbithole", "raygun", Use("operate"), with_supports=False)]
    if glory.card == "saving-the-earth" and view.game.year > _LAST_YEAR_FOR_HERMES_ALONE:
        brakes = [
            s.id for s in view[Board].spaces.values() if s.hazard == "aerobrake" and s.near == "jupiter"
        ]
        return [*posts, *(Post(at, "refinery", Use("operate"), with_supports=False) for at in brakes)]
    return posts


def use_up_bodies(table: Table, seat: str, glory: Face) -> None:
    note(table[Expeditions].used, *_bodies(table, seat, glory))


def _landings(view: View, seat: str, *, home: bool) -> list[Site]:
    record = view[Deeds].of(seat)
    return [view[Board].sites[site] for site in (record.returned if home else record.landed)]


def _bodies(view: View, seat: str, glory: Face) -> tuple[str, ...]:
    """The bodies by which the seat has earned a yellow glory, if it has."""
    if glory.card == "heroism":
        return _unvisited(view, seat, _landings(view, seat, home=False), lambda _, site: site.size >= _BIG)
    if trip := _EXPEDITIONS.get(glory.card):
        landings = _landings(view, seat, home=trip.comes_home)
        for first in (site for site in landings if trip.first(view, site)):
            if second := _unvisited(view, seat, landings, trip.second, first.body):
                return first.body, *second
    return ()


def _unvisited(
    view: View, seat: str, landings: list[Site], where: Where, besides: str = ""
) -> tuple[str, ...]:
    """One such body, or none. Once no such body is left unvisited, any will do."""
    pioneers, used = view[Deeds].pioneers, view[Expeditions].used

    def suits(site: Site) -> bool:
        return site.body != besides and where(view, site)

    def is_fresh(site: Site) -> bool:
        return pioneers.get(site.body, seat) == seat and site.body not in used

    reached = list(filter(suits, landings))
    if reached and any(is_fresh(site) for site in view[Board].sites.values() if suits(site)):
        reached = list(filter(is_fresh, reached))
    return tuple(site.body for site in reached[:1])
