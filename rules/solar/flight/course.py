"""A move traced through the mover without rolling: its cost and risks, or why it cannot be flown."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise, product
from math import prod

from msgspec import Struct

from rules.components import Board, FuelStrip, Link, Site
from rules.engine import Refusal, View
from rules.engine.wording import count, sentence
from rules.solar import hooks
from rules.solar.flight.launch import Ignition, Launch, ignite, launches, terrain
from rules.solar.flight.mover import PIVOT_BURNS, Blocked, Drive, Flight, Mover, Risk
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

MAX_PATH = 200
_MOST_READINGS = 64


class Drop(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Cargo jettisoned `after` so many spaces of the path: left as an outpost, or decommissioned (D1.5).

    What is `ground` is decommissioned into the tank.
    """

    after: int
    cards: tuple[str, ...]
    outpost: bool = True
    ground: bool = False

    @property
    def fate(self) -> hooks.Fate:
        return "fuel" if self.ground else "outpost" if self.outpost else "scrap"


def fates(view: View, stack: Stack) -> tuple[hooks.Fate, ...]:
    return hooks.JETTISONS.of(view, ("outpost", "scrap"), stack)


def grinding(view: View, stack: Stack, position: int, drive: Drive, drops: Iterable[Drop]) -> Drive:
    """The drive once these drops are made. Ground cards lower the dry mass and leave the wet mass."""
    cards = {card for drop in drops if drop.ground for card in drop.cards}
    if not cards or not stack.tank:
        return drive
    strip, mass = view[FuelStrip], cargo.mass_of(view, [p for p in stack.cards if p.card in cards])
    steps = strip.steps(position, max(1, stack.tank.dry - mass)) - strip.steps(position, stack.tank.dry)
    return drive._replace(fuel=drive.fuel + steps * drive.unit)


@dataclass(frozen=True)
class Course:
    stack: Stack
    ignition: Ignition
    mover: Mover
    links: list[Link]
    flight: Flight
    risks: list[Risk]
    spared: list[Risk]

    @property
    def end(self) -> str:
        return self.links[-1].end.id if self.links else self.stack.at

    @property
    def fuel_steps(self) -> int:
        """Spent on burns and pivots, apart from any dump or afterburn."""
        return self.mover.drive.steps(self.flight.fuel)

    @property
    def survival(self) -> float:
        return (5 / 6) ** len(self.risks)

    def damage_chance(self, view: View) -> float:
        """The chance of losing some card on the way, apart from the `risks`."""
        thrust = self.mover.drive.lift
        chances = [hooks.LOSS_CHANCE.ask(view, self.stack, link.end, thrust) for link in self.links]
        return 1 - prod(1 - chance for space in chances for chance in space)

    def onward(self) -> list[str]:
        """The spaces that could come next. A lander burn is among them only if it can be left again (R34)."""
        exits = self.mover.board.exits[self.end]
        return list(
            dict.fromkeys(
                link.end.id for link in exits if next(ways_out(self.mover, self.flight, link), None)
            )
        )


def plot(
    view: View,
    stack: Stack,
    launch: Launch,
    path: Sequence[str],
    drops: Sequence[Drop] = (),
    dives: frozenset[str] = frozenset(),
) -> Course:
    """Trace the spaces entered, in order. The path may be unfinished: it is not required to end legally."""
    ignition = ignite(view, stack, launch)
    mover = Mover(view[Board], ignition.drive._replace(dives=dives), terrain(view, stack, borrowing=True))
    links = _links_along(view[Board], stack.at, path)
    cut_out = {drop.after for drop in drops if {launch.thruster, *ignition.rig.cards} & set(drop.cards)}
    flight, risks, drive = mover.start, [], mover.drive
    for entered, link in enumerate(links, start=1):
        following = mover.step(flight, link)
        if isinstance(following, Blocked):
            raise _explain(view, stack, ignition, mover, flight, link, following)
        risks += mover.risks(flight, link)
        flight = following.shut_down() if entered in cut_out else following
        if made := [drop for drop in drops if drop.after <= entered]:
            mover = Mover(mover.board, grinding(view, stack, ignition.position, drive, made), mover.terrain)
    spared = hooks.SPARED.of(view, [], stack, risks)
    for risk in spared:
        risks.remove(risk)
    return Course(stack, ignition, mover, links, flight, risks, spared)


def ways_out(mover: Mover, flight: Flight, link: Link) -> Iterator[tuple[Link, ...]]:
    """The shortest legal moves that begin with this link: itself, or on through any lander burns."""
    following = mover.step(flight, link)
    if isinstance(following, Blocked):
        return
    if mover.may_stop(following):
        yield (link,)
        return
    for onward in mover.board.exits[link.end.id]:
        yield from ((link, *rest) for rest in ways_out(mover, following, onward))


def _links_along(board: Board, start: str, path: Sequence[str]) -> list[Link]:
    if len(path) > MAX_PATH:
        raise Refusal(f"A move may enter at most {MAX_PATH} spaces.", "F4")
    hops = []
    for here, there in pairwise((start, *path)):
        board.space(there)
        hops.append([link for link in board.exits[here] if link.end.id == there])
        if not hops[-1]:
            raise _no_link(board, here, there)
    # Where two routes join the same pair of spaces, take the one that saves a pivot.
    readings = map(list, islice(product(*hops), _MOST_READINGS))
    return min(readings, key=_turning_cost)


