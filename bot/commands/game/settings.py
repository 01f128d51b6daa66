"""Showing and changing a table's options and preferences."""

from typing import Annotated

from bot.commands.game import game, own_match
from bot.commands.game.lobby_menus import headings_menu
from bot.commands.game.lobby_post import lobby_post, options_text
from bot.games import Match, Status
from bot.games.preferences import PREFERENCES, Preference
from bot.posts.post import Notice, enqueue
from bot.posts.wording import lines
from bot.ui import Context, Item, Option, Reply, Select, handler
from rules.engine import Refusal, seat_name
from rules.solar.ending import YEAR_LIMIT

_YEAR_LIMITS = (10, 15, 20, 25, 30, 40, 50, 60, 80)


@game.command("settings", "See or change this game's options")
async def settings(ctx: Context) -> Reply:
    return _settings(await ctx.app.games.in_channel(ctx.channel_id))


@handler("game-prefer")
async def prefer(ctx: Context, game_id: int, key: str, value: str) -> Reply:
    await own_match(ctx, game_id)
    preference = next((each for each in PREFERENCES if each.key == key and value in each.choices), None)
    if preference is None:
        raise Refusal("That setting is no longer on offer. `/game settings` shows those that are.")
    async with ctx.app.games.editing(game_id, key=ctx.key) as (session, match):
        if not match.status.is_live:
            raise Refusal("This game has ended, so its settings are fixed.")
        if preference.of(match) != value:
            match.row.preferences = match.row.preferences | {key: value}
            who = next(map(seat_name, match.seats_of(ctx.user.id)), "A server manager")
            enqueue(session, match, Notice(f"{who} changes a setting. {_line(match, preference)}"))
    return _settings(match, replace=True)


@handler("game-year-limit", public=True)
async def limit_years(ctx: Context, game_id: int, years: Annotated[int, Option(least=0)]) -> Reply:
    await own_match(ctx, game_id)
    return lobby_post(await ctx.app.lobby.set_figure(game_id, YEAR_LIMIT, years or None, key=ctx.key))


def _settings(match: Match, *, replace: bool = False) -> Reply:
    text = lines(
        f"**Settings of game {match.id}**",
        *(options_text(match) or ["No house rules or options are on."]),
        *(_line(match, preference) for preference in PREFERENCES),
    )
    menus = [headings_menu(match), _year_limit_menu(match)] if match.status is Status.LOBBY else []
    menus += [_menu(match, preference) for preference in PREFERENCES if match.status.is_live]
    return Reply(text, selects=[menu for menu in menus if menu.items], replace=replace)


def _year_limit_menu(match: Match) -> Select:
    limit = match.row.settings.get(YEAR_LIMIT, 0)
    items = [
        Item(f"End after year {years}" if years else "No year limit", str(years), selected=years == limit)
        for years in (0, *_YEAR_LIMITS)
    ]
    return Select("Year limit", limit_years.partial(game_id=match.id), "years", items)


def _line(match: Match, preference: Preference) -> str:
    return f"{preference.title}: {preference.choices[preference.of(match)]}."


def _menu(match: Match, preference: Preference) -> Select:
    items = [
        Item(f"{preference.title}: {label}", value, selected=value == preference.of(match))
        for value, label in preference.choices.items()
    ]
    return Select(preference.title, prefer.partial(game_id=match.id, key=preference.key), "value", items)
