"""The Combat Module's declaration."""

from rules.engine import CONSENTS, PERMIT, SETTLE, WARNINGS, Module
from rules.modules.combat import domes
from rules.modules.combat.attack import Attack, attacks_end_movement
from rules.modules.combat.battle import Battle
from rules.modules.combat.forces import dig_in
from rules.modules.combat.interception import Interception, hail, warn_of_ambushes
from rules.modules.combat.kamikaze import Dive, Kamikaze
from rules.modules.combat.losses import Capture
from rules.modules.combat.model import Stranded, War
from rules.solar import hooks

COMBAT = Module(
    name="combat",
    title="Combat Module",
    summary="In a war, rayguns, missiles and buggies attack, intercept, and capture factories.",
    sections=("T",),
    needs=("support",),
    parts=(War, Stranded),
    actions=(Attack, Kamikaze),
    procedures=(Battle, Interception, Dive, Capture),
    hooks=(
        hooks.TURN_BEGAN.on(dig_in),
        hooks.LEAVING.on(hail),
        WARNINGS.on(warn_of_ambushes),
        PERMIT.on(attacks_end_movement),
        PERMIT.on(domes.one_dome_to_a_site),
        hooks.SPARE_DOMES.on(domes.count_stranded_domes),
        CONSENTS.on(domes.guard_the_claim),
        SETTLE.on(domes.rehouse_domes),
        hooks.TURN_ENDED.on(domes.abandon_domes),
        hooks.SCORE.on(domes.score_stranded_domes),
    ),
)
