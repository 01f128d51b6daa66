"""Starting a fight on one's own turn (T, R133)."""

from collections.abc import Iterator
from typing import Self

from msgspec.structs import replace

from rules.components import LEO, Board
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonization.politics import at_war, current_spot
from rules.modules.combat import chase, hooks
from rules.modules.combat.aims import can_hurt
from rules.modules.combat.battle import Battle
from rules.modules.combat.forces import enemies, muster, positions
from rules.modules.combat.model import War
from rules.modules.combat.odds import Odds, odds_of
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import is_craft, launches
from rules.solar.stacks.model import Stack, Stacks
from rules.solar.turn import Turn


def check_hostile(view: View, seat: str, rival: str) -> None:
    if rival == seat or rival not in view.game.seats:
        raise Refusal("Name another player to fight.", "T")
    if rival in enemies(view, seat):
        return
    if at_war(view):
        raise Refusal(f"You are not at war with {seat_name(rival)}.", "T")
    raise Refusal(f"Combat needs the Politics to be at War, and it is at {current_spot(view).name}.", "T")


def check_engagement(view: View, seat: str, rival: str, at: str) -> None:
    """What an attack and an interception both need."""
    check_hostile(view, seat, rival)
    view[Board].space(at)
    place = view[Board].label(at)
    if at == LEO:
        raise Refusal("No combat is allowed in LEO.", "T")
    for side in (seat, rival):
        if at not in positions(view, side):
            raise Refusal(f"{seat_name(side)} has no stack, factory or colony at {place}.", "T")
    hooks.MAY_ENGAGE.check(view, seat, rival, at)
    own, enemy = muster(view, seat, at), muster(view, rival, at)
    if not own.weapons:
        text = f"You have no working raygun, missile or buggy at {place}. Each needs its supports."
        raise Refusal(text, "T1")
    thrusts = chase.free_thrusts(view, at, own, enemy)
    if not can_hurt(own, enemy, thrusts) and not can_hurt(
        own, enemy, chase.flat_out(view, at, seat, thrusts)
    ):
        text = f"Nothing of yours at {place} can hurt {seat_name(rival)}: a roll must beat the rad-hardness,"
        raise Refusal(f"{text} and a buggy needs more net thrust than its target.", "T1")


def check_first_fight(view: View, at: str) -> None:
    if any(space == at for space, _ in view[War].fought):
        raise Refusal(f"There has already been a fight at {view[Board].label(at)} this turn.", "T")


def arrived(view: View, stack: Stack, at: str) -> View:
    """The position as it would be once the stack had flown to this space."""
    moved = replace(stack, at=at, cards=[replace(piece, moved=True) for piece in stack.cards])
    stacks = [moved if (it.owner, it.id) == (stack.owner, stack.id) else it for it in view[Stacks].all]
    return view.supposing(parts={**view.game.parts, Stacks.key: replace(view[Stacks], all=stacks)})


def odds_in_words(odds: Odds, seat: str) -> str:
    own, enemy = odds.sides(seat)
    theirs = f"{seat_name(enemy.seat)} stands to lose {odds.describe_losses(enemy)}"
    return f"{theirs}; {seat_name(seat)} stands to lose {odds.describe_losses(own)}."


def grounding(view: View, seat: str, but: str | None = None) -> list[str]:
    """The warning that an attack ends the turn's moves, if any craft could still make one."""
    idle = [
        stack.name
        for stack in view[Stacks].of(seat)
        if stack.id not in (but, *view[Turn].moved) and is_craft(view, stack) and any(launches(view, stack))
    ]
    return [f"After an attack your {listed(idle)} cannot move this turn."] * bool(
        idle and not view[War].attacked
    )


def attack(table: Table, seat: str, rival: str, at: str, doomed: str | None = None) -> None:
    table[War].attacked = True
    text = f"{seat_name(seat)} attacks {seat_name(rival)} at {table[Board].label(at)}."
    table.announce("attack", seat, text, at=at, victim=rival)
    Battle.begin(table, at, seat, rival, doomed)


def attacks_end_movement(view: View, seat: str, action: Action) -> None:
    if isinstance(action, Fly) and view[War].attacked:
        raise Refusal("You have attacked, and that ends your movement for the turn.", "T")


class Attack(Action, tag="attack", frozen=True):
    """A free action, once in each space."""

    at: str
    enemy: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for enemy in enemies(view, seat):
            held = positions(view, enemy)
            yield from (cls(at, enemy) for at in positions(view, seat) if at in held and at != LEO)

    def odds(self, view: View, seat: str) -> Odds:
        return odds_of(view, self.at, seat, self.enemy)

    def check(self, view: View, seat: str) -> None:
        check_hostile(view, seat, self.enemy)
        check_first_fight(view, self.at)
        check_engagement(view, seat, self.enemy, self.at)

    def warnings(self, view: View, seat: str) -> list[str]:
        odds = odds_in_words(self.odds(view, seat), seat)
        return [f"{seat_name(self.enemy)} fires first. {odds}", *grounding(view, seat)]

    def describe(self, view: View, seat: str) -> str:
        return f"Attack {seat_name(self.enemy)} at {view[Board].label(self.at)}"

    def perform(self, table: Table, seat: str) -> None:
        attack(table, seat, self.enemy, self.at)
