"""`/design`: a rocket on the drawing board, and building it."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands.planning.horizon import horizon_of
from bot.commands.planning.itinerary import LETTERS, way_heading, ways_pictures, year_lines
from bot.commands.planning.parts import (
    market_parts,
    own_parts,
    part_item,
    part_name,
    read_parts,
    suggest_parts,
)
from bot.commands.planning.trips import Back, Destination, Waypoints, read_trip, trip_text
from bot.commands.turn import Player, Stamp, carry_out, player_of
from bot.commands.turn.controls import packed
from bot.commands.turn.player import mover_of
from bot.games import Stale
from bot.plans.designs import Sketch
from bot.posts.wording import lines
from bot.ui import Button, Context, Field, Form, Item, Option, Reply, Select, command, escape, handler
from rules.components import LEO, Board
from rules.planning import Design, Plan, Trip, design
from rules.solar.stacks.fuel import describe_tank
from rules.solar.stacks.model import ROCKET, Stacks
from rules.solar.wording import count, sentence

_TRIAL_TANKS = 4
"""With neither a destination nor a load, an empty rocket would reach nothing."""
_TANKS_LISTED = 20

Tanks = Annotated[int | None, Option("Tanks of water. The fewest that get there, if left out", least=0)]


@command("design", "Try out any cards as a rocket: its mass, cost, fuel and reach. Then build it")
async def design_rocket(
    ctx: Context,
    cards: Annotated[
        str | None, Option('Any cards, with commas between; "crew" is yours', suggest=suggest_parts)
    ] = None,
    to: Destination = None,
    via: Waypoints = None,
    back: Back = False,
    tanks: Tanks = None,
) -> Reply:
    """What is left out stays as it was, so that one thing can be varied at a time."""
    player = await player_of(ctx)
    saved = await _saved(player)
    trip = read_trip(player.view[Board], to, via, back) or saved.trip
    load = saved.tanks if tanks is None and not to else tanks
    return await _show(player, Sketch(read_parts(player, cards) if cards else saved.cards, trip, load))


@handler("design-cards")
async def pick_cards(ctx: Context, stamp: Stamp, among: list[str], picks: list[str]) -> Reply:
    """`among` is all that the menu listed, so that the other menu's cards stay."""
    player = await player_of(ctx, stamp)
    saved = await _saved(player)
    kept = [part for part in saved.cards if " ".join(part) not in among]
    chosen = [(card, side) for card, _, side in (pick.partition(" ") for pick in picks)]
    return await _show(player, replace(saved, cards=tuple(dict([*kept, *chosen]).items())))


@handler("design-tanks")
async def pick_tanks(ctx: Context, stamp: Stamp, tanks: int) -> Reply:
    player = await player_of(ctx, stamp)
    return await _show(player, replace(await _saved(player), tanks=tanks))


@handler("design-to")
async def pick_destination(ctx: Context, stamp: Stamp, to: str | None = None) -> Reply:
    player = await player_of(ctx, stamp)
    return await _show(player, Sketch((await _saved(player)).cards, Trip(to) if to else None))


@handler("design-form", form=True)
async def open_form(ctx: Context, stamp: Stamp) -> Reply:
    player = await player_of(ctx, stamp)
    saved, board = await _saved(player), player.view[Board]
    stops = [board.spaces[at].name or at for at in (*saved.trip.via, saved.trip.to)] if saved.trip else [""]
    cards = ", ".join(part_name(player.view, part) for part in saved.cards)
    fields = [
        Field("cards", "Any cards, with commas between", cards, required=False, paragraph=True),
        Field("to", "Destination", stops[-1], "Empty shows all that is in reach", required=False),
        Field("via", "Waypoints, with commas between", ", ".join(stops[:-1]), required=False),
        Field("tanks", "Tanks", "" if saved.tanks is None else str(saved.tanks), required=False),
    ]
    return Reply(form=Form("Design a rocket", rewrite.call(stamp), fields))


@handler("design-rewrite")
async def rewrite(
    ctx: Context, stamp: Stamp, cards: str = "", to: str = "", via: str = "", tanks: Tanks = None
) -> Reply:
    player = await player_of(ctx, stamp)
    trip = read_trip(player.view[Board], to, via, back=False)
    return await _show(player, Sketch(read_parts(player, cards), trip, tanks))


@handler("design-build")
async def build(ctx: Context, stamp: Stamp, sketch: Sketch, shown: str, plan: Plan | None = None) -> Reply:
    """`shown` is the actions that the player confirmed."""
    player = await mover_of(ctx, stamp)
    now = await ctx.app.pool.run(design, player.view, player.seat, sketch.cards, None, sketch.tanks)
    if now.obstacle:
        raise now.obstacle
    if packed(*now.actions) != shown:
        raise Stale("Your cards have moved since then, so nothing was built. `/design` shows the cost now.")
    if plan:
        await ctx.app.plans.save(player.match.id, plan)
    return await carry_out(player, *now.actions)


