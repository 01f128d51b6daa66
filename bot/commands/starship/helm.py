"""`/ship` at the helm: course, throttle and journey's end (Y.5, Y.7D)."""

from typing import Annotated

from bot.commands.starship import ship_group
from bot.commands.starship.naming import LONGEST_LIST, Star, find_place, own_ship, star_items
from bot.commands.turn.acting import attempt
from bot.commands.turn.naming import split_names, suggesting, suggesting_several
from bot.commands.turn.player import Player, player_of
from bot.ui import Context, Item, Option, Reply
from rules.interstellar.ending.colony import FoundColony
from rules.interstellar.flight.helm import SetCourse, Throttle


def _waypoints(player: Player) -> list[Item]:
    return [Item(star.label, star.label) for star in star_items(player.view, own_ship(player).at)]


@ship_group.command("course", "Set the course, which stands until you change it")
async def course(
    ctx: Context,
    to: Star,
    via: Annotated[
        str,
        Option(
            "Stars on the way, with commas", max_length=LONGEST_LIST, suggest=suggesting_several(_waypoints)
        ),
    ] = "",
) -> Reply:
    player = await player_of(ctx)
    stops = tuple(find_place(player.view, name) for name in split_names(via)) if via else ()
    return await attempt(player, SetCourse(find_place(player.view, to), stops))


def _steps(player: Player) -> list[Item]:
    ways = player.legal(player.candidates(Throttle))
    return [Item(player.describe(way), str(way.step)) for way in ways if way.step is not None]


@ship_group.command("throttle", "Burn towards a step of the speed track, or let the autopilot fly")
async def throttle(
    ctx: Context,
    step: Annotated[
        int | None, Option("Left out, the autopilot stops at the destination", suggest=suggesting(_steps))
    ] = None,
) -> Reply:
    return await attempt(await player_of(ctx), Throttle(step))


@ship_group.command("settle", "Found a colony where the ship has stopped, and end the voyage")
async def settle(ctx: Context) -> Reply:
    return await attempt(await player_of(ctx), FoundColony())
