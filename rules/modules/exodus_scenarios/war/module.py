"""The declarations of the two wars."""

from rules.engine import SETTLE, WARNINGS, Module
from rules.modules.combat.hooks import HOSTILE
from rules.modules.contracts.hooks import ENEMIES, OPEN_DECKS
from rules.modules.endgame.hooks import FUTURE_ACHIEVED
from rules.modules.exodus_scenarios.war import blocs, course, outbreak, union
from rules.modules.isobank.hooks import MAY_FLEE
from rules.modules.spaceborn.hooks import QUEUE_BANS
from rules.solar import hooks

WAR_OF_BLOCS = Module(
    name="blocs",
    title="Blocs",
    summary="Each new factory risks a war between Loyalists and Independence, and the losers may flee.",
    sections=("4F",),
    needs=("exodus", "combat"),
    clashes=("four-cycles", "no-politics"),
    parts=(blocs.Conflict,),
    actions=(course.Defect,),
    procedures=(outbreak.Outbreak,),
    hooks=(
        hooks.INDUSTRIALIZED.on(outbreak.roll_for_war),
        WARNINGS.on(outbreak.warn_of_the_risk),
        SETTLE.on(course.follow_the_politics),
        HOSTILE.on(blocs.spare_allies),
        ENEMIES.on(blocs.spare_allies),
        MAY_FLEE.on(course.may_flee),
        OPEN_DECKS.on(course.imperial_contracts),
    ),
)

CONVENTIONAL_WAR = Module(
    name="exodus-war",
    title="Exodus Conventional War",
    summary="Exodus with combat: new factories may set White, Purple and Red against Green and Orange.",
    sections=("4F1",),
    needs=("blocs",),
    clashes=("union-war",),
    hooks=(blocs.ALLEGIANCES.on(blocs.someone_secedes),),
)

UNION_WAR = Module(
    name="union-war",
    title="Exodus Union War",
    summary="Exodus with combat: spaceborn and robots rise, and your colonists decide your side.",
    sections=("4F2",),
    needs=("blocs", "spaceborn"),
    clashes=("exodus-war",),
    parts=(union.Shortage,),
    hooks=(
        blocs.ALLEGIANCES.on(union.by_colonists),
        SETTLE.on(union.watch_the_queues),
        FUTURE_ACHIEVED.on(union.uplift),
        hooks.TURN_ENDED.on(union.desert),
        WARNINGS.on(union.warn_of_desertion),
        QUEUE_BANS.on(union.ban_the_enemy_queue),
        blocs.WAR_WON.on(union.settle_the_question),
    ),
)
