"""Both editions' Alien Invasion."""

from rules.engine import PERMIT, PROCEDURE, SETTLE, WARNINGS, Module
from rules.modules.alien_invasion import crewless, economy, research, titans, victory
from rules.modules.classic.shelf import CLASSIC_GAME, CLASSIC_SHELF
from rules.modules.classic_combat.shelf import CLASSIC_COMBAT_SHELF
from rules.modules.colonization import politics
from rules.modules.combat import domes
from rules.modules.combat import hooks as combat
from rules.modules.combat.module import COMBAT
from rules.modules.house_rules import LANDER_ASSIST, SLOW_EXPLOITATION
from rules.modules.shelves import Preset, Shelf, names
from rules.modules.standard import COLONIZATION_GAME
from rules.solar import achievements, hooks, scoring
from rules.solar.ending import no_factory_limit

_IN_BOTH_EDITIONS = (
    hooks.DEPOT.on(titans.depot_at_titan),
    hooks.BOOST_POINTS.on(titans.boost_from_titan),
    hooks.BOOSTS_TO_LEO.on(titans.only_humans_reach_leo),
    hooks.SIDE_UP.on(titans.black_side_up),
    hooks.FELON.on(titans.everyone_is_a_felon),
    combat.HOSTILE.on(titans.always_hostile),
    hooks.AUCTION_PAYEE.on(research.pay_the_pool),
    PERMIT.on(victory.bar_factories),
    WARNINGS.on(victory.warn_of_the_end),
    hooks.ENTERED.on(victory.end_on_arrival),
    hooks.FACTORIES_TO_END.on(no_factory_limit),
    hooks.SCORE.on(victory.score_bases),
    hooks.GOALS.on(victory.invasion_goal),
)
_USUAL_SCORES = (
    hooks.SCORE.on(scoring.score_pieces),
    hooks.SCORE.on(achievements.score_achievements),
    hooks.SCORE.on(politics.score_power),
    hooks.SCORE.on(domes.score_stranded_domes),
)

ALIEN_INVASION = Module(
    name="alien-invasion",
    title="Alien Invasion",
    summary="Red is an alien race on Titan, with black cards from the start. The war never stops.",
    sections=("V6",),
    needs=(COMBAT.name,),
    parts=(economy.Builders,),
    hooks=(
        *_IN_BOTH_EDITIONS,
        PROCEDURE.on(research.seal_the_bids),
        PERMIT.on(research.no_opening_bid),
        hooks.PRODUCT_PRICE.on(economy.titanic_price),
        hooks.EXPLOITS.on(economy.titans_spare_the_track),
        SETTLE.on(economy.note_builders),
    ),
    repeals=_USUAL_SCORES,
    patch=economy.lend_the_crew,
)

CLASSIC_ALIEN_INVASION = Module(
    name="classic-alien-invasion",
    title="Classic Alien Invasion",
    summary="The first edition's: Red is a crewless alien race on Titan, and auctions are open.",
    sections=("8.7B",),
    needs=(COMBAT.name,),
    parts=(crewless.BoxedCrew,),
    hooks=(
        *_IN_BOTH_EDITIONS,
        PROCEDURE.on(research.open_the_bids),
        hooks.TABLE_LAID.on(crewless.box_the_crew),
        hooks.PRIVILEGES.on(crewless.no_faction_privilege),
    ),
    repeals=(
        *_USUAL_SCORES,
        *(
            binding
            for module in (*CLASSIC_SHELF.fixed, *CLASSIC_COMBAT_SHELF.options)
            for binding in module.hooks
            if binding.hook is hooks.SCORE
        ),
    ),
    patch=crewless.name_the_titans,
)


def _preset(
    module: Module, base: tuple[str, ...], options: tuple[str, ...], bars: str | None = None
) -> Preset:
    modules = (*base, module.name)
    return Preset(
        module.name,
        module.title,
        module.summary,
        modules,
        options,
        3,
        3,
        needs_colour=titans.ALIEN,
        bars_colour=bars,
    )


_HOUSE_RULES = names(SLOW_EXPLOITATION, LANDER_ASSIST)

ALIEN_INVASION_SHELF = Shelf(
    "Alien Invasion",
    fixed=(ALIEN_INVASION, CLASSIC_ALIEN_INVASION),
    presets=(
        _preset(
            ALIEN_INVASION,
            (*COLONIZATION_GAME, COMBAT.name),
            ("colonist", "gw-thruster", "piracy", *_HOUSE_RULES),
            bars=economy.LENT_COLOUR,
        ),
        _preset(CLASSIC_ALIEN_INVASION, CLASSIC_GAME, _HOUSE_RULES),
    ),
)
