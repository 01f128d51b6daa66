"""`/design`: a rocket on the drawing board."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands.planning.building import build_buttons, building_lines
from bot.commands.planning.horizon import horizon_of
from bot.commands.planning.itinerary import LETTERS, way_heading, ways_pictures, year_lines
from bot.commands.planning.parts import (
    market_parts,
    own_parts,
    part_from_key,
    part_item,
    part_key,
    read_parts,
    suggest_parts,
    whereabouts,
)
from bot.commands.planning.supports import support_lines
from bot.commands.planning.trips import Back, Destination, Waypoints, read_trip, trip_text
from bot.commands.turn import PANEL, Player, Section, Stamp, player_of
from bot.plans.designs import Sketch
from bot.posts.wording import lines
from bot.ui import Button, Context, Field, Form, Item, Option, Reply, Select, command, escape, handler
from rules.components import Board
from rules.engine.wording import count, listed, sentence
from rules.planning import Design, Fitting, Trip, design
from rules.planning.outfitting import outfitting
from rules.solar.stacks.fuel import describe_tank

_TRIAL_TANKS = 4
"""With neither a destination nor a load, an empty rocket would reach nothing."""
_TANKS_LISTED = 20
_MOST_ITEMS = 25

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


@PANEL.feature
async def design_button(player: Player) -> Section:
    return Section(buttons=[Button("Design…", design_rocket.call())])


@handler("design-cards")
async def pick_cards(ctx: Context, stamp: Stamp, among: list[str], picks: list[str]) -> Reply:
    """`among` is all that the menu listed, so that the other menu's cards stay."""
    player = await player_of(ctx, stamp)
    saved = await _saved(player)
    kept = [part for part in saved.cards if part_key(part) not in among]
    # With both ends of a radiator ticked, the one just added is meant.
    chosen = sorted(map(part_from_key, picks), key=lambda part: part not in saved.cards)
    cards = {part.card: part for part in (*kept, *chosen)}
    return await _show(player, replace(saved, cards=tuple(cards.values())))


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
    cards = ", ".join(part.face(player.view).name for part in saved.cards)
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


@handler("design-adopt")
async def adopt(ctx: Context, stamp: Stamp, cards: tuple[Fitting, ...]) -> Reply:
    player = await player_of(ctx, stamp)
    return await _show(player, replace(await _saved(player), cards=cards))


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
    supports = await player.ctx.app.pool.run(outfitting, view, player.seat, sketch.cards)
    text += support_lines(player, supports)
    plans = [way for way in made.advice.plans if way.legs] if made.advice else []
    if trip:
        fewest = f", on the fewest tanks ({made.tanks})" if plans and sketch.tanks is None else ""
        text.append(f"**{escape(trip_text(view[Board], made.rocket.at, trip))}**{fewest}")
    if made.advice and made.advice.shortfall:
        text.append(f"**No way there.** {escape(made.advice.shortfall.text)}")
    elif plans:
        first, *others = (way_heading(*way) for way in zip(LETTERS, plans, strict=False))
        text += [first, *year_lines(view, made.rocket, plans[0]), *others]
        pictures = await ways_pictures(player, plans)
    elif made.thrusts and not trip:
        more, pictures, places = await horizon_of(player, made.rocket)
        text += more
        menus += [Select("Destination", pick_destination.call(stamp), "to", places)] if places else []
    text += building_lines(player, made)
    buttons = [
        Button(f"Use supports {number}", adopt.call(stamp, outfit.cards), "primary")
        for number, outfit in enumerate(supports.outfits, 1)
    ]
    buttons += build_buttons(stamp, sketch, made, plans)
    buttons += [Button("What is in reach?", pick_destination.call(stamp))] if trip else []
    return Reply(lines(*text), pictures=pictures, selects=menus, buttons=buttons)


def _figures(player: Player, sketch: Sketch, made: Design) -> list[str]:
    view, places = player.view, dict[str, list[str]]()
    assert made.rocket.tank
    for part in sketch.cards:
        places.setdefault(whereabouts(player, part), []).append(part.face(view).name)
    names = "; ".join(f"{listed(cards)} {place}" for place, cards in places.items())
    fee = f" + {made.building.fee} for the operation" if made.building.fee else ""
    cost = f"{made.boost_cost} to boost{fee} + {count(made.tanks, 'tank')} = **{made.cost} WT**"
    return [
        f"**Design:** {escape(names)}",
        f"- {sentence(describe_tank(view, made.rocket.tank))}",
        f"- {cost}; you have {view.game.wts[player.seat]}",
        *(f"- {escape(sentence(thrust))}" for thrust in made.thrusts or ["It has no working thruster."]),
    ]


def _card_menus(player: Player, sketch: Sketch) -> list[Select]:
    own = own_parts(player)
    others = list(
        dict.fromkeys(part for part in (*market_parts(player.view), *sketch.cards) if part not in own)
    )
    menus = []
    for title, parts in ("Your cards", own), ("The market and other cards", others):
        items = [part_item(player, part, part in sketch.cards) for part in parts]
        if len(items) > _MOST_ITEMS:
            # The rest can still be typed.
            items = sorted(items, key=lambda item: not item.selected)[:_MOST_ITEMS]
        call = pick_cards.partial(stamp=player.stamp, among=[item.value for item in items])
        menus += [Select(title, call, "picks", items, 0, len(items))] if items else []
    return menus


def _tank_menu(stamp: Stamp, made: Design) -> Select:
    items = [Item(count(n, "tank"), str(n), selected=n == made.tanks) for n in range(_TANKS_LISTED + 1)]
    return Select("Tanks", pick_tanks.partial(stamp=stamp), "tanks", items)
