"""Steering a move space by space. The move so far travels in the controls, so nothing is stored."""

from collections.abc import Iterator
from contextlib import suppress

import msgspec
from msgspec.structs import replace

from bot.commands.flight.briefing import fly_buttons, move_lines
from bot.commands.turn.acting import cautions, remedy_buttons
from bot.commands.turn.controls import action_button, back_button
from bot.commands.turn.naming import card_label
from bot.commands.turn.player import Player, Stamp, mover_of
from bot.posts.wording import lines
from bot.ui import Button, Context, Item, Reply, Select, escape, handler
from render import preview_picture
from rules.components import Board, Site
from rules.engine import Refusal, seat_name
from rules.engine.wording import count, listed, sentence
from rules.solar.flight.course import Course, Drop, fates
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import Launch, ignite, launches
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import DumpFuel
from rules.solar.stacks.model import Stack, Stacks
from rules.solar.turn import check_unmoved

_FATES = {"outpost": "Leave {} as an outpost", "scrap": "Decommission {}", "fuel": "Grind {} into fuel"}


async def take_controls(
    player: Player, craft: str, supports: tuple[str, ...] | None = None, wished: Fly | None = None
) -> Reply:
    """Begins with the most economical thruster that can go anywhere, or with what it can fly of `wished`."""
    stack = player.view[Stacks].need(player.seat, craft)
    if wished:
        return await _as_far_as_it_goes(
            player, replace(wished, launch=replace(wished.launch, supports=supports))
        )
    ways = [launch for launch in _launches(player, stack, Launch(supports=supports)) if not launch.push]
    if supports and not (
        ways := [launch for launch in ways if launch.thruster and launch.supports == supports]
    ):
        raise Refusal(f"Those supports run no thruster aboard your {stack.name}.", "O1")
    courses = [Fly(craft, (), launch) for launch in ways]
    first = min(
        courses, key=lambda fly: _appeal(fly.course(player.view, player.seat)), default=Fly(craft, ())
    )
    return await _cockpit(player, first)


@handler("pilot")
async def pilot(ctx: Context, stamp: Stamp, fly: Fly) -> Reply:
    return await _cockpit(await mover_of(ctx, stamp), fly)


@handler("pilot-stop")
async def stopping_early(ctx: Context, stamp: Stamp, fly: Fly, after: int) -> Reply:
    return await pilot(ctx, stamp, _cut(fly, after))


@handler("pilot-step")
async def step(ctx: Context, stamp: Stamp, fly: Fly, space: str) -> Reply:
    return await pilot(ctx, stamp, replace(fly, path=(*fly.path, space)))


@handler("pilot-launch")
async def relaunch(ctx: Context, stamp: Stamp, fly: Fly, launch: str) -> Reply:
    fly = replace(fly, launch=msgspec.json.decode(launch, type=Launch))
    return await _as_far_as_it_goes(await mover_of(ctx, stamp), fly)


async def _as_far_as_it_goes(player: Player, fly: Fly) -> Reply:
    for spaces in range(len(fly.path), 0, -1):
        with suppress(Refusal):
            return await _cockpit(player, _cut(fly, spaces))
    return await _cockpit(player, _cut(fly, 0))


@handler("pilot-jettison")
async def jettison(ctx: Context, stamp: Stamp, fly: Fly, picks: list[str]) -> Reply:
    drops = [drop for drop in fly.drops if drop.after < len(fly.path)]
    for fate in _FATES:
        if cards := tuple(pick.removeprefix(f"{fate} ") for pick in picks if pick.startswith(f"{fate} ")):
            drops.append(Drop(len(fly.path), cards, outpost=fate == "outpost", ground=fate == "fuel"))
    return await pilot(ctx, stamp, replace(fly, drops=tuple(drops)))


