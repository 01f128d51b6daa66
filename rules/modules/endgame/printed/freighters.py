"""The Futures of promoted freighters (U2)."""

from functools import partial

from rules.engine import Table, View, seat_name
from rules.modules.bernal.stations import dirtside_hydration, dirtsides, hull, is_promoted, stations
from rules.modules.endgame import requirements as needs
from rules.modules.endgame.model import Attempt, Future, Requirement
from rules.modules.freighter.fleet import Fleet, cube_spaces
from rules.solar.achievements import Achievements
from rules.solar.sites.claims import Claims, science_of, spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

SUNLENSES = ("em-sunlens", "neutrino-sunlens")
BEANSTALK_VENTURES = ("space-elevator", "space-tourism")


def _has_venture(attempt: Attempt) -> bool:
    return any(venture in BEANSTALK_VENTURES for venture in attempt.view[Achievements].of(attempt.seat))


def _launch_the_ark(table: Table, attempt: Attempt) -> None:
    """The factory goes with it, and so does a cube that was the factory."""
    site = next(site for site in attempt.sites if site.id in table[Claims].factories(attempt.seat))
    claim = table[Claims].held[site.id]
    claim.factory = claim.colony = False
    text = f"{seat_name(attempt.seat)}'s factory on {site.name} leaves with the ark."
    table.announce("factory-abandoned", attempt.seat, text, at=site.id)
    if cube := table[Fleet].seated.pop(site.id, None):
        cargo.decommission(table, [cargo.locate(table, cube)[1]], voluntary=True)


def _can_terraform(view: View, station: Stack) -> bool:
    return is_promoted(view, station) and any("atmospheric" in s.traits for s in dirtsides(view, station))


def _residents(attempt: Attempt) -> int:
    view = attempt.view
    crews = [
        [human for human in cargo.humans(view, station) if human is not hull(view, station)]
        for station in needs.stations_present(attempt)
    ]
    return max((sum(human.owner == attempt.seat for human in crew) for crew in crews), default=0)


def _best_hydration(attempt: Attempt) -> int:
    own = stations(attempt.view, attempt.seat)
    return max((dirtside_hydration(attempt.view, station) for station in own), default=0)


def _cube_at_a_sunlens(attempt: Attempt) -> bool:
    return any(space in SUNLENSES for space in cube_spaces(attempt.view, attempt.seat))


_future = partial(Future, kind="freighter", rule="U2")

FREIGHTER_FUTURES = (
    _future(
        "antimatter-creation",
        "Antimatter Creation",
        "fission-fragment-sail",
        requirements=(
            needs.at_factory("factory on a science site", lambda view, site: bool(science_of(view, site))),
            needs.performer("a promoted engineer", needs.skilled("engineering", promoted=True)),
        ),
        completion="epic",
        successes=2,
    ),
    _future(
        "beanstalk",
        "Beanstalk",
        "poodle-steam",
        requirements=(
            needs.factory_on("Pluto"),
            needs.factory_on("Charon"),
            Requirement("venture", "the Space Elevator or Space Tourism venture", _has_venture),
        ),
    ),
    _future(
        "beehive-ark",
        "Beehive Ark",
        "rotary-dirt-launcher",
        requirements=(
            needs.at_factory("factory on a D site", lambda view, site: spectral_of(view, site) == "D"),
            needs.performer("an emancipated robot", needs.is_free_robot),
        ),
        completion="epic",
        reward=_launch_the_ark,
        effect="The factory, and any colony there, leaves with the ark.",
    ),
    _future(
        "climate-mirror-terraform",
        "Climate Mirror Terraform",
        "inflatable-solar-heated",
        requirements=(
            needs.at_station("promoted Bernal, with an atmospheric dirtside", _can_terraform),
            Requirement("humans", "two humans aboard that Bernal", _residents, 2),
            needs.ANY_COLONIST,
        ),
        completion="epic",
    ),
    _future("planet-hunt", "Planet Hunt", "fission-heated-steam", requirements=(needs.factory_on("Sedna"),)),
    _future(
        "spacefaring",
        "Spacefaring",
        "z-pinch-d-t-6li-fusion",
        requirements=(Requirement("hydration", "a Bernal with dirtside hydration 10", _best_hydration, 10),),
    ),
    _future(
        "star-wisp",
        "Star Wisp",
        "hiiper-beam-rider",
        requirements=(
            Requirement(
                "sunlens",
                "your freighter or a mobile factory at the EM or Neutrino Sunlens",
                _cube_at_a_sunlens,
            ),
            needs.holding(
                "factory",
                "push",
                "a push factory: Mercury, Venus or Io",
                lambda _, site: "push" in site.traits,
            ),
            needs.TNO_LAB,
        ),
    ),
)
