"""The move action: one unbroken move a figure each turn (F, G, R8)."""

from collections.abc import Iterator
from typing import Self

from rules.components import LEO, Board, Site
from rules.components.cards import is_token
from rules.components.effects import Sail
from rules.engine import Action, Consent, Refusal, Table, View
from rules.engine.wording import count
from rules.solar import hooks
from rules.solar.flight.course import Course, Drop, fates, plot, ways_out
from rules.solar.flight.hazards import hazard_fee
from rules.solar.flight.launch import Launch, is_craft, launches, push_consents
from rules.solar.flight.voyage import HazardPolicy, Voyage
from rules.solar.sites.claims import Claims
from rules.solar.sites.isru import hydration
from rules.solar.stacks import cargo
from rules.solar.stacks.model import OUTPOST, Stack, Stacks, stack_name
from rules.solar.stacks.scrap import check_may_scrap
from rules.solar.stacks.transfer import check_may_leave, check_room_for_humans
from rules.solar.turn import check_unmoved


class Fly(Action, tag="fly", frozen=True):
    """`path` lists the spaces entered. `hazards` says whether to pay each off, roll, or be asked."""

    craft: str
    path: tuple[str, ...]
    launch: Launch = Launch()
    hazards: HazardPolicy = "ask"
    drops: tuple[Drop, ...] = ()

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        """The shortest move to each neighbour, with the first launch that can make it."""
        for stack in view[Stacks].of(seat):
            if not is_craft(view, stack):
                continue
            found: dict[tuple[str, ...], Launch] = {}
            for launch in [*(launch for launch, _ in launches(view, stack)), Launch()]:
                try:
                    mover = plot(view, stack, launch, ()).mover
                except Refusal:
                    continue
                for link in view[Board].exits[stack.at]:
                    for way in ways_out(mover, mover.start, link):
                        found.setdefault(tuple(link.end.id for link in way), launch)
            yield from (cls(stack.id, path, launch) for path, launch in found.items())

    def course(self, view: View, seat: str) -> Course:
        return plot(view, view[Stacks].need(seat, self.craft), self.launch, self.path, self.drops)

    def check(self, view: View, seat: str) -> None:
        stack = view[Stacks].need(seat, self.craft)
        check_unmoved(view, stack)
        if not stack.cards:
            raise Refusal(f"Your {stack.name} has no cards aboard.", "E4")
        if not self.path:
            raise Refusal("A move must enter at least one space.", "F4")
        course = self.course(view, seat)
        if not course.mover.may_stop(course.flight):
            raise Refusal(f"A move cannot end on a lander burn ({view[Board].label(course.end)}).", "G4")
        if self.launch.skim and self.launch.skim not in self.path:
            raise Refusal("The flyby named for a hazardous pass is not on the way.", "X5")
        if self.hazards == "pay":
            _check_fees(view, seat, course)
        if self.drops:
            self._check_drops(view, seat, course)

    def consents(self, view: View, seat: str) -> list[Consent]:
        consents = push_consents(self.launch.push)
        course = self.course(view, seat)
        if (thruster := course.stack.piece(self.launch.thruster or "")) and thruster.owner != seat:
            request = f"to fire the thruster of {cargo.names_of(view, [thruster])}"
            consents.append(Consent(thruster.owner, "thruster", request, "E6"))
        for risk in course.risks:
            borrowed = risk.is_assist and risk.at not in course.mover.terrain.own_assists
            if borrowed and (owner := view[Claims].held[risk.at].owner) != seat:
                request = f"to use the factory on {view[Board].label(risk.at)} for an assisted {risk.kind}"
                consents.append(Consent(owner, "assist", request, "G3"))
        return consents

    def warnings(self, view: View, seat: str) -> list[str]:
        course = self.course(view, seat)
        warnings = []
        sails = [piece for piece in course.stack.cards if cargo.face_of(view, piece).having(Sail)]
        if sails and any(risk.kind == "aerobrake" for risk in course.risks):
            warnings.append(f"The aerobrake will burn up {cargo.names_of(view, sails)}.")
        if course.stack.tank and cargo.humans(view, course.stack) and _looks_stranded(view, course):
            warnings.append(
                "Your crew may be stranded: too little fuel is left for a burn, and it cannot refuel there."
            )
        if chance := course.damage_chance(view):
            warnings.append(f"The chance of losing cards to radiation on the way is {chance:.0%}.")
        if not (exits := view[Board].exits[course.end]):
            warnings.append("That leaves the solar system: there is no way on, and none back.")
        elif all(link.one_way for link in exits):
            warnings.append("From there you can only go on along the arrows, never back.")
        return warnings

    def describe(self, view: View, seat: str) -> str:
        return f"Fly the {stack_name(self.craft)} to {view[Board].label(self.path[-1])}"

    def perform(self, table: Table, seat: str) -> None:
        course = self.course(table, seat)
        Voyage.depart(table, course, self.launch, self.hazards, self.drops)
        if self.hazards == "pay":
            table.cover(seat, hazard_fee(table, seat) * len(course.risks))

    def _check_drops(self, view: View, seat: str, course: Course) -> None:
        stack = course.stack
        cargo.check_named_once([card for drop in self.drops for card in drop.cards], "D1.5")
        for drop in self.drops:
            if not drop.cards or not 1 <= drop.after < len(self.path):
                raise Refusal(
                    "Jettison cards at a space along the way; at either end, transfer them instead.", "D1.5"
                )
            if drop.fate not in (allowed := fates(view, stack)):
                raise Refusal(f"Cards jettisoned from it can only become: {', '.join(allowed)}.", "D1.5")
            if drop.ground and not _burns_dirt(view, stack, self.launch):
                raise Refusal(
                    "Only a dirt thruster that is firing can grind cards in mid-move.", "Dirt Rocket"
                )
            space = course.links[drop.after - 1].end
            if drop.fate == "outpost" and space.is_lander:
                raise Refusal("No outpost can be left in a lander burn.", "G4")
            burnt = any(link.end.hazard == "aerobrake" for link in course.links[: drop.after])
            for card in drop.cards:
                holder, piece = cargo.locate_own(view, seat, card)
                face = cargo.face_of(view, piece)
                if holder is not stack or (burnt and face.having(Sail)):
                    raise Refusal(f"{face.name} is not aboard your {stack.name} at that point.", "D1.5")
                hooks.REMOVABLE.check(view, stack, piece)
                if drop.fate == "outpost":
                    check_may_leave(view, stack, piece)
                    check_room_for_humans(view, seat, OUTPOST, [piece])
                else:
                    check_may_scrap(view, seat, piece, None if drop.ground else space.id)
        if sum(len(drop.cards) for drop in self.drops) == len(stack.cards):
            raise Refusal(
                f"That would leave the {stack.name} empty in mid-move. End the move there instead.", "D1.5"
            )


