"""Whether a space is what a step of a destination asks for (4B4, 4A7d)."""

import operator
from collections.abc import Callable, Sequence
from typing import NamedTuple

from rules.components import ZONES, Board, Site, Space
from rules.components.contracts import VERBS, Step, Term
from rules.engine import View
from rules.modules.bernal.stations import home_orbit
from rules.modules.colonization.sunspots import sector
from rules.modules.contracts import hooks, terms
from rules.modules.contracts.ledger import Business, Ledger
from rules.solar.sites.claims import Claims


class Call(NamedTuple):
    """A seat's stack in a space, having done its earlier steps at the spaces `before`."""

    view: View
    seat: str
    space: Space
    before: Sequence[str]


def _of_a_site(test: Callable[[Call, Site], object]) -> Callable[[Call], object]:
    return lambda call: isinstance(call.space, Site) and test(call, call.space)


def _trait(trait: str) -> Callable[[Call], object]:
    return _of_a_site(lambda _, site: trait in site.traits)


def _beside_hazard(call: Call) -> bool:
    board = call.view[Board]
    return any(board.spaces[near].hazard for near in board.neighbours[call.space.id])


def _is_a_flyby(call: Call) -> bool:
    """Venus is one only in its season."""
    _, seasonal, season = call.space.special.partition("flyby-season:")
    return bool(call.space.flyby) and (not seasonal or season == sector(call.view))


def _at_the_frontier(call: Call) -> bool:
    return all(ZONES[zone].rank <= ZONES[call.space.zone].rank for zone in call.view[Ledger].trodden)


def _on_a_road_to_a_colony(call: Call, site: Site) -> bool:
    return any(colony.at in site.roads for colony in terms.colonies(call.view))


TESTS: dict[str, Callable[[Call], object]] = {
    "unexplored": _of_a_site(lambda call, site: terms.is_unexplored(call.view, site)),
    "busted": lambda call: call.space.id in call.view[Claims].busted,
    "synodic": _of_a_site(lambda _, site: site.synodic),
    "ocean": _trait("ocean"),
    "atmospheric": _trait("atmospheric"),
    "astrobiology": _trait("astrobiology"),
    "signposted": _of_a_site(lambda call, site: terms.is_signposted(call.view, site)),
    "elevator": lambda call: call.space.id in terms.ELEVATOR,
    "beside-hazard": _beside_hazard,
    "untrodden": lambda call: call.space.zone not in call.view[Ledger].trodden,
    "frontier": _at_the_frontier,
    "far-or-large": _of_a_site(lambda _, site: ZONES[site.zone].rank > ZONES["mars"].rank or site.size >= 9),
    "factory": lambda call: call.space.id in call.view[Claims].factories(),
    "own-factory": lambda call: call.space.id in call.view[Claims].factories(call.seat),
    "iso-standard": _of_a_site(lambda call, site: site.spectral == terms.iso_standard(call.view, call.seat)),
    "road-to-colony": _of_a_site(_on_a_road_to_a_colony),
    "away": lambda call: call.space.id != home_orbit(call.view, call.seat),
    "different": lambda call: call.space.id not in call.before,
    "flyby": _is_a_flyby,
    "belt": lambda call: call.space.radiation,
    "crash": lambda call: call.space.hazard == "crash",
    "aerobrake": lambda call: call.space.hazard == "aerobrake",
    "after-a-roll": lambda call: call.view[Business].rolled,
}
PASSING = ("sector", "after-a-roll")
"""Terms that are about the moment rather than the place."""

_COMPARISONS = {"=": operator.eq, ">": operator.gt, ">=": operator.ge}


def fault(view: View, seat: str, step: Step, space_id: str, before: Sequence[str] = ()) -> str | None:
    """Words to follow the space's name, saying how it falls short. None if it will do."""
    call = Call(view, seat, view[Board].spaces[space_id], before)
    if step.at and space_id not in step.at:
        return "is not the place"
    if (spaces := _spaces_of(view, seat, step.verb)) is not None and space_id not in spaces:
        return f"is not {VERBS[step.verb][1]}"
    return next(filter(None, (_unmet(call, term) for term in step.terms)), None)


def places(view: View, seat: str, step: Step, before: Sequence[str] = ()) -> list[str]:
    """Where the step could be done as things stand, given the right moment. A lift-off has no place."""
    if step.verb == "liftoff":
        return []
    board, lasting = view[Board], step._replace(terms=tuple(t for t in step.terms if t.name not in PASSING))
    named = [space for space in step.at if space in board.spaces] or _spaces_of(view, seat, step.verb)
    spaces = board.spaces if named is None else named
    return [
        space
        for space in spaces
        if (step.verb == "enter" or not board.spaces[space].is_lander)
        and not fault(view, seat, lasting, space, before)
    ]


def _spaces_of(view: View, seat: str, verb: str) -> Sequence[str] | dict[str, Site] | None:
    """None where any space will do."""
    match verb:
        case "site":
            return view[Board].sites
        case "colony":
            return [colony.at for colony in terms.colonies(view)]
        case "bernal":
            return [station.at for station in terms.anchored_bernals(view, seat)]
        case "isobank":
            return [isobank.at] if (isobank := hooks.ISOBANK.of(view, None)) else []
        case "return":
            return [terms.bank(view, seat)]
    return None


def _unmet(call: Call, term: Term) -> str | None:
    space = call.space
    if not term.relation:
        return None if TESTS[term.name](call) else f"is not {term}"
    if term.name == "sector":
        return None if (now := sector(call.view)) in term.values else f"is being visited in the {now} sector"
    if term.name == "zone":
        fits = _compare(ZONES[space.zone].rank, term.relation, [ZONES[zone].rank for zone in term.values])
        return None if fits else f"is in the {ZONES[space.zone].name} zone"
    if not isinstance(space, Site):
        return "is not a site"
    if term.name in ("body", "spectral"):
        return None if getattr(space, term.name) in term.values else f"is not {term}"
    figure = getattr(space, term.name)
    return None if _compare(figure, term.relation, [*map(int, term.values)]) else f"has {term.name} {figure}"


def _compare(figure: int, relation: str, values: list[int]) -> bool:
    if relation == "!=":
        return figure not in values
    return any(_COMPARISONS[relation](figure, value) for value in values)
