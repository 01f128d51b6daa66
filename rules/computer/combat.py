"""Fighting: always shooting back, and starting a fight only on clearly good odds."""

from collections.abc import Iterator

from rules.computer.policy import Policy, Stage
from rules.engine import Action, Decision, Reply, View, check
from rules.modules.combat.aims import best_aim, is_worth_firing
from rules.modules.combat.attack import Attack
from rules.modules.combat.battle import CHASE, HOLD, Battle
from rules.modules.combat.interception import INTERCEPT, Interception
from rules.modules.combat.kamikaze import Kamikaze
from rules.modules.combat.model import PLATFORMS
from rules.solar.stacks import cargo
from rules.solar.stacks.model import MAX_OUTPOSTS, Stacks
from rules.solar.stacks.scrap import Decommission

_MOST_STEPS_FOR_A_CHASE = 2


def attack(view: View, seat: str) -> Iterator[Action]:
    """Heard last, since an attack ends the turn's moves. No humans are ever sent to crash."""
    dives = Kamikaze.candidates(view, seat)
    uncrewed = (dive for dive in dives if not cargo.humans(view, view[Stacks].need(seat, dive.craft)))
    fights: list[Attack | Kamikaze] = [*Attack.candidates(view, seat), *uncrewed]
    return (it for it in fights if not check(view, seat, it) and it.odds(view, seat).favours(seat))


def lifts_a_siege(view: View, seat: str, action: Action) -> bool:
    """Cards that look idle are not, while they have the better of an enemy beside them."""
    if not isinstance(action, Decommission) or len(view[Stacks].outposts(seat)) > MAX_OUTPOSTS:
        return False
    places = {cargo.locate(view, card)[0].at for card in action.cards}
    return any(it.at in places and it.odds(view, seat).favours(seat) for it in Attack.candidates(view, seat))


def intercept(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    interception = view.asker(decision)
    if isinstance(interception, Interception) and interception.odds(view).favours(seat):
        yield Reply(INTERCEPT)


def shoot(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    if isinstance(battle := view.asker(decision), Battle):
        own, enemy = battle.forces(view)
        if (aim := best_aim(battle.shots(view), enemy)) and is_worth_firing(aim, own):
            yield Reply(aim.id)
        yield Reply(HOLD)


def sprint(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    if isinstance(battle := view.asker(decision), Battle):
        cheap = [way for way in battle.sprints(view) if way.steps <= _MOST_STEPS_FOR_A_CHASE]
        yield from (Reply(way.id) for way in sorted(cheap, key=lambda way: -way.thrust))


COMBAT_POLICY = Policy(
    advisers=((Stage.CLOSE, attack),),
    answers={INTERCEPT: intercept, CHASE: sprint, **dict.fromkeys(PLATFORMS, shoot)},
    objections=(lifts_a_siege,),
)
