"""What a weapon can be pointed at, the chance of each shot, and the shot that a sensible player takes."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules.engine import seat_name
from rules.engine.wording import listed
from rules.modules.combat.chase import Thrusts
from rules.modules.combat.model import (
    BUGGY,
    CREWED_DEFENCE,
    ENTRENCHMENT,
    MISSILE,
    RAYGUN,
    Force,
    Target,
    Weapon,
    is_ground,
)
from rules.solar.stacks.model import stack_name

ROLLS = {
    1: dict.fromkeys(range(1, 7), 1 / 6),
    2: {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)},
}
"""By the number of dice, the chance of each total."""


class Aim(NamedTuple):
    """One way to fire a weapon: each target that its roll is tried against, with the number to beat."""

    weapon: Weapon
    id: str
    name: str
    tests: tuple[tuple[Target, int], ...]

    @property
    def needs(self) -> int:
        """The least roll that hits anything."""
        return min(number for _, number in self.tests) + 1

    @property
    def chance(self) -> float:
        return self._chance_to_beat(self.needs - 1)

    @property
    def gain(self) -> float:
        return sum(target.worth * self._chance_to_beat(number) for target, number in self.tests)

    def hits(self, roll: int) -> list[Target]:
        return [target for target, number in self.tests if roll > number]

    def _chance_to_beat(self, number: int) -> float:
        return sum(chance for total, chance in ROLLS[self.weapon.dice].items() if total > number)


def aims(weapon: Weapon, enemy: Force, thrusts: Thrusts) -> list[Aim]:
    """Only those that some roll would make good."""
    exposed = [target for target in enemy.targets if weapon.platform not in target.proof]
    if weapon.platform == RAYGUN:
        found = [Aim(weapon, each.id, each.name, ((each, _hardness(each)),)) for each in exposed]
    elif weapon.platform == MISSILE:
        found = list(_salvoes(weapon, exposed))
    else:
        found = list(_boardings(weapon, exposed, enemy, thrusts))
    return [aim for aim in found if aim.chance]


def can_hurt(force: Force, enemy: Force, thrusts: Thrusts) -> bool:
    return any(aims(weapon, enemy, thrusts) for weapon in force.weapons)


def best_aim(among: Sequence[Aim], enemy: Force) -> Aim | None:
    """A raygun goes for the weapon likeliest to die; anything else for the most damage."""
    armed = {weapon.source for weapon in enemy.weapons}

    def merit(aim: Aim) -> tuple[float, float]:
        return aim.chance * (aim.weapon.platform == RAYGUN and aim.id in armed), aim.gain

    return max(among, key=merit, default=None)


def is_worth_firing(aim: Aim, own: Force) -> bool:
    """A missile must expect to destroy more than it costs, and never spends humans."""
    spent = [target for target in own.targets if target.id in aim.weapon.spent]
    cost = sum(target.worth for target in spent) + aim.weapon.fee
    return not any(target.human for target in spent) and aim.gain > cost


def _hardness(target: Target) -> int:
    return target.rad_hard + ENTRENCHMENT * target.entrenched


def _salvoes(weapon: Weapon, exposed: list[Target]) -> Iterator[Aim]:
    """One stack, along with whatever of that enemy's is built on the site (R136)."""
    buildings = [target for target in exposed if is_ground(target.group)]
    groups = dict.fromkeys(target.group for target in exposed)
    stacks = [group for group in groups if not is_ground(group)]
    for group in stacks if stacks and weapon.spreads else groups:
        owner, stack = group.split()
        cards = [target for target in exposed if target.group == group and target not in buildings]
        built = buildings if weapon.spreads or not cards else []
        names = [f"{seat_name(owner)}'s {stack_name(stack)}"] if cards else []
        name = listed([*names, *dict.fromkeys(target.name for target in built)])
        yield Aim(weapon, group, name, tuple((each, _hardness(each)) for each in (*cards, *built)))


def _boardings(weapon: Weapon, exposed: list[Target], enemy: Force, thrusts: Thrusts) -> Iterator[Aim]:
    standing = {target.id for target in enemy.targets if BUGGY not in target.proof}
    crewed = any(target.human for target in enemy.targets)
    for target in exposed:
        if thrusts.get(weapon.group, 0) > thrusts.get(target.group, 0) and standing.isdisjoint(target.behind):
            yield Aim(
                weapon, target.id, target.name, ((target, CREWED_DEFENCE if crewed else target.defence),)
            )
