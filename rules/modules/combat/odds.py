"""The odds of a whole fight, worked out exactly for two sides that each take their best shots."""

from collections import defaultdict
from typing import NamedTuple

from rules.engine import View
from rules.engine.wording import listed
from rules.modules.combat.aims import ROLLS, aims, best_aim, is_worth_firing
from rules.modules.combat.chase import Thrusts, free_thrusts
from rules.modules.combat.forces import muster
from rules.modules.combat.model import BUGGY, PLATFORMS, Force, Target, Weapon

Outcomes = dict[frozenset[str], float]
"""The chance of each set of losses."""

_CLEAR_MARGIN = 2
_MOST_NAMED = 5


class Odds(NamedTuple):
    """`chances` gives, by id, each target's chance of being destroyed, spent or captured."""

    attacker: Force
    defender: Force
    thrusts: Thrusts
    chances: dict[str, float]

    def sides(self, seat: str) -> tuple[Force, Force]:
        """The seat's own force, and then its enemy's."""
        return (
            (self.attacker, self.defender) if seat == self.attacker.seat else (self.defender, self.attacker)
        )

    def losses(self, force: Force) -> list[tuple[Target, float]]:
        """Likeliest first."""
        at_risk = [(target, self.chances[target.id]) for target in force.targets if target.id in self.chances]
        return sorted(at_risk, key=lambda loss: -loss[1])

    def describe_losses(self, force: Force) -> str:
        losses = [f"{target.name} ({chance:.0%})" for target, chance in self.losses(force)]
        more = [f"{len(losses) - _MOST_NAMED} more"] * (len(losses) > _MOST_NAMED)
        return listed([*losses[:_MOST_NAMED], *more])

    def favours(self, seat: str) -> bool:
        """Whether the seat can expect to do clearly more harm than it suffers."""
        own, theirs = (sum(t.worth * chance for t, chance in self.losses(side)) for side in self.sides(seat))
        return theirs >= _CLEAR_MARGIN * own + 1


def odds_of(view: View, at: str, attacker: str, defender: str, doomed: str | None = None) -> Odds:
    """Nobody is taken to spend fuel on thrust. `doomed` is the group of a kamikaze."""
    attacking, defending = muster(view, attacker, at), muster(view, defender, at)
    thrusts = free_thrusts(view, at, attacking, defending)
    outcomes: Outcomes = {frozenset(): 1.0}
    for platform in PLATFORMS:
        if platform == BUGGY:
            outcomes = _losing(outcomes, {t.id for t in attacking.targets if t.group == doomed})
        for own, enemy in ((defending, attacking), (attacking, defending)):
            for weapon in (weapon for weapon in own.weapons if weapon.platform == platform):
                outcomes = _after_shot(outcomes, weapon, own, enemy, thrusts, weapon.group == doomed)
    chances: dict[str, float] = defaultdict(float)
    for lost, chance in outcomes.items():
        for target in lost:
            chances[target] += chance
    return Odds(attacking, defending, thrusts, dict(chances))


def _after_shot(
    before: Outcomes, weapon: Weapon, own: Force, enemy: Force, thrusts: Thrusts, must_fire: bool
) -> Outcomes:
    after: Outcomes = defaultdict(float)
    for lost, chance in before.items():
        left = enemy.without(lost)
        aim = best_aim(aims(weapon, left, thrusts), left) if weapon in own.without(lost).weapons else None
        if aim is None or not (must_fire or is_worth_firing(aim, own)):
            after[lost] += chance
            continue
        for roll, likelihood in ROLLS[weapon.dice].items():
            after[lost.union(weapon.spent, (target.id for target in aim.hits(roll)))] += chance * likelihood
    return after


def _losing(before: Outcomes, also: set[str]) -> Outcomes:
    after: Outcomes = defaultdict(float)
    for lost, chance in before.items():
        after[lost | also] += chance
    return after
