"""The rules that any module takes on when it puts orange glories, or ventures for sale, in play."""

from dataclasses import replace

from rules.engine import SETTLE, WARNINGS, Module
from rules.modules.glories import deeds, deploying, exploring, goals, ventures
from rules.modules.glories.sheets import add_orange_glories
from rules.solar import hooks


def with_glories(module: Module) -> Module:
    return replace(
        module,
        parts=(deeds.Deeds, *module.parts),
        actions=(exploring.SearchForLife, exploring.SoundOcean, deploying.Deploy, *module.actions),
        hooks=(
            hooks.ENTERED.on(deeds.record_landing),
            hooks.DECOMMISSIONED.on(deeds.debrief),
            hooks.BUILT_FROM.on(deploying.count_factory_parts),
            WARNINGS.on(deploying.warn_of_waste),
            SETTLE.on(deeds.watch_humans),
            SETTLE.on(goals.award_glories),
            *module.hooks,
        ),
    )


def with_ventures(module: Module) -> Module:
    return replace(
        module,
        parts=(ventures.Ledger, *module.parts),
        actions=(ventures.BuyVenture, *module.actions),
        hooks=(
            hooks.OPERATED.on(ventures.log_operation),
            hooks.TURN_ENDED.on(ventures.pay_profits),
            hooks.JOINED_SPACES.on(ventures.elevators),
            *module.hooks,
        ),
    )


ORANGE_GLORIES = with_glories(
    Module(
        name="orange-glories",
        title="Orange glories",
        summary="The glories' orange sides are in play beside the yellow ones.",
        sections=("I",),
        needs=("colonization",),
        patch=add_orange_glories,
    )
)