async def _cockpit(player: Player, fly: Fly) -> Reply:
    view, board, stamp = player.view, player.view[Board], player.stamp
    course = fly.course(view, player.seat)
    stack, onward = course.stack, course.onward()
    check_unmoved(view, stack)
    trail = " → ".join(map(board.label, (stack.at, *fly.path)))
    text = [f"**Steering the {stack.name}:** {escape(trail)}", *move_lines(player, fly)]
    text += [_drop_line(player, fly, drop) for drop in fly.drops]
    buttons = []
    if fly.path and (refusal := player.refusal(fly)):
        text.append(f"Not ready to fly: {escape(str(refusal))}")
    elif fly.path:
        text += cautions(player, fly)
        buttons += fly_buttons(player, fly, "Fly", lambda way: action_button(player, "", way, sure=True).call)
        buttons += remedy_buttons(player, fly)
    if course.mover.terrain.slingshots:
        label = "Spend free burns first" if fly.launch.hoard else "Save free burns for last"
        other = replace(fly.launch, hoard=not fly.launch.hoard)
        buttons.append(Button(label, relaunch.call(stamp, fly, _value(other))))
    buttons += _skim_buttons(player, fly, course)
    if not onward:
        text.append(_dead_end(player, fly, course))
    buttons += [Button("Step back", pilot.call(stamp, _cut(fly, len(fly.path) - 1)))] if fly.path else []
    nexts = [_next_space(player, fly, course, n, space) for n, space in enumerate(onward, 1)]
    relaunching, drops = relaunch.partial(stamp=stamp, fly=fly), _drop_items(player, fly, course)
    menus = [
        Select("Next space", step.partial(stamp=stamp, fly=fly), "space", nexts),
        Select("Thruster, afterburn and push", relaunching, "launch", _launch_items(player, stack, fly)),
        Select("Dump fuel first", relaunching, "launch", _dump_items(player, stack, fly)),
        Select("Jettison here", jettison.partial(stamp=stamp, fly=fly), "picks", drops, 0, len(drops)),
    ]
    return Reply(
        lines(*text),
        pictures=await player.ctx.app.pictures.of(preview_picture, view, (stack.at, *fly.path), onward),
        buttons=[*buttons, back_button(player, "Cancel")],
        selects=[menu for menu in menus if menu.items],
        replace=True,
    )


def _cut(fly: Fly, spaces: int) -> Fly:
    path, drops = fly.path[:spaces], tuple(drop for drop in fly.drops if drop.after <= spaces)
    launch = fly.launch if fly.launch.skim in path else replace(fly.launch, skim="")
    return replace(fly, path=path, drops=drops, launch=launch)


def _skim_buttons(player: Player, fly: Fly, course: Course) -> list[Button]:
    """Offered on the flyby itself. If the thrust is too low for it, the refusal says by how much."""
    if not fly.path or course.end not in dict(course.mover.terrain.skims):
        return []
    skimming = fly.launch.skim == course.end
    other = replace(fly, launch=replace(fly.launch, skim="" if skimming else course.end))
    return [Button("Pass safely" if skimming else "Make a hazardous pass", pilot.call(player.stamp, other))]


def _appeal(course: Course) -> tuple[bool, bool, float]:
    drive = course.mover.drive
    return not course.onward(), not drive.thrust, drive.burn / drive.unit


def _dead_end(player: Player, fly: Fly, course: Course) -> str:
    """The refusal of a step onward says why there is none."""
    board = player.view[Board]
    came_from = (course.stack.at, *fly.path)[-2:-1]
    for link in board.exits[course.end]:
        refusal = player.refusal(replace(fly, path=(*fly.path, link.end.id)))
        if refusal and link.end.id not in came_from:
            return f"-# No way on this year. {escape(str(refusal))}"
    return "-# No way on this year."


def _next_space(player: Player, fly: Fly, course: Course, number: int, space_id: str) -> Item:
    board = player.view[Board]
    further = replace(fly, path=(*fly.path, space_id)).course(player.view, player.seat)
    burns, space = further.flight.tmps - course.flight.tmps, board.spaces[space_id]
    notes = [count(burns, "burn") if burns else "free"]
    notes += [f"{risk.kind} roll" for risk in further.risks[len(course.risks) :]]
    if isinstance(space, Site):
        notes.append(f"land: size {space.size}{space.spectral}, hydration {space.hydration}")
    elif beyond := [board.spaces[n].name for n in board.neighbours[space_id] if n != course.end]:
        notes += [f"on to {listed(filter(None, beyond))}"] if any(beyond) else []
    return Item(f"{number}. {sentence(board.label(space_id))}", space_id, "; ".join(notes))


