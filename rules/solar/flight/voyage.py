"""A move being flown, space by space (F4)."""

from typing import ClassVar, Literal

from rules.components import Board, FuelStrip, Link, Site
from rules.components.effects import Sail
from rules.engine import Choice, Decision, Procedure, Table, View, seat_name
from rules.engine.wording import count
from rules.solar import hooks
from rules.solar.flight.course import Course, Drop, grinding, ways_out
from rules.solar.flight.hazards import describe_risk, hazard_fee, survives
from rules.solar.flight.launch import Launch, is_craft, terrain
from rules.solar.flight.mover import Drive, Flight, Mover, Risk
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import describe_tank
from rules.solar.stacks.model import OUTPOST, Stack, Stacks
from rules.solar.turn import mark_moved

HazardPolicy = Literal["ask", "pay", "roll"]


def voyage_of(view: View, stack: Stack) -> "Voyage":
    """The move that a stack is making, or has just ended."""
    voyages = (frame for frame in reversed(view.game.frames) if isinstance(frame, Voyage))
    return next(voyage for voyage in voyages if (voyage.seat, voyage.craft) == (stack.owner, stack.id))


class Voyage(Procedure, tag="voyage"):
    """`links` are those still to fly. `paying` holds the choice, so far, for each risk of the next one.

    `manifest` is what the stack should hold. After an unplanned loss the mover is `steering`: asked at each
    space whether to keep to the plan, turn aside or stop (R41). `hailed` is how much of the `trail` it has
    been seen to leave.
    """

    committed: ClassVar[bool] = True

    seat: str
    craft: str
    launch: Launch
    drive: Drive
    flight: Flight
    links: list[int]
    trail: list[str]
    hazards: HazardPolicy
    drops: tuple[Drop, ...]
    manifest: list[str]
    fuel_before: int
    spared: list[Risk] = []
    paying: list[bool] = []
    steering: bool = False
    hailed: int = 0

    @classmethod
    def depart(
        cls, table: Table, course: Course, launch: Launch, hazards: HazardPolicy, drops: tuple[Drop, ...]
    ) -> None:
        stack = course.stack
        voyage = cls(
            seat=stack.owner,
            craft=stack.id,
            launch=launch,
            drive=course.mover.drive._replace(fuel=course.ignition.drive.fuel),
            flight=course.mover.start,
            links=[link.id for link in course.links],
            trail=[stack.at],
            hazards=hazards,
            drops=drops,
            spared=list(course.spared),
            manifest=_manifest(stack),
            fuel_before=cargo.fuel_steps(table, stack) - launch.dump,
        )
        mark_moved(table, stack)
        stack.flying = True
        if stack.tank:
            stack.tank.position = course.ignition.position
        dumped = f", dumping {count(launch.dump, 'step')} of fuel first" if launch.dump else ""
        text = f"{stack.title} leaves {table[Board].label(stack.at)}{dumped}: {course.ignition.thrust}."
        table.announce("departed", stack.owner, text, craft=stack.id, at=stack.at)
        table.push(voyage)
        thruster = stack.piece(launch.thruster or "")
        hooks.DEPARTED.fire(table, stack, thruster, launch.afterburn)
        if thruster:
            hooks.USED.fire(table, stack, thruster, course.ignition.rig)

    def advance(self, table: Table) -> None:
        stack = table[Stacks].need(self.seat, self.craft)
        damaged = _manifest(stack) != self.manifest
        self._jettison(table, stack)
        self.manifest = _manifest(stack)
        if not self._still_powered(table, stack):
            self.flight = self.flight.shut_down()
        mover = Mover(table[Board], self.drive, terrain(table, stack, borrowing=True))
        # A craft that has lost its thruster goes on only by its free burns (R41).
        stalled = damaged and not (self.flight.powered or self.flight.coasts or self.flight.free)
        if stalled or not stack.cards or not is_craft(table, stack) or not (self.links or self.steering):
            self._halt(table, stack)
        elif damaged or not self.links or not self._can_fly(table, stack, mover):
            self._ask_the_way(table, stack, mover)
        elif self._is_held_up(table, stack):
            return
        elif len(self.paying) < len(risks := self._next_risks(mover)):
            self._choose(table, stack, mover, risks[len(self.paying)])
        else:
            self._enter(table, stack, mover, risks)

    def answered(self, table: Table, decision: Decision) -> None:
        choice = decision.reply.choice
        if choice == "stop":
            self.links, self.paying, self.steering = [], [], False
        elif decision.kind == "hazard":
            self._decide(table, pays=choice == "pay")
        elif choice != "plan":
            self.links, self.steering, self.drops = [int(link) for link in choice.split("-")], True, ()

    def _is_held_up(self, table: Table, stack: Stack) -> bool:
        if self.hailed < len(self.trail):
            self.hailed = len(self.trail)
            hooks.LEAVING.fire(table, stack)
        return table.game.frames[-1] is not self

    def _still_powered(self, table: Table, stack: Stack) -> bool:
        if not self.flight.powered or self.launch.thruster is None:
            return self.flight.powered
        piece = stack.piece(self.launch.thruster)
        if piece is None or cargo.face_of(table, piece).engine is None:
            return False
        return not cargo.lacks(table, stack, piece, self.launch.use)

    def _next_risks(self, mover: Mover) -> list[Risk]:
        risks = mover.risks(self.flight, mover.board.links[self.links[0]])
        return [risk for risk in risks if risk not in self.spared]

    def _can_fly(self, table: Table, stack: Stack, mover: Mover) -> bool:
        flight, position = self.flight, stack.tank.position if stack.tank else 0
        for entered, link in enumerate(self.links, start=len(self.trail) - 1):
            if made := [drop for drop in self.drops if drop.after <= entered]:
                mover = Mover(mover.board, grinding(table, stack, position, self.drive, made), mover.terrain)
            following = mover.step(flight, mover.board.links[link])
            if not isinstance(following, Flight):
                return False
            flight = following
        return True

    def _ask_the_way(self, table: Table, stack: Stack, mover: Mover) -> None:
        board = table[Board]
        # Only the plan has leave to use other seats' factories.
        own = Mover(board, self.drive, terrain(table, stack, borrowing=False))
        choices = []
        if self.links and self._can_fly(table, stack, mover):
            choices.append(Choice("plan", f"Go on to {board.label(board.links[self.links[-1]].end.id)}"))
        for way in (way for link in board.exits[stack.at] for way in ways_out(own, self.flight, link)):
            choices.append(
                Choice("-".join(str(link.id) for link in way), f"Enter {board.label(way[-1].end.id)}")
            )
        if mover.may_stop(self.flight) or not choices:
            choices.append(Choice("stop", "Stop here"))
        free = f" with {count(self.flight.free, 'free burn')}" if self.flight.free else ""
        prompt = f"{stack.title} is at {board.label(stack.at)}{free}. Which way now?"
        table.ask(
            self,
            Decision(
                kind="steer",
                seats=[self.seat],
                prompt=prompt,
                rule="K2",
                choices=choices,
                timeout="stop" if choices[-1].id == "stop" else choices[0].id,
            ),
        )

    def _choose(self, table: Table, stack: Stack, mover: Mover, risk: Risk) -> None:
        fee = hazard_fee(table, self.seat)
        cost = fee * (sum(self.paying) + 1)
        if self.hazards != "ask" or table.wealth(self.seat) < cost:
            self._decide(table, pays=self.hazards == "pay" and table.wealth(self.seat) >= cost)
            return
        choices = [Choice("pay", f"Pay {fee} WT", cost=cost), Choice("roll", "Roll: a 1 destroys it")]
        if mover.may_stop(self.flight):
            choices.append(Choice("stop", "Stop short"))
        table.ask(
            self,
            Decision(
                kind="hazard",
                seats=[self.seat],
                prompt=f"{seat_name(self.seat)}'s {stack.name} faces {describe_risk(table, risk)}.",
                rule="G3" if risk.is_assist else "F5",
                choices=choices,
                timeout=choices[-1].id,
                about={
                    "craft": self.craft,
                    "at": risk.at,
                    "humans": "yes" if cargo.humans(table, stack) else "no",
                },
            ),
        )

    def _decide(self, table: Table, *, pays: bool) -> None:
        self.paying.append(pays)
        # The fee falls due after the step, and by then the depot may have moved.
        table.cover(self.seat, hazard_fee(table, self.seat) * sum(self.paying))

    def _enter(self, table: Table, stack: Stack, mover: Mover, risks: list[Risk]) -> None:
        link, paying = table[Board].links[self.links.pop(0)], self.paying
        following = mover.step(self.flight, link)
        assert isinstance(following, Flight)
        self.paying, rolls = [], list(zip(risks, paying, strict=True))
        if rolls and rolls[0][0].kind == "lift-off":
            risk, pays = rolls.pop(0)
            if not survives(table, self.seat, risk, pays=pays):
                self.links, self.steering = [], False
                self._crash(table, stack)
                return
        self._move_figure(table, stack, link, following)
        if (waived := Risk(link.end.hazard, link.end.id)) in self.spared:
            self.spared.remove(waived)
            text = f"It is spared {describe_risk(table, waived)}."
            table.announce("hazard-spared", self.seat, text, at=link.end.id)
        if stack.cards and not all(survives(table, self.seat, risk, pays=pays) for risk, pays in rolls):
            self._crash(table, stack)
        if stack.cards:
            if isinstance(link.end, Site):
                self._halt(table, stack)
            hooks.ENTERED.fire(table, stack, link.end)

    def _move_figure(self, table: Table, stack: Stack, link: Link, following: Flight) -> None:
        if gained := following.boosts - self.flight.boosts:
            text = f"{table[Board].label(*gained)} leaves it with {count(following.free, 'free burn')}."
            table.announce("slingshot", self.seat, text, at=link.end.id)
        stack.at, self.flight = link.end.id, following
        self.trail.append(stack.at)
        # Every sail aboard burns, active or not, and whether or not the hazard is paid off (R102).
        sails = [piece for piece in stack.cards if cargo.face_of(table, piece).having(Sail)]
        if sails and link.end.hazard == "aerobrake":
            text = f"The aerobrake burns up {cargo.names_of(table, sails)}."
            table.announce("sail-lost", self.seat, text, at=stack.at)
            cargo.decommission(table, sails, voluntary=False, hazard=True)
            self.manifest = _manifest(stack)

    def _jettison(self, table: Table, stack: Stack) -> None:
        for drop in self.drops:
            pieces = [piece for piece in stack.cards if piece.card in drop.cards]
            if drop.after != len(self.trail) - 1 or not pieces:
                continue
            fate = {"outpost": "as an outpost", "scrap": "as scrap", "fuel": "into the engine"}[drop.fate]
            if drop.ground and stack.tank:
                richer = grinding(table, stack, stack.tank.position, self.drive, [drop])
                self.fuel_before += richer.steps(richer.fuel - self.drive.fuel)
                self.drive, stack.tank.dry = richer, max(1, stack.tank.dry - cargo.mass_of(table, pieces))
            text = f"It jettisons {cargo.names_of(table, pieces)} {fate} at {table[Board].label(stack.at)}."
            table.announce("jettisoned", self.seat, text, cards=list(drop.cards), at=stack.at)
            if drop.fate == "outpost":
                cargo.remove_cards(table, pieces)
                cargo.add_cards(table, self.seat, OUTPOST, stack.at, pieces)
            else:
                cargo.decommission(table, pieces, voluntary=True)

    def _crash(self, table: Table, stack: Stack) -> None:
        aboard = cargo.names_of(table, stack.cards)
        text = f"{stack.title} is wrecked at {table[Board].label(stack.at)}, with {aboard}."
        table.announce("wrecked", self.seat, text, craft=self.craft, at=stack.at)
        self.flight, self.fuel_before = self.flight.shut_down()._replace(fuel=0), 0
        cargo.destroy(table, stack)

    def _halt(self, table: Table, stack: Stack) -> None:
        self.finish()
        stack.flying = False
        # Whatever survives a wreck on a lander burn falls back to where it could last have stopped (R34).
        while stack.cards and table[Board].spaces[stack.at].is_lander:
            self.trail.pop()
            stack.at = self.trail[-1]
        label, burns = table[Board].label(stack.at), self.flight.tmps
        data = {"craft": self.craft, "path": self.trail, "at": stack.at, "burns": burns}
        if not stack.cards:
            table[Stacks].all.remove(stack)
            table.announce("flight", self.seat, f"The flight ends at {label}.", lost=True, **data)
            return
        if stack.tank:
            stack.tank.position = table[FuelStrip].burn(
                stack.tank.position, self.drive.steps(self.flight.fuel)
            )
        spent = self.fuel_before - cargo.fuel_steps(table, stack)
        cargo.tidy(table, stack)
        landed = stack.at in table[Board].sites and len(self.trail) > 1
        text = f"It {'lands on' if landed else 'stops at'} {label} after {count(burns, 'burn')}"
        if stack.tank:
            text += f", spending {count(spent, 'step')}: {describe_tank(table, stack.tank)}"
        table.announce("flight", self.seat, f"{text}.", steps=spent, **data)


def _manifest(stack: Stack) -> list[str]:
    return [f"{piece.card} {piece.side}{' heavy' * piece.heavy}" for piece in stack.cards]