def _burns_dirt(view: View, stack: Stack, launch: Launch) -> bool:
    thruster = stack.piece(launch.thruster or "")
    engine = thruster and cargo.face_of(view, thruster).engine
    return bool(engine and engine.grade == "dirt")


def _check_fees(view: View, seat: str, course: Course) -> None:
    """What leaves with the craft cannot pay its way."""
    fees = hazard_fee(view, seat) * len(course.risks)
    tokens = [piece.card for piece in course.stack.cards if is_token(piece.card)]
    wts = cargo.without(view, tokens).wealth(seat)
    if fees > wts:
        text = f"Paying off {count(len(course.risks), 'hazard')} costs {fees} WT and you have {wts}."
        hint = " FFTs aboard count only if you bank them before leaving." * (wts < view.wealth(seat))
        raise Refusal(text + hint, "F5", cost=fees, wts=wts)


def _looks_stranded(view: View, course: Course) -> bool:
    end, drive = view[Board].spaces[course.end], course.mover.drive
    faces = [cargo.face_of(view, piece) for piece in course.stack.cards]
    left = (
        drive.steps(drive.fuel) - course.fuel_steps if drive.thrust else cargo.fuel_steps(view, course.stack)
    )
    if end.id == LEO or any(face.engine and face.engine.fuel <= left for face in faces):
        return False
    if not isinstance(end, Site):
        return not any(link.id in view[Board].glides for link in view[Board].exits[end.id])
    digs = any(face.isru is not None and face.isru <= hydration(view, end) for face in faces)
    return not digs and end.id not in view[Claims].factories(course.stack.owner)
