"""The Bernal Module's declaration."""

from rules.engine import SETTLE, WARNINGS, Module
from rules.modules.bernal import boosting, privileges, promotion, shelter, stations
from rules.modules.bernal.warnings import warn
from rules.modules.colonization import hooks as colonization
from rules.solar import hooks

BERNAL_MODULE = Module(
    name="bernal",
    title="Bernal Module",
    summary="Each faction has a space station: a higher home orbit that can fly out to a factory.",
    sections=("Q",),
    needs=("support",),
    parts=(promotion.Beams,),
    actions=(promotion.PromoteBernal, boosting.BoostErsatz, promotion.AskBeam, promotion.RevokeBeam),
    hooks=(
        hooks.EXTRA_CARDS.on(lambda view: map(stations.bernal_card, view.game.seats)),
        hooks.TABLE_LAID.on(stations.launch_stations),
        hooks.DEPOT.on(stations.depot_at_home),
        hooks.PRIVILEGES.on(stations.privilege_needs_a_home),
        hooks.BOOST_POINTS.on(stations.boost_points),
        hooks.BOOSTED.on(boosting.boost_through_belts),
        WARNINGS.on(boosting.warn_of_belts),
        WARNINGS.on(warn),
        hooks.FACTORIES_IN_REACH.on(stations.dirtside_factories),
        hooks.DELIVERY_POINTS.on(stations.delivery_points),
        colonization.LABS.on(stations.labs),
        colonization.PORTS.on(stations.ports),
        colonization.WORKSHOPS.on(stations.workshops),
        colonization.COLONIST_LIMIT.on(stations.colonist_limit),
        hooks.SCORE.on(stations.score_stations),
        hooks.SUNLIGHT_ENDS.on(promotion.sunlight_ends),
        colonization.ALWAYS_RUNNING.on(promotion.promoted_hull),
        hooks.ENTERED.on(promotion.demote_on_entering),
        SETTLE.on(promotion.demote_failing),
        hooks.REMOVABLE.on(shelter.stays_in_its_stack),
        hooks.SCRAPPABLE.on(shelter.cannot_be_scrapped),
        hooks.REMAINS.on(shelter.survives_demoted),
        colonization.SHELTERED.on(shelter.shelters),
        colonization.PAD_SPACES.on(shelter.debris_spaces),
        hooks.TERRAIN.on(shelter.keep_off_landers),
        hooks.WHY_CLOSED.on(shelter.explain_closure),
        colonization.OPERATORS.on(privileges.skilled_residents),
        hooks.DRIVE.on(privileges.antimatter_pivot),
        colonization.ABOVE_POLICY.on(privileges.diplomatic_immunity),
        hooks.MARKET.on(privileges.bernal_market),
    ),
)
