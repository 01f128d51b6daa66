"""The commands that the whole table must agree to, and the buttons with which it does."""

from typing import Annotated, Literal

from msgspec import json

from bot.commands.game import game, own_match
from bot.commands.game.seats import MaybeSeat, SeatName, seat_names
from bot.games import Match, Status
from bot.motions.consent import SILENCE, awaited
from bot.motions.kinds import (
    Abandon,
    AnyMotion,
    Finish,
    Motion,
    Pause,
    Replace,
    Resume,
    Rewind,
    earlier_turns,
    turn_name,
    vacant_seats,
)
from bot.motions.posts import seat_buttons, vote_buttons
from bot.motions.service import motion_of
from bot.posts.wording import lines, seat_labels
from bot.storage.people import remember
from bot.ui import Button, Context, Item, Option, Reply, Select, User, escape, handler
from rules.engine import Refusal, seat_name

_CARRIED = "Done. The channel is told, and `/game log` records it."
_TURNS_LISTED = 25


@game.command("pause", "Stop play and the clocks, if the table agrees")
async def pause(ctx: Context) -> Reply:
    return await propose(ctx, await begun_match(ctx), Pause())


@game.command("resume", "Continue a paused game, if the table agrees")
async def resume(ctx: Context) -> Reply:
    return await propose(ctx, await begun_match(ctx), Resume())


@game.command("finish", "End the game now and score it, if the table agrees")
async def finish(ctx: Context) -> Reply:
    return await propose(ctx, await begun_match(ctx), Finish())


@game.command("abandon", "End the game with no score, if the table agrees")
async def abandon(ctx: Context) -> Reply:
    return await propose(ctx, await own_match(ctx), Abandon())


@game.command("replace", "Give a seat to another person or to a computer, if the table agrees")
async def replace(
    ctx: Context,
    seat: SeatName,
    player: Annotated[User | None, "Who takes it; you, if left out"] = None,
    computer: Annotated[bool, "A computer takes it"] = False,
) -> Reply:
    if player and computer:
        raise Refusal("Name a player or choose a computer, not both.")
    if player and player.is_bot:
        raise Refusal("A bot cannot take a seat. Choose computer instead.")
    volunteers = not computer and (player or ctx.user).id == ctx.user.id
    match = _begun(await (ctx.app.games.in_channel(ctx.channel_id) if volunteers else own_match(ctx)))
    colour = seat_names(match).find(seat)
    if not (player or computer or colour in vacant_seats(match)) and set(match.seats_of(ctx.user.id)) - {
        colour
    }:
        raise Refusal(f"Who is to play {seat_name(colour)}? Name a player, or choose computer.")
    motion = await _replacement(ctx, colour, None if computer else player or ctx.user)
    if colour not in vacant_seats(match):
        return await propose(ctx, match, motion)
    await ctx.app.motions.fill_seat(match.id, motion, ctx.key)
    return Reply(_CARRIED)


@handler("seat-take")
async def seat_taken(ctx: Context, game_id: int, colour: str, computer: bool) -> Reply:
    await (own_match(ctx, game_id) if computer else ctx.app.games.in_channel(ctx.channel_id, game_id))
    await ctx.app.motions.fill_seat(
        game_id, await _replacement(ctx, colour, None if computer else ctx.user), ctx.key
    )
    return Reply(f"{'A computer plays' if computer else 'You play'} {seat_name(colour)}.")


@game.command("rewind", "Go back to the start of an earlier turn, if the table agrees")
async def rewind(
    ctx: Context, seat: MaybeSeat = None, year: Annotated[int | None, Option("Which year", least=1)] = None
) -> Reply:
    match = await begun_match(ctx)
    colour = seat_names(match).find(seat) if seat else None
    async with ctx.app.database.read() as session:
        turns = await earlier_turns(session, match.id)
    fitting = [
        number for number, (who, when) in turns.items() if colour in (None, who) and year in (None, when)
    ]
    if not fitting:
        raise Refusal("No such turn has been played. `/game rewind` alone lists the latest.")
    if colour or year:
        return await propose(ctx, match, Rewind(fitting[0] if colour else fitting[-1]))
    items = [Item(turn_name(*turns[number]), str(number)) for number in fitting[:_TURNS_LISTED]]
    menu = Select("Go back to the start of…", turn_chosen.partial(game_id=match.id), "number", items)
    return Reply("Which turn? For an earlier one, give `/game rewind` a seat and a year.", selects=[menu])


@handler("rewind-to")
async def turn_chosen(ctx: Context, game_id: int, number: int) -> Reply:
    return await propose(ctx, await own_match(ctx, game_id), Rewind(number))


@game.command("motions", "See what the table is voting on")
async def motions(ctx: Context) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    text, buttons = [], []
    for row in await ctx.app.motions.open_motions(match):
        waiting = seat_labels(match, awaited(match, motion_of(row), row.ayes))
        text.append(f"**Motion {row.id}:** {escape(row.text)}. Waiting for {waiting or 'a press of Agree'}.")
        buttons += [
            Button(f"{button.label} ({row.id})", button.call, button.style, new_row=place == 0)
            for place, button in enumerate(vote_buttons(row.id))
        ]
    if match.status is Status.PAUSED:
        buttons += seat_buttons(match)
    return Reply(lines(*text) or "No motion is open.", buttons=buttons)


@handler("motion-vote")
async def voted(ctx: Context, motion: int, vote: Literal["agree", "object", "carry"]) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    if vote == "agree":
        return _standing(match, await ctx.app.motions.agree(ctx, match.id, motion))
    if vote == "carry":
        await ctx.app.motions.overrule(ctx, match, motion)
        return Reply(_CARRIED)
    await ctx.app.motions.defeat(ctx, match.id, motion)
    return Reply("The motion falls.")


@handler("motion-confirm")
async def confirmed(ctx: Context, game_id: int, motion: str) -> Reply:
    match = await own_match(ctx, game_id)
    return _standing(match, await ctx.app.motions.propose(ctx, match, json.decode(motion, type=AnyMotion)))


async def begun_match(ctx: Context) -> Match:
    return _begun(await own_match(ctx))


async def propose(ctx: Context, match: Match, motion: Motion) -> Reply:
    if motion.grave and ctx.app.motions.decides_alone(ctx, match, motion):
        text = await ctx.app.motions.describe(match, motion)
        button = Button(
            "Confirm", confirmed.call(match.id, json.encode(motion).decode()), "danger", once=True
        )
        return Reply(
            f"**{escape(text)}?** This needs nobody else's consent, and cannot be undone.", buttons=[button]
        )
    return _standing(match, await ctx.app.motions.propose(ctx, match, motion))


def _begun(match: Match) -> Match:
    if match.status is Status.LOBBY:
        raise Refusal("This game has not started. `/game start` begins it.")
    return match


async def _replacement(ctx: Context, colour: str, player: User | None) -> Replace:
    async with ctx.app.database.write() as session:
        return Replace(colour, await remember(session, player) if player else None)


def _standing(match: Match, waiting: list[str] | None) -> Reply:
    if waiting is None:
        return Reply(_CARRIED)
    return Reply(
        f"Noted. Waiting for {seat_labels(match, waiting) or 'a server manager'}. "
        f"Silence counts as consent {SILENCE.days} days after a motion is proposed."
    )