async def _saved(player: Player) -> Sketch:
    return await player.ctx.app.designs.of(player.match.id, player.seat)


async def _show(player: Player, sketch: Sketch) -> Reply:
    """The sketch is kept only once it has proved sound, so that a refusal loses nothing."""
    intro = "**Design a rocket.** Pick cards, or type in any at all. Nothing is spent until you build it."
    reply = await _appraisal(player, sketch) if sketch.cards else Reply(intro)
    await player.ctx.app.designs.save(player.match.id, player.seat, sketch)
    buttons = [*reply.buttons, Button("Type it in…", open_form.call(player.stamp))]
    buttons += [Button("Start again", rewrite.call(player.stamp))] if sketch != Sketch() else []
    return replace(
        reply, selects=[*_card_menus(player, sketch), *reply.selects], buttons=buttons, replace=True
    )


async def _appraisal(player: Player, sketch: Sketch) -> Reply:
    view, stamp, trip = player.view, player.stamp, sketch.trip
    tanks = _TRIAL_TANKS if sketch.tanks is None and trip is None else sketch.tanks
    made = await player.ctx.app.pool.run(design, view, player.seat, sketch.cards, trip, tanks)
    text, pictures, menus = _figures(player, sketch, made), [], [_tank_menu(stamp, made)]
    plans = [way for way in made.advice.plans if way.legs] if made.advice else []
    if trip:
        fewest = f", on the fewest tanks ({made.tanks})" if plans and sketch.tanks is None else ""
        text.append(f"**{escape(trip_text(view[Board], made.rocket.at, trip))}**{fewest}")
    if made.advice and made.advice.shortfall:
        text.append(f"**No way there.** {escape(made.advice.shortfall.text)}")
    elif plans:
        first, *others = (way_heading(player, *way) for way in zip(LETTERS, plans, strict=False))
        text += [first, *year_lines(view, plans[0]), *others]
        pictures = await ways_pictures(player, plans)
    elif made.thrusts and not trip:
        more, pictures, places = await horizon_of(player, made.rocket)
        text += more
        menus += [Select("Destination", pick_destination.call(stamp), "to", places)] if places else []
    text.append(_building(player, made))
    buttons = [] if made.obstacle else _build_buttons(stamp, sketch, made, plans)
    buttons += [Button("What is in reach?", pick_destination.call(stamp))] if trip else []
    return Reply(lines(*text), pictures=pictures, selects=menus, buttons=buttons)


def _figures(player: Player, sketch: Sketch, made: Design) -> list[str]:
    view, own = player.view, dict(own_parts(player))
    assert made.rocket.tank
    names = [part_name(view, part) + " (not yours)" * (part[0] not in own) for part in sketch.cards]
    cost = f"{made.boost_cost} to boost + {count(made.tanks, 'tank')} = **{made.cost} WT**"
    return [
        f"**Design:** {escape(', '.join(names))}",
        f"- {sentence(describe_tank(view, made.rocket.tank))}",
        f"- {cost}; you have {view.game.wts[player.seat]}",
        *(f"- {escape(sentence(thrust))}" for thrust in made.thrusts or ["It has no working thruster."]),
    ]


def _building(player: Player, made: Design) -> str:
    if made.obstacle:
        return f"-# It cannot be built now. {escape(str(made.obstacle))}"
    old = player.view[Stacks].get(player.seat, ROCKET)
    notes = ["Building it takes your operation." if made.boost_cost else "Its cards cost nothing to boost."]
    notes += ["Your rocket in LEO is taken apart first, for its cards and whole tanks."] * bool(
        old and old.at == LEO
    )
    return f"-# {' '.join(notes)}"


def _build_buttons(stamp: Stamp, sketch: Sketch, made: Design, plans: list[Plan]) -> list[Button]:
    label, exact = f"Build it for {made.cost} WT", Sketch(sketch.cards, tanks=made.tanks)
    ways: dict[str, Plan | None] = {
        f"{label} and save {a}": way for a, way in zip(LETTERS, plans, strict=False)
    }
    return [
        Button(words, build.call(stamp, exact, packed(*made.actions), way), "success", once=True)
        for words, way in (ways or {label: None}).items()
    ]


def _card_menus(player: Player, sketch: Sketch) -> list[Select]:
    own = own_parts(player)
    others = list(
        dict.fromkeys(part for part in (*market_parts(player.view), *sketch.cards) if part not in own)
    )
    menus = []
    for title, parts in ("Your cards", own), ("The market and other cards", others):
        items = [part_item(player, part, part in sketch.cards) for part in parts]
        call = pick_cards.partial(stamp=player.stamp, among=[item.value for item in items])
        menus += [Select(title, call, "picks", items, 0, len(items))] if items else []
    return menus


def _tank_menu(stamp: Stamp, made: Design) -> Select:
    items = [Item(count(n, "tank"), str(n), selected=n == made.tanks) for n in range(_TANKS_LISTED + 1)]
    return Select("Tanks", pick_tanks.partial(stamp=stamp), "tanks", items)
