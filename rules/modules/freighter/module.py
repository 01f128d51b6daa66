"""The Freighter Module's declaration."""

from rules.engine import PERMIT, SETTLE, Module
from rules.modules.colonization import hooks as colonization
from rules.modules.freighter import factories, fleet, hauling
from rules.modules.freighter.digital_swap import DigitalSwap
from rules.modules.freighter.succession import Succession, settle_wrecks
from rules.modules.freighter.towing import Hitch, Unhitch
from rules.solar import hooks

FREIGHTER_MODULE = Module(
    name="freighter",
    title="Freighter Module",
    summary="Freighters are cards with a hold. Promote yours and every factory can move.",
    sections=("P",),
    needs=("support",),
    decks=("freighter",),
    parts=(fleet.Fleet,),
    actions=(DigitalSwap, factories.BuildCube, factories.SwapCubes, Hitch, Unhitch),
    procedures=(Succession,),
    hooks=(
        hooks.BUILDS_FREIGHTER.on(hauling.builds_freighter),
        hooks.PRODUCIBLE.on(hauling.beam_riders_need_a_push_site),
        hooks.MARKET.on(hauling.beam_riders_have_no_market),
        hooks.ACQUIRABLE.on(hauling.only_one_freighter),
        hooks.FREIGHTERS_RELOAD.on(hauling.reload_freighters),
        hooks.LOADABLE.on(hauling.check_load),
        hooks.REMOVABLE.on(hauling.cubes_are_dedicated),
        hooks.HULL.on(hauling.hull_of),
        hooks.THRUST_MODIFIERS.on(hauling.start_bonuses),
        hooks.DRIVE.on(hauling.fit_hull),
        hooks.WHY_CLOSED.on(hauling.explain_range),
        hooks.TERRAIN.on(hauling.assist_themselves),
        hooks.MASS.on(fleet.cube_mass),
        colonization.RAD_HARD.on(fleet.cube_rad_hard),
        hooks.LOOSE_CUBES.on(fleet.count_loose_cubes),
        colonization.CUBE_SPACES.on(fleet.cube_spaces),
        hooks.SCRAPPABLE.on(factories.check_no_colony),
        hooks.SITE_TRADABLE.on(factories.big_cubes_are_not_traded),
        PERMIT.on(factories.colonies_hold_their_factories),
        SETTLE.on(factories.reseat_cubes),
        SETTLE.on(settle_wrecks),
    ),
)
