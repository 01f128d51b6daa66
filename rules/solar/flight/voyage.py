"""A move being flown, space by space, with its hazard rolls (F4, F5)."""

from typing import ClassVar, Literal, Self

from rules.components import Board, FuelStrip, Link, Site
from rules.components.effects import Sail
from rules.engine import Choice, Decision, Procedure, Table, View, seat_name
from rules.solar import hooks
from rules.solar.flight.course import HAZARD_FEE, Course, Drop
from rules.solar.flight.launch import Launch, terrain
from rules.solar.flight.mover import Blocked, Drive, Flight, Mover, Risk
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import describe_tank
from rules.solar.stacks.model import OUTPOST, Stack, Stacks
from rules.solar.turn import mark_moved
from rules.solar.wording import count, sentence

HazardPolicy = Literal["ask", "pay", "roll"]


def describe_risk(view: View, risk: Risk) -> str:
    space = view[Board].spaces[risk.at]
    label = view[Board].label(risk.at)
    if risk.is_assist:
        return f"the assisted {risk.kind} at {label}"
    hazard = "aerobrake" if risk.kind == "aerobrake" else "crash hazard"
    return f"the {label}" if risk.kind == "aerobrake" and not space.name else f"the {hazard} at {label}"


class Voyage(Procedure, tag="voyage"):
    """`links` are those still to fly. `paying` holds the choice, so far, for each risk of the next one."""

    committed: ClassVar[bool] = True

    seat: str
    craft: str
    thruster: str | None
    drive: Drive
    flight: Flight
    links: list[int]
    trail: list[str]
    hazards: HazardPolicy
    drops: tuple[Drop, ...]
    paying: list[bool] = []
    fuel_before: int = 0

    @classmethod
    def depart(
        cls, table: Table, course: Course, launch: Launch, hazards: HazardPolicy, drops: tuple[Drop, ...]
    ) -> Self:
        stack, fuel_before = course.stack, cargo.fuel_steps(table, course.stack)
        mark_moved(table, stack)
        stack.flying = True
        if stack.tank:
            stack.tank.position = course.ignition.position
        dumped = f", dumping {count(launch.dump, 'step')} of fuel first" if launch.dump else ""
        text = f"{stack.title} leaves {table[Board].label(stack.at)}{dumped}: {course.ignition.thrust}."
        table.announce("departed", stack.owner, text, craft=stack.id, at=stack.at)
        return cls(
            seat=stack.owner,
            craft=stack.id,
            thruster=launch.thruster,
            drive=course.mover.drive,
            flight=course.mover.start,
            links=[link.id for link in course.links],
            trail=[stack.at],
            hazards=hazards,
            drops=drops,
            fuel_before=fuel_before - launch.dump,
        )

    def advance(self, table: Table) -> None:
        stack = table[Stacks].get(self.seat, self.craft)
        if stack is None:
            self.finish()
            return
        self._jettison(table, stack)
        if self.thruster and not (
            (piece := stack.piece(self.thruster)) and not cargo.lacks(table, stack, piece)
        ):
            self.flight = self.flight._replace(powered=False)
        mover = Mover(table[Board], self.drive, terrain(table, stack, borrowing=True))
        link = table[Board].links[self.links[0]] if self.links and stack.cards else None
        following = mover.step(self.flight, link) if link else None
        if link is None or not isinstance(following, Flight):
            self._halt(table, stack, following if isinstance(following, Blocked) else None)
            return
        risks = mover.risks(self.flight, link)
        if len(self.paying) < len(risks):
            self._choose(table, mover, risks[len(self.paying)])
        else:
            self._enter(table, stack, link, following, risks)

    def answered(self, table: Table, decision: Decision) -> None:
        if decision.reply.choice == "stop":
            self.links, self.paying = [], []
        else:
            self.paying.append(decision.reply.choice == "pay")

    def _choose(self, table: Table, mover: Mover, risk: Risk) -> None:
        cost = HAZARD_FEE * (sum(self.paying) + 1)
        affordable = table.game.wts[self.seat] >= cost
        if self.hazards != "ask" or not affordable:
            self.paying.append(self.hazards == "pay" and affordable)
            return
        choices = [Choice("pay", f"Pay {HAZARD_FEE} WT", cost=cost), Choice("roll", "Roll: a 1 destroys it")]
        if mover.may_stop(self.flight):
            choices.append(Choice("stop", "Stop short"))
        crewed = bool(cargo.humans(table, table[Stacks].need(self.seat, self.craft)))
        table.ask(
            self,
            Decision(
                kind="hazard",
                seats=[self.seat],
                prompt=f"{seat_name(self.seat)}'s {self.craft} faces {describe_risk(table, risk)}.",
                rule="G3" if risk.is_assist else "F5",
                choices=choices,
                timeout=choices[-1].id,
                about={"craft": self.craft, "at": risk.at, "humans": "yes" if crewed else "no"},
            ),
        )

    def _enter(self, table: Table, stack: Stack, link: Link, following: Flight, risks: list[Risk]) -> None:
        paying, self.paying = self.paying, []
        for risk, pays in zip(risks, paying, strict=True):
            if risk.kind != "lift-off":
                self._move_figure(stack, link)
            if risk.kind == "aerobrake":
                self._burn_sails(table, stack)
            if stack.cards and not self._survives(table, risk, pays):
                self._crash(table, stack)
                return
        self._move_figure(stack, link)
        self.flight, self.links = following, self.links[1:]
        if isinstance(link.end, Site):
            self._halt(table, stack, None)
        hooks.ENTERED.fire(table, stack, link.end)

    def _move_figure(self, stack: Stack, link: Link) -> None:
        if stack.at != link.end.id:
            stack.at = link.end.id
            self.trail.append(stack.at)

    def _burn_sails(self, table: Table, stack: Stack) -> None:
        """Every sail aboard, active or not, and whether or not the hazard is paid off (R102)."""
        if sails := [piece for piece in stack.cards if cargo.face_of(table, piece).having(Sail)]:
            text = f"The aerobrake burns up {cargo.names_of(table, sails)}."
            table.announce("sail-lost", self.seat, text, at=stack.at)
            cargo.decommission(table, sails, voluntary=False)

    def _survives(self, table: Table, risk: Risk, pays: bool) -> bool:
        name = describe_risk(table, risk)
        if pays:
            table.pay(self.seat, None, HAZARD_FEE)
            text = f"{seat_name(self.seat)} pays {HAZARD_FEE} WT to be safe from {name}."
            table.announce("hazard-paid", self.seat, text, at=risk.at, wts=HAZARD_FEE)
            return True
        roll = table.roll(name)
        text = f"{sentence(name)}: rolled {roll}, {'disaster' if roll == 1 else 'safe'}."
        table.announce("hazard-rolled", self.seat, text, at=risk.at, roll=roll)
        return roll != 1

    def _jettison(self, table: Table, stack: Stack) -> None:
        for drop in self.drops:
            pieces = [piece for piece in stack.cards if piece.card in drop.cards]
            if drop.after != len(self.trail) - 1 or not pieces:
                continue
            fate = "as an outpost" if drop.outpost else "for good"
            text = f"It jettisons {cargo.names_of(table, pieces)} {fate} at {table[Board].label(stack.at)}."
            table.announce("jettisoned", self.seat, text, cards=list(drop.cards), at=stack.at)
            if drop.outpost:
                cargo.remove_cards(table, pieces)
                cargo.add_cards(table, self.seat, OUTPOST, stack.at, pieces)
            else:
                cargo.decommission(table, pieces, voluntary=True)

    def _crash(self, table: Table, stack: Stack) -> None:
        self.finish()
        aboard = cargo.names_of(table, stack.cards)
        text = f"{stack.title} is lost at {table[Board].label(stack.at)}, with {aboard}."
        table.announce("flight", self.seat, text, craft=self.craft, path=self.trail, at=stack.at, lost=True)
        cargo.destroy(table, stack)

    def _halt(self, table: Table, stack: Stack, blocked: Blocked | None) -> None:
        self.finish()
        stack.flying = False
        if not stack.cards:
            stack.tank = None
        if stack.tank:
            stack.tank.position = table[FuelStrip].burn(
                stack.tank.position, self.drive.steps(self.flight.fuel)
            )
        spent = self.fuel_before - cargo.fuel_steps(table, stack)
        cargo.tidy(table, stack)
        landed = stack.at in table[Board].sites and len(self.trail) > 1
        verb = "can go no further than" if blocked else "lands on" if landed else "stops at"
        text = f"It {verb} {table[Board].label(stack.at)} after {count(self.flight.tmps, 'burn')}"
        if stack.tank:
            text += f", spending {count(spent, 'step')}: {describe_tank(table, stack.tank)}"
        data = {
            "craft": self.craft,
            "path": self.trail,
            "at": stack.at,
            "burns": self.flight.tmps,
            "steps": spent,
        }
        table.announce("flight", self.seat, f"{text}.", **data)
