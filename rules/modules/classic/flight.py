"""The first edition's sails, comets, jettisons, dirt and scooping (6.4F, 8.3, 8.5C)."""

from rules.components import MAX_WET_MASS, Face
from rules.components.cards import SHEETS
from rules.components.effects import Scoop
from rules.engine import Module, Sheets, Total, View
from rules.modules.classic.stand_ins import Cells, edited
from rules.modules.colonization.sunspots import comets_out_of_season
from rules.solar import hooks
from rules.solar.flight.mover import Drive, Terrain
from rules.solar.hooks import Fate, Fuel, Tap
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

_A_FULL_TANK = Fuel(MAX_WET_MASS, "all that it can carry")
_MAG_SAIL = (
    "Belts and flares never harm it. Each belt space entered adds 1 to its thrust for the rest of the move. "
    "Decommissioned on entering an aerobrake hazard."
)
_SCOOP = (
    "Scoop: while this card is operational, its rocket aerobrakes with no roll and may then scoop a full "
    "tank, and an aerostat site in or adjacent to its space counts as hydration 2."
)


def _harden(cells: Cells) -> Cells:
    effects = cells["effects"].split("|")
    if "sail" not in effects:
        return {}
    changes = {"effects": "|".join(dict.fromkeys([*effects, "radiation-proof"]))}
    if "belt-boost" in effects:
        changes |= {"ability": _MAG_SAIL, "basis": "hf1: ability [8.3C]"}
    return changes


def _gather_thrust(view: View, drive: Drive, stack: Stack, face: Face | None, thrust: Total) -> Drive:
    return drive._replace(belt_thrust=drive.belt_boost)


def _shut_comets(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    return terrain._replace(out_of_season=terrain.out_of_season.union(comets_out_of_season(view)))


def _no_outposts(view: View, fates: tuple[Fate, ...], stack: Stack) -> tuple[Fate, ...]:
    return tuple(fate for fate in fates if fate != "outpost")


def _grind_in_flight(view: View, fates: tuple[Fate, ...], stack: Stack) -> tuple[Fate, ...]:
    engines = [cargo.face_of(view, piece).engine for piece in stack.cards]
    return (*fates, "fuel") if any(engine and engine.grade == "dirt" for engine in engines) else fates


def _fill_with_dirt(view: View, fuel: Fuel, seat: str, stack: Stack, tap: Tap) -> Fuel:
    return _A_FULL_TANK if tap.grade == "dirt" else fuel


def _fill_by_scooping(view: View, fuel: Fuel, seat: str, stack: Stack, tap: Tap) -> Fuel:
    return _A_FULL_TANK if tap.method == "scoop" else fuel


def _shield_the_scooper(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    return (
        terrain._replace(shielded=True) if stack.tank and cargo.effects_in(view, [stack], Scoop) else terrain
    )


def _reword_the_scoop(sheets: Sheets) -> Sheets:
    wording = {"ability": _SCOOP, "basis": "derived: ability [6.4F]"}
    return edited(sheets, SHEETS["refinery"], lambda cells: wording if "scoop" in cells["effects"] else {})


HARDY_SAILS = Module(
    name="hardy-sails",
    title="Hardy sails",
    summary="No belt or flare harms a sail, and the Mag Sail gains 1 thrust from each belt.",
    sections=("8.3C",),
    needs=("colonization",),
    hooks=(hooks.DRIVE.on(_gather_thrust),),
    patch=lambda sheets: edited(sheets, SHEETS["thruster"], _harden),
)

COMET_ENTRY = Module(
    name="comet-entry",
    title="Comets in range",
    summary="A comet's season limits landing there, but not prospecting it by raygun.",
    sections=("8.5C",),
    needs=("colonization",),
    hooks=(hooks.TERRAIN.on(_shut_comets),),
    repeals=(hooks.OUT_OF_SEASON.on(comets_out_of_season),),
)

SCRAP_JETTISON = Module(
    name="scrap-jettison",
    title="Jettisons are scrap",
    summary="A card jettisoned in mid-move is decommissioned, and never forms an outpost.",
    sections=("8.3D",),
    needs=("basic",),
    hooks=(hooks.JETTISONS.on(_no_outposts),),
)

DIRT_IS_WATER = Module(
    name="dirt-is-water",
    title="Dirt is water",
    summary="A dirt rocket fills up at any site and grinds cards in mid-move. Dirt counts as water.",
    sections=("8.3E",),
    needs=("basic",),
    hooks=(
        hooks.GRADE.on(lambda view, grade: "water" if grade == "dirt" else grade),
        hooks.FUEL.on(_fill_with_dirt),
        hooks.JETTISONS.on(_grind_in_flight),
    ),
)

SAFE_SCOOP = Module(
    name="safe-scoop",
    title="Safe scooping",
    summary="A rocket with a working scoop aerobrakes with no roll, and may then fill its tank there.",
    sections=("6.4F",),
    needs=("colonization",),
    hooks=(
        hooks.TERRAIN.on(_shield_the_scooper),
        hooks.SCOOPS_ON_ARRIVAL.on(lambda view, scoops: True),
        hooks.FUEL.on(_fill_by_scooping),
    ),
    patch=_reword_the_scoop,
)
