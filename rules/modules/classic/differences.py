"""The Expansion's differences from Colonization, apart from those in combat."""

from rules.modules.classic import components, elections, events, flight, government, supports, triangles

DIFFERENCES = (
    components.SMALL_DECKS,
    components.RANDOM_BUSTS,
    government.LEAN_ECONOMY,
    government.OLD_POLICIES,
    government.KEEP_PRIVILEGES,
    government.SPOT_VP,
    triangles.BURN_EVENTS,
    events.NO_INSPIRATION,
    events.OWN_GLITCH,
    events.PAD_AND_CUTS,
    events.FLARE_SHELTER,
    elections.OPEN_ELECTION,
    flight.HARDY_SAILS,
    flight.COMET_ENTRY,
    flight.SCRAP_JETTISON,
    flight.DIRT_IS_WATER,
    flight.SAFE_SCOOP,
    supports.REACTOR_THRUST,
    supports.BRITTLE_RADIATORS,
)
