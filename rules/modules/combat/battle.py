"""One fight, shot by shot, in the order of T1 (R135)."""

from collections.abc import Callable
from typing import ClassVar

from rules.components import Board
from rules.engine import Choice, Decision, Procedure, Table, View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.modules.combat import chase, fuel
from rules.modules.combat.aims import Aim, aims, best_aim
from rules.modules.combat.chase import Jettison, Sprint
from rules.modules.combat.forces import muster
from rules.modules.combat.model import BUGGY, MISSILE, RAYGUN, Force, War, Weapon, group_of
from rules.modules.combat.shots import describe_aim, describe_weapon, shoot
from rules.solar.stacks import cargo
from rules.solar.stacks.model import OUTPOST, Stack, Stacks

HOLD, CHASE = "hold", "chase"
_CRASH = "crash"
_RULES = {RAYGUN: "T2", MISSILE: "T3", BUGGY: "T4"}


class Battle(Procedure, tag="battle"):
    """`rounds` are those still to come, each a platform or other step and the seat that takes it.

    `done` lists the weapons that have had their chance, and `doomed` is the group of a kamikaze.
    `thrusts` are fixed once the missiles have flown. `mustered` names what each side began with.
    """

    committed: ClassVar[bool] = True

    at: str
    attacker: str
    defender: str
    rounds: list[tuple[str, str]]
    mustered: dict[str, dict[str, str]]
    doomed: str | None = None
    done: list[str] = []
    thrusts: dict[str, int] = {}

    @classmethod
    def begin(cls, table: Table, at: str, attacker: str, defender: str, doomed: str | None = None) -> None:
        sides = (defender, attacker)
        rounds = [(platform, seat) for platform in (RAYGUN, MISSILE) for seat in sides]
        rounds += [(_CRASH, attacker), *((CHASE, seat) for seat in table.game.seats if seat in sides)]
        rounds += [(BUGGY, seat) for seat in sides]
        mustered = {seat: {it.id: it.name for it in muster(table, seat, at).targets} for seat in sides}
        table[War].fought.append((at, defender))
        table.push(
            cls(at=at, attacker=attacker, defender=defender, rounds=rounds, mustered=mustered, doomed=doomed)
        )

    def advance(self, table: Table) -> None:
        if not self.rounds:
            self._conclude(table)
        elif self.rounds[0][0] == _CRASH:
            self._crash(table)
        elif self.rounds[0][0] == CHASE:
            self._offer_sprints(table)
        elif shots := self.shots(table):
            self._offer_shots(table, shots)
        else:
            self.rounds.pop(0)

    def answered(self, table: Table, decision: Decision) -> None:
        """A choice that has lapsed, as when its target was banked meanwhile, is simply asked again."""
        choice = decision.reply.choice
        if decision.kind == CHASE:
            if choice == HOLD:
                self.rounds.pop(0)
            elif sprint := next((way for way in self.sprints(table) if way.id == choice), None):
                self._sprint(table, sprint)
            elif jettison := next((way for way in self.jettisons(table) if way.id == choice), None):
                self._jettison(table, jettison)
        elif choice == HOLD:
            self.done.append(decision.about["weapon"])
        elif aim := next((aim for aim in self.shots(table) if aim.id == choice), None):
            self._fire(table, aim)

    def forces(self, view: View) -> tuple[Force, Force]:
        """That of the seat whose round it is, and then its enemy's."""
        seat = self.rounds[0][1]
        return muster(view, seat, self.at), muster(view, self._enemy_of(seat), self.at)

    def shots(self, view: View) -> list[Aim]:
        """The ways to fire the next weapon of this round."""
        own, enemy = self.forces(view)
        ready = (w for w in own.weapons if w.platform == self.rounds[0][0] and w.id not in self.done)
        return next(filter(None, (aims(weapon, enemy, self.thrusts) for weapon in ready)), [])

    def sprints(self, view: View) -> list[Sprint]:
        """The fuel worth spending on thrust in this round. Whoever goes second knows the first's choice."""
        ways = chase.sprints(view, self.at, self.rounds[0][1], self.thrusts) if self.thrusts else []
        helps = self._helps(view)
        return [way for way in ways if helps(way.stack, way.thrust)]

    def jettisons(self, view: View) -> list[Jettison]:
        """The cargo worth leaving behind in this round, card by card."""
        ways = chase.jettisons(view, self.at, self.rounds[0][1], self.thrusts) if self.thrusts else []
        helps = self._helps(view)
        return [way for way in ways if helps(way.stack, way.most)]

    def must_fire(self, weapon: Weapon) -> bool:
        return weapon.platform == MISSILE and weapon.group == self.doomed and not weapon.fee

    def _helps(self, view: View) -> Callable[[Stack, int], bool]:
        """Whether a stack that has yet to spend its fuel could gain anything from a thrust."""
        (own, enemy), enemy_best = self.forces(view), self.thrusts
        if (CHASE, enemy.seat) in self.rounds:
            enemy_best = chase.flat_out(view, self.at, enemy.seat, self.thrusts)
        return lambda stack, thrust: (
            group_of(stack) not in self.done
            and chase.matters(group_of(stack), thrust, own, enemy, self.thrusts, enemy_best)
        )

    def _enemy_of(self, seat: str) -> str:
        return self.defender if seat == self.attacker else self.attacker

    def _offer_shots(self, table: Table, shots: list[Aim]) -> None:
        (own, enemy), weapon = self.forces(table), shots[0].weapon
        best, is_free = best_aim(shots, enemy), not (weapon.vent or weapon.fee)
        assert best is not None
        if weapon.platform == BUGGY and is_free and len(shots) == 1:
            self._fire(table, best)
            return
        shots = sorted(shots, key=lambda aim: (aim is not best, -aim.gain))
        choices = [Choice(aim.id, sentence(describe_aim(aim)), cost=weapon.fee) for aim in shots]
        unprompted = self.must_fire(weapon) or (weapon.platform == RAYGUN and is_free)
        prompt = f"At {table[Board].label(self.at)}, {seat_name(own.seat)} may use {describe_weapon(weapon)}."
        table.ask(
            self,
            Decision(
                kind=weapon.platform,
                seats=[own.seat],
                prompt=f"{prompt}{_price(weapon, own)} Which target?",
                rule=_RULES[weapon.platform],
                choices=choices if self.must_fire(weapon) else [*choices, Choice(HOLD, "Hold fire")],
                timeout=best.id if unprompted else HOLD,
                about={"weapon": weapon.id, "at": self.at, "asker": enemy.seat},
            ),
        )

    def _fire(self, table: Table, aim: Aim) -> None:
        seat = self.rounds[0][1]
        self.done.append(aim.weapon.id)
        shoot(table, seat, self._enemy_of(seat), self.at, aim)

    def _crash(self, table: Table) -> None:
        for stack in table[Stacks].at(self.at, self.attacker):
            if group_of(stack) == self.doomed:
                text = f"{stack.title} crashes, with {cargo.names_of(table, stack.cards)}."
                table.announce("wrecked", stack.owner, text, craft=stack.id, at=self.at)
                cargo.destroy(table, stack)
        self.thrusts = chase.free_thrusts(table, self.at, *self.forces(table))
        self.rounds.pop(0)

    def _offer_sprints(self, table: Table) -> None:
        sprints, jettisons = self.sprints(table), self.jettisons(table)
        if not (sprints or jettisons):
            self.rounds.pop(0)
            return
        seat = self.rounds[0][1]
        present = [
            f"{stack.title} has {self.thrusts.get(group_of(stack), 0)}"
            for stack in table[Stacks].at(self.at)
            if stack.owner in self.mustered
        ]
        choices = [
            Choice(way.id, f"{sentence(way.stack.name)} to thrust {way.thrust}: {count(way.steps, 'step')}")
            for way in sprints
        ]
        choices += [
            Choice(way.id, f"Jettison {cargo.names_of(table, [way.piece])}: thrust {way.thrust}")
            for way in jettisons
        ]
        means = "jettison cargo or spend fuel" if jettisons else "spend fuel"
        note = " Cargo goes first, a card at a time, and stays here as an outpost." * bool(jettisons)
        prompt = f"A buggy needs more net thrust than its target. {listed(present)}."
        table.ask(
            self,
            Decision(
                kind=CHASE,
                seats=[seat],
                prompt=f"{prompt} Will {seat_name(seat)} {means} for more?{note}",
                rule="T4",
                choices=[*choices, Choice(HOLD, "Keep this thrust")],
                timeout=HOLD,
                about={"at": self.at, "asker": self._enemy_of(seat)},
            ),
        )

    def _sprint(self, table: Table, sprint: Sprint) -> None:
        stack = sprint.stack
        fuel.spend(table, stack, sprint.steps)
        self.thrusts[group_of(stack)] = sprint.thrust
        self.done.append(group_of(stack))
        text = f"{stack.title} spends {count(sprint.steps, 'step')} of fuel for net thrust {sprint.thrust}."
        table.announce("sprint", stack.owner, text, at=self.at)

    def _jettison(self, table: Table, jettison: Jettison) -> None:
        stack, piece, thrust, _ = jettison
        cargo.remove_cards(table, [piece])
        outposts = [it for it in table[Stacks].outposts(stack.owner) if it.at == self.at]
        cargo.add_cards(table, stack.owner, outposts[0].id if outposts else OUTPOST, self.at, [piece])
        self.thrusts[group_of(stack)] = thrust
        text = f"{stack.title} jettisons {cargo.names_of(table, [piece])}, and has net thrust {thrust}."
        table.announce("jettisoned", stack.owner, text, cards=[piece.card], at=self.at)

    def _conclude(self, table: Table) -> None:
        self.finish()
        tolls = []
        for seat, began_with in self.mustered.items():
            left = {target.id for target in muster(table, seat, self.at).targets}
            lost = (name for target, name in began_with.items() if target not in left)
            tolls.append(f"{seat_name(seat)} lost {listed(lost)}")
        text = f"The fight at {table[Board].label(self.at)} is over. {'; '.join(tolls)}."
        table.announce("battle", self.attacker, text, at=self.at, defender=self.defender)


def _price(weapon: Weapon, own: Force) -> str:
    spent = [target.name for target in own.targets if target.id in weapon.spent]
    costs = [*spent, *[f"{count(weapon.vent, 'step')} of fuel"] * bool(weapon.vent)]
    costs += [f"{weapon.fee} WT"] * bool(weapon.fee)
    return f" That costs {listed(costs)}." if costs else ""
