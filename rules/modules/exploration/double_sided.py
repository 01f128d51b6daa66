"""The declaration of Double-Sided Glories and Ventures (W7)."""

from rules.components import Face
from rules.engine import Module, Sheets, View
from rules.modules.colonization import hooks as colonization
from rules.modules.exploration import expeditions, rewards
from rules.modules.glories import hooks as glories
from rules.modules.glories.module import with_glories, with_ventures
from rules.modules.glories.sheets import (
    DOUBLE_SIDED_GLORIES,
    DOUBLE_SIDED_VENTURES,
    ORANGE_VENTURES,
    lay_out,
    other_side,
)
from rules.solar import hooks


def _deal_both_sides(sheets: Sheets) -> Sheets:
    sheets = lay_out(sheets, "glory", [DOUBLE_SIDED_GLORIES])
    return lay_out(sheets, "venture", [DOUBLE_SIDED_VENTURES, ORANGE_VENTURES])


def _reverse_is_reserved(view: View, may_win: bool, seat: str, prize: Face) -> bool:
    return may_win and rewards.holder(view, other_side(prize.card)) in (None, seat)


_BOTH_SIDES = Module(
    name="double-sided",
    title="Double-sided glories and ventures",
    summary="Both sides of each card can be won. They ask more, and bring rewards as well as VP.",
    sections=("W7",),
    needs=("colonization",),
    clashes=("orange-glories",),
    parts=(expeditions.Expeditions, rewards.Rewards),
    procedures=(rewards.Retyping,),
    hooks=(
        hooks.MAY_WIN.on(_reverse_is_reserved),
        glories.TASKS.on(expeditions.add_tasks),
        glories.POSTS.on(expeditions.add_posts),
        hooks.PRIZE_WON.on(expeditions.use_up_bodies),
        hooks.PRIZE_WON.on(rewards.discover),
        glories.TRAITS.on(rewards.discovered_traits),
        hooks.SCIENCE.on(rewards.discovered_science),
        glories.OCEAN_DICE.on(rewards.deep_ocean),
        glories.WORTH_EXPLORING.on(rewards.worth_exploring),
        colonization.SHIELDING.on(rewards.sun_shield),
        colonization.EPIC_ROLL.on(rewards.living_labs),
        hooks.HYDRATION.on(rewards.wetter_oceans),
        colonization.COLONIST_LIMIT.on(rewards.round_hydration_up),
        hooks.INDUSTRIALIZED.on(rewards.offer_retyping),
        hooks.SPECTRAL.on(rewards.changed_type),
        hooks.TERRAIN.on(rewards.longer_seasons),
        colonization.VOTES.on(rewards.diaspora_votes),
        hooks.FUEL.on(rewards.helium_tanks),
        hooks.PUSHES.on(rewards.mass_beam),
        hooks.PRODUCIBLE.on(rewards.farm_products),
    ),
    patch=_deal_both_sides,
)

DOUBLE_SIDED = with_ventures(with_glories(_BOTH_SIDES))
