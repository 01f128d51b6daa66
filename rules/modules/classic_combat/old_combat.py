"""The first edition's limits on fighting, and its plainer weapons (6.2A, 8.3F, 8.4)."""

from rules.engine import Module, Refusal, View
from rules.modules.combat import hooks
from rules.modules.combat.forces import has_missile_shield
from rules.modules.combat.model import CARD, MISSILE, RAYGUN, Force, Target, War, Weapon, group_of
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Stacks

_HEAVY_GUN = "mass-driver"
"""The card whose sides are the Mass Driver and the MPD T-Wave."""


def _may_engage(view: View, seat: str, rival: str, at: str) -> None:
    if seat == view.game.active and view[War].attacked:
        raise Refusal("The first edition allows one attack a turn, and you have made it.", "6.2A")
    only_freighters = all(stack.kind == FREIGHTER for stack in view[Stacks].at(at, seat))
    if only_freighters and at not in view[Claims].factories(seat):
        raise Refusal("A freighter never starts a fight.", "8.3F")


def _rearm(view: View, force: Force, at: str) -> Force:
    """A crew in the freighter stack is in a rescue pod."""
    stacks = view[Stacks].at(at)
    shielded = [group_of(stack) for stack in stacks if has_missile_shield(view, stack)]
    podded = [
        piece.card
        for stack in stacks
        for piece in stack.cards
        if stack.kind == FREIGHTER and cargo.face_of(view, piece).kind == "crew"
    ]

    def old_target(target: Target) -> Target:
        return target._replace(
            entrenched=False,
            rad_hard=0 if target.id in podded else target.rad_hard,
            proof=(*target.proof, MISSILE) if target.group in shielded else target.proof,
        )

    cards = [target.id for target in force.targets if target.kind == CARD]
    weapons = [
        _old_weapon(weapon)
        for weapon in force.weapons
        if weapon.source not in podded and (weapon.source not in cards or _was_a_weapon(view, weapon))
    ]
    return force._replace(weapons=tuple(weapons), targets=tuple(map(old_target, force.targets)))


def _was_a_weapon(view: View, weapon: Weapon) -> bool:
    face = cargo.face_of(view, cargo.locate(view, weapon.source)[1])
    return not face.jons_law or bool(face.platforms) or weapon.source == _HEAVY_GUN


def _old_weapon(weapon: Weapon) -> Weapon:
    if weapon.platform == RAYGUN:
        return weapon._replace(dice=2 if weapon.source == _HEAVY_GUN else 1)
    return weapon._replace(spent=weapon.spent[:1], spreads=False)


OLD_COMBAT = Module(
    name="old-combat",
    title="First-edition combat",
    summary="One attack a turn, no entrenchment, fewer 2d6 rayguns, and a missile spares its supports.",
    sections=("8.4",),
    needs=("combat",),
    hooks=(hooks.MAY_ENGAGE.on(_may_engage), hooks.FORCE.on(_rearm)),
)
