"""The next lesson, read from the position alone, so that any order of play or undo is followed."""

from typing import NamedTuple

from bot.tutorial import lessons
from bot.tutorial.lessons import CREW, PUPIL, ROBONAUT, SITE, STEAMER, Lesson
from rules.components import LEO, Cards
from rules.engine import Refusal, View, check
from rules.planning import Trip, advise
from rules.solar.operations.boost import Boost
from rules.solar.operations.income import Income
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import ROCKET, Stack, Stacks
from rules.solar.turn import check_unmoved


class Progress(NamedTuple):
    """With no `lesson`, the pupil has strayed to where the mission cannot be picked up."""

    chapter: int
    lesson: Lesson | None


def has_factory(view: View) -> bool:
    return bool(view[Claims].factories(PUPIL))


def progress(view: View) -> Progress:
    chapter, lesson = _next(view)
    if view.game.result:
        return Progress(chapter, None)
    if view.blocking:
        return Progress(chapter, lessons.ANSWER)
    if lesson and _is_spent(view, lesson.uses):
        lesson = lessons.end_turn(lesson.uses)
    return Progress(chapter, lesson)


def _next(view: View) -> Progress:
    if SITE not in view[Claims].of(PUPIL):
        if _place(view, ROBONAUT) == SITE:
            return Progress(0, lessons.PROSPECT)
        return Progress(0, _deliver(view, [CREW, STEAMER, ROBONAUT], lessons.FIRST_TANKS))
    if _place(view, ROBONAUT) != SITE:
        return Progress(1, None)
    owned = [*(piece.card for _, piece in cargo.in_play(view, PUPIL)), *view.game.hands[PUPIL]]
    refinery = next((card for card in owned if view[Cards][card].kind == "refinery"), None)
    if refinery and _place(view, refinery) == SITE:
        return Progress(2, lessons.INDUSTRIALIZE)
    rocket = view[Stacks].get(PUPIL, ROCKET)
    if rocket and rocket.at != LEO and not (refinery and rocket.piece(refinery)):
        return Progress(1, _go_home(view, rocket))
    return Progress(2, _deliver(view, [CREW, refinery]) if refinery else lessons.RESEARCH)


def _deliver(view: View, cards: list[str], first_tanks: int = 0) -> Lesson | None:
    """Get these cards to Luna: boost, assemble, fuel and fly."""
    rocket = view[Stacks].get(PUPIL, ROCKET)
    if ashore := [card for card in cards if not (rocket and rocket.piece(card))]:
        return None if rocket and rocket.at != LEO else _gather(view, ashore)
    assert rocket
    shortfall = advise(view, rocket, Trip(SITE)).shortfall
    if shortfall is None:
        return lessons.SET_OUT if rocket.at == LEO else lessons.LAND
    if rocket.at != LEO or shortfall.kind != "tanks":
        return None
    tanks = max(shortfall.amount, 0 if cargo.fuel_steps(view, rocket) else first_tanks)
    return lessons.INCOME if check(view, PUPIL, LoadFuel(tanks)) else lessons.load(tanks)


def _gather(view: View, cards: list[str]) -> Lesson | None:
    in_hand = tuple(card for card in cards if card in view.game.hands[PUPIL])
    if any(_place(view, card) != LEO for card in cards if card not in in_hand):
        return None
    names = ", ".join("crew" if card == CREW else view[Cards][card].front.name for card in in_hand or cards)
    if not in_hand:
        return lessons.assemble(names)
    return (
        lessons.boost(names) if Boost(in_hand).cost(view, PUPIL) <= view.game.wts[PUPIL] else lessons.INCOME
    )


def _go_home(view: View, rocket: Stack) -> Lesson | None:
    if rocket.piece(ROBONAUT):
        return lessons.UNLOAD if cargo.fuel_steps(view, rocket) >= lessons.STEPS_TO_LEAVE else lessons.REFUEL
    if advise(view, rocket, Trip(LEO)).plans:
        return lessons.COME_HOME
    return lessons.REFUEL if rocket.at == SITE and rocket.piece(CREW) and len(rocket.cards) == 1 else None


def _place(view: View, card: str) -> str | None:
    stack = view[Stacks].holding(card)
    return stack.at if stack else None


def _is_spent(view: View, allowance: str) -> bool:
    if allowance == "move":
        try:
            check_unmoved(view, view[Stacks].need(PUPIL, ROCKET))
        except Refusal:
            return True
    return allowance == "operation" and check(view, PUPIL, Income()) is not None
