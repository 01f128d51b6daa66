"""Standing orders for a war: when to intercept, what to shoot at, and how much fuel a fight may burn."""

from collections.abc import Callable

from rules.engine import Reply
from rules.modules.combat.aims import Aim, best_aim, is_worth_firing
from rules.modules.combat.battle import HOLD, Battle
from rules.modules.combat.interception import INTERCEPT, LET_PASS, Interception
from rules.modules.combat.model import CARD, Force, Target
from rules.orders.order import Order
from rules.orders.replies import Asked

WHEN_FAVOURED, BEST, ANYTHING = "favoured", "best", "anything"
INTERCEPTIONS = {INTERCEPT: "intercept", WHEN_FAVOURED: "intercept on good odds", LET_PASS: "let it pass"}
TARGETS = {
    "weapons": "weapons",
    "humans": "humans",
    "buildings": "the factory or colony",
    BEST: "the best shot that is worth its cost",
    ANYTHING: "any shot",
    HOLD: "hold fire",
}

_WANTED: dict[str, Callable[[Target, Force], bool]] = {
    "weapons": lambda target, enemy: any(weapon.source == target.id for weapon in enemy.weapons),
    "humans": lambda target, enemy: target.human,
    "buildings": lambda target, enemy: target.kind != CARD,
}


def intercept(asked: Asked, order: Order) -> Reply | None:
    interception = asked.view.asker(asked.decision)
    assert isinstance(interception, Interception)
    if WHEN_FAVOURED in order.choices:
        return Reply(INTERCEPT if interception.odds(asked.view).favours(asked.seat) else LET_PASS)
    return Reply(INTERCEPT if INTERCEPT in order.choices else LET_PASS)


def pick_target(asked: Asked, order: Order) -> Reply | None:
    """No order launches humans, and a weapon with a fee is always left to the player."""
    battle = asked.view.asker(asked.decision)
    assert isinstance(battle, Battle)
    shots, (own, enemy) = battle.shots(asked.view), battle.forces(asked.view)
    if not shots or (weapon := shots[0].weapon).fee:
        return None
    crewed = any(target.human and target.id in weapon.spent for target in own.targets)
    if battle.must_fire(weapon) or not (crewed or weapon.vent > (order.amount or 0)):
        for wanted in order.choices:
            if aim := best_aim([aim for aim in shots if _suits(aim, wanted, own, enemy)], enemy):
                return Reply(aim.id)
    return Reply(asked.decision.timeout if battle.must_fire(weapon) else HOLD)


def sprint(asked: Asked, order: Order) -> Reply | None:
    battle = asked.view.asker(asked.decision)
    assert isinstance(battle, Battle)
    affordable = [way for way in battle.sprints(asked.view) if way.steps <= (order.amount or 0)]
    return Reply(max(affordable, key=lambda way: way.thrust).id if affordable else HOLD)


def _suits(aim: Aim, wanted: str, own: Force, enemy: Force) -> bool:
    if wanted in _WANTED:
        return any(_WANTED[wanted](target, enemy) for target, _ in aim.tests)
    return wanted == ANYTHING or (wanted == BEST and is_worth_firing(aim, own))
