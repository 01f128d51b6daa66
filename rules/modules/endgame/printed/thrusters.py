"""The Futures of terawatt thrusters (U4)."""

from functools import partial
from itertools import product

from rules.components import Board, FuelStrip, Site
from rules.components.cards import is_token
from rules.components.faces import SPECIALTIES
from rules.engine import Table, View
from rules.modules.endgame import requirements as needs
from rules.modules.endgame.departures import is_at_exit
from rules.modules.endgame.model import Attempt, Future, Requirement
from rules.solar.sites.claims import Claims, spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Stack, Stacks

_SYSTEMS = {
    "uranus-aerostat": (
        *("Uranus", "Ariel", "Belinda", "Cordelia", "Juliet", "Miranda", "Oberon", "Portia", "Prospero"),
        *("Puck", "Setebos", "Sycorax", "Titania", "Umbriel"),
    ),
    "neptune-aerostat": ("Neptune", "Despina", "Galatea", "Larissa", "Nereid", "Proteus", "Sao", "Triton"),
}
"""Each ice giant's aerostat, with the planet and its moons."""


def _starship(attempt: Attempt) -> Stack | None:
    rocket = attempt.view[Stacks].get(attempt.seat, ROCKET)
    return rocket if rocket and rocket.piece(attempt.future.card) else None


def _tanks(attempt: Attempt) -> int:
    rocket = _starship(attempt)
    if rocket is None or rocket.tank is None:
        return 0
    return attempt.view[FuelStrip].whole_tanks(rocket.tank.position, rocket.tank.dry)


def _specialists(attempt: Attempt) -> int:
    """The most specialties that the colonists aboard can cover, taking one each (R146)."""
    rocket = _starship(attempt)
    aboard = [piece for piece in rocket.cards if piece.owner == attempt.seat] if rocket else []
    able = [
        [None, *(piece.card for piece in aboard if needs.skilled(specialty)(attempt.view, piece))]
        for specialty in SPECIALTIES
    ]
    return max(len(set(team) - {None}) for team in product(*able))


def _at_exit(attempt: Attempt) -> bool:
    return (rocket := _starship(attempt)) is not None and is_at_exit(attempt.view, rocket)


def _is_ice_giant(view: View, site: Site) -> bool:
    return site.id in _SYSTEMS


def _in_a_system(view: View, site: Site) -> bool:
    return any(site.body in bodies for bodies in _SYSTEMS.values())


def _system_colonies(attempt: Attempt) -> int:
    """Of the planet where the card is; until it is at either, of the better one."""
    sites = attempt.view[Board].sites
    settled = {sites[site].body for site in attempt.view[Claims].colonies(attempt.seat)}
    systems = [_SYSTEMS[attempt.at]] if attempt.at in _SYSTEMS else _SYSTEMS.values()
    return max(len(settled.intersection(bodies)) for bodies in systems)


def _light_the_candle(table: Table, attempt: Attempt) -> None:
    cargo.decommission(table, [cargo.locate(table, attempt.future.card)[1]], voluntary=True)


_VOYAGE = (
    Requirement("tanks", "tanks of fuel in a rocket that holds it", _tanks, 8),
    Requirement("colonists", "an engineer, a scientist and a financier aboard", _specialists, 3),
    Requirement("exit", "that rocket at a Sol exit", _at_exit),
)
_PROMOTED_SCIENTIST = needs.present(
    "scientist", "a promoted scientist with it", needs.skilled("science", promoted=True)
)
_future = partial(Future, kind="thruster", rule="U4")
_voyage = partial(
    _future, requirements=_VOYAGE, completion="exit", effect="The rocket is decommissioned either way."
)

THRUSTER_FUTURES = (
    _future(
        "daedalus",
        "Daedalus",
        "vista-d-t-inertial-fusion",
        requirements=(needs.factory_on("Saturn"), needs.factory_on("Uranus"), needs.TNO_LAB),
    ),
    _voyage("enzmann-starship", "Enzmann Starship", "spheromak-3he-d-magnetic-fusion"),
    _future(
        "fusion-candle",
        "Fusion Candle",
        "salt-water-zubrin",
        requirements=(
            Requirement(
                "place",
                "that card in the Uranus or Neptune aerostat",
                lambda attempt: attempt.at in _SYSTEMS,
                where=_is_ice_giant,
                hold="card",
            ),
            Requirement(
                "colonies",
                "colonies on that planet's moons or aerostat",
                _system_colonies,
                2,
                _in_a_system,
                "colony",
            ),
            needs.ANY_COLONIST,
        ),
        completion="epic",
        reward=_light_the_candle,
        effect="A success decommissions the thruster.",
    ),
    _voyage("lithiated-ammonia-starship", "Lithiated Ammonia Starship", "mini-mag-orion-z-pinch-fission"),
    _future(
        "mass-beam",
        "Mass Beam",
        "levitated-dipole-6li-h-fusion",
        requirements=tuple(map(needs.factory_on, ("Mercury", "Venus", "Io"))),
    ),
    _future(
        "mini-black-hole-creation",
        "Mini-Black Hole Creation",
        "amat-catalyzed-fission-fusion",
        requirements=(
            needs.at_factory(
                "factory on a size 1 S site",
                lambda view, site: site.size == 1 and spectral_of(view, site) == "S",
            ),
            _PROMOTED_SCIENTIST,
            needs.ANY_COLONIST,
        ),
        completion="epic",
    ),
    _future(
        "protium-fusion",
        "Protium Fusion",
        "dense-plasma-h-b-focus-fusion",
        requirements=(
            Requirement("place", "that card on a site", lambda attempt: len(attempt.sites)),
            needs.present(
                "promoted",
                "promoted cards there, counting itself",
                lambda view, piece: piece.side == "purple" and not is_token(piece.card),
                4,
            ),
            _PROMOTED_SCIENTIST,
            needs.ANY_COLONIST,
        ),
        completion="epic",
    ),
)