def _turning_cost(links: list[Link]) -> tuple[int, int]:
    u_turns = sum(came.back == link.id for came, link in pairwise(links))
    return u_turns, sum(
        came.end.kind == "hohmann" and came.onward != link.id for came, link in pairwise(links)
    )


def _no_link(board: Board, here: str, there: str) -> Refusal:
    names = f"{board.label(here)} to {board.label(there)}"
    if there in board.neighbours[here]:
        return Refusal(f"The way from {names} runs against an arrow.", "B4")
    if here in board.sites and there in board.sites[here].roads:
        return Refusal(f"The buggy road from {names} is for prospecting only, not for movement.", "B4")
    return Refusal(f"No route leads straight from {names}.", "F4")


def _explain(
    view: View, stack: Stack, ignition: Ignition, mover: Mover, flight: Flight, link: Link, why: Blocked
) -> Refusal:
    board, drive = view[Board], mover.drive
    here, there = board.label(link.start.id), board.label(link.end.id)
    pivots = flight.via >= 0 and link.start.kind == "hohmann" and board.links[flight.via].onward != link.id
    doing = (
        f"turning at {here} for {there} (a pivot counts as {PIVOT_BURNS} burns)"
        if pivots
        else f"entering {there}"
    )
    match why:
        case Blocked.LANDED:
            return Refusal(f"Entering {here} is a landing, which ends the move.", "F4")
        case Blocked.U_TURN:
            return Refusal(
                f"You cannot turn back at {here} in mid-move. Stop there, and turn next year.", "F4"
            )
        case Blocked.CLOSED:
            hooks.WHY_CLOSED.check(view, stack, link.end)
            return Refusal(f"Your {stack.name} may not enter {there}.", "F4")
        case Blocked.OUT_OF_SEASON:
            season = board.sites[link.end.id].synodic
            return Refusal(f"{there} can be entered only in the {season} sector.", "Synodic Comet")
        case Blocked.NO_THRUSTER:
            lost = "its thruster is gone by then" if drive.thrust else "it has no thruster firing"
            text = (
                f"Your {stack.name} cannot enter {there}: {lost}. It can only glide down an aerobrake path,"
            )
            return Refusal(f"{text} or cross one link with a factory's assist.", "F2")
        case Blocked.NO_SUNLIGHT:
            return Refusal(f"{sentence(doing)} needs thrust, and there is no solar power out there.", "B4")
        case Blocked.TMPS:
            text = f"{sentence(doing)} takes more burns than one year allows: {ignition.thrust}."
            return Refusal(f"{text} You have used {flight.tmps} by then.", "F3", thrust=drive.thrust)
        case Blocked.FUEL:
            unlimited = Mover(board, drive._replace(fuel=1 << 30), mover.terrain).step(flight, link)
            assert isinstance(unlimited, Flight)
            needed, aboard = drive.steps(unlimited.fuel), drive.steps(drive.fuel)
            text = f"{sentence(doing)} needs {count(needed, 'step')} of fuel in all, and you have {aboard}."
            return Refusal(text, "F4", needed=needed, aboard=aboard)
        case Blocked.SKIM:
            return _no_skim(mover, flight, link.end.id)
        case Blocked.LIFT_OFF | Blocked.LANDING:
            site = link.start if why is Blocked.LIFT_OFF else link.end
            assert isinstance(site, Site)
            return _too_weak(view, stack, mover, site, "lift-off" if why is Blocked.LIFT_OFF else "landing")


def _no_skim(mover: Mover, flight: Flight, space: str) -> Refusal:
    label, needed = mover.board.label, dict(mover.terrain.skims).get(space)
    if needed is None:
        text = f"This game allows no hazardous pass of {label(space)}."
    elif flight.skimmed:
        text = f"A move has only one hazardous flyby, and this one's was at {label(flight.skimmed)}."
    elif space in mover.terrain.idle_flybys:
        text = f"{label(space)} is out of season, so a hazardous pass would gain nothing."
    else:
        text = (
            f"A hazardous pass of {label(space)} needs net thrust {needed}, and yours is {mover.drive.lift}."
        )
    return Refusal(text, "X5")


def _too_weak(view: View, stack: Stack, mover: Mover, site: Site, manoeuvre: str) -> Refusal:
    thrust, needed = mover.drive.lift, site.size + 1
    text = f"{site.name} is size {site.size} and your net thrust is {thrust}; {manoeuvre} needs {needed}."
    rule = "G1"
    if site.id in mover.terrain.factories:
        text, rule = f"{text} Its factory cannot assist through a lander burn.", "G3"
    for launch, ignition in launches(view, stack):
        if ignition.drive.lift >= needed and (piece := stack.piece(launch.thruster or "")):
            how = f"{cargo.face_of(view, piece).name}{', afterburning,' * launch.afterburn}"
            text += f" {how} would give {ignition.drive.lift}."
            break
    return Refusal(text, rule, size=site.size, thrust=thrust)