def _launches(player: Player, stack: Stack, like: Launch) -> Iterator[Launch]:
    """Each that ignites: some do so only when pushed, or once fuel is dumped."""
    view = player.view
    own = [launch for launch, _ in launches(view, stack)]
    engines = [piece.card for piece in stack.cards if stack.tank and cargo.face_of(view, piece).engine]
    plain = [
        Launch(card, afterburn, supports=like.supports) for card in engines for afterburn in (False, True)
    ]
    for launch in dict.fromkeys([*own, *plain, Launch()]):
        for push in (None, *(seat for seat in view.playing if seat != player.seat)):
            with suppress(Refusal):
                ignite(
                    view,
                    stack,
                    way := replace(launch, dump=like.dump, hoard=like.hoard, skim=like.skim, push=push),
                )
                yield way


def _launch_items(player: Player, stack: Stack, fly: Fly) -> list[Item]:
    items: dict[str, Item] = {}
    for launch in _launches(player, stack, fly.launch):
        ignition = ignite(player.view, stack, launch)
        thrust, chain = ignition.thrust, [card_label(player.view, card) for card in ignition.rig.cards]
        words = [card_label(player.view, launch.thruster) if launch.thruster else "No thruster"]
        words += ["afterburning"] * launch.afterburn + ["open cycle"] * launch.open_cycle
        words += [f"pushed by {seat_name(launch.push)}"] if launch.push else []
        label = f"{', '.join(words)}: thrust {thrust.value}" + f", on {listed(chain)}" * bool(chain)
        # A chain that the player named may also be the one that the rules would pick.
        if label not in items or launch == fly.launch:
            items[label] = Item(label, _value(launch), str(thrust), launch == fly.launch)
    return list(items.values()) if len(items) > 1 else []


def _dump_items(player: Player, stack: Stack, fly: Fly) -> list[Item]:
    """The amounts that change the thrust. Any other can be dumped beforehand with `/fuel`."""
    amounts = [dump.amount for dump in player.candidates(DumpFuel) if dump.craft == stack.id]
    items = []
    for steps in (0, *amounts) if amounts else ():
        launch = replace(fly.launch, dump=steps)
        with suppress(Refusal):
            thrust = ignite(player.view, stack, launch).thrust.value
            label = f"Dump {count(steps, 'step') if steps else 'nothing'}: thrust {thrust}"
            items.append(Item(label, _value(launch), selected=steps == fly.launch.dump))
    return items


def _drop_items(player: Player, fly: Fly, course: Course) -> list[Item]:
    if not fly.path or not course.onward() or len(course.stack.cards) < 2:
        return []
    gone = {card for drop in fly.drops if drop.after < len(fly.path) for card in drop.cards}
    here = {(card, drop.fate) for drop in fly.drops if drop.after == len(fly.path) for card in drop.cards}
    return [
        Item(
            _FATES[fate].format(card_label(player.view, piece.card)),
            f"{fate} {piece.card}",
            selected=(piece.card, fate) in here,
        )
        for fate in fates(player.view, course.stack)
        for piece in course.stack.cards
        if piece.card not in gone
    ]


def _drop_line(player: Player, fly: Fly, drop: Drop) -> str:
    names = listed(card_label(player.view, card) for card in drop.cards)
    fate = {"outpost": "as an outpost", "scrap": "for good", "fuel": "into the engine"}[drop.fate]
    return f"- {escape(f'Jettison {names} {fate} at {player.view[Board].label(fly.path[drop.after - 1])}')}"


def _value(launch: Launch) -> str:
    return msgspec.json.encode(launch).decode()
