"""Standings, ratings, records and best scores."""

from typing import Annotated

from bot.campaigns.wording import standings_post
from bot.chronicle.people import People, read_people
from bot.chronicle.ratings import ratings
from bot.chronicle.records import records
from bot.chronicle.results import GameResult, ranked_results
from bot.chronicle.solitaires import entries, solitaire_board
from bot.commands.campaign import CampaignName, group, named
from bot.commands.game.lobby import PresetName
from bot.games.presets import preset_names
from bot.posts.wording import lines
from bot.ui import Context, Option, Reply, escape, handler
from rules.catalogue import PRESETS
from rules.engine import Refusal
from rules.engine.wording import count
from rules.legacy import SEQUELS
from rules.names import Names

_MOST_LISTED = 25
_HEADLINE_PLACES = ("", "Luna", "Mars", "Ceres")


@group.command("standings", "Show a campaign's standings and how points are earned")
async def standings(ctx: Context, campaign: CampaignName = None) -> Reply:
    return standings_post(await named(ctx, campaign))


@handler("campaign-standings")
async def standings_pressed(ctx: Context, campaign_id: int) -> Reply:
    return standings_post(await ctx.app.campaigns.get(campaign_id))


@group.command("ratings", "Show the ratings from every finished game on this server")
async def show_ratings(ctx: Context) -> Reply:
    results, people = await _history(ctx)
    text = [
        f"**#{place}** {people.name(rating.person_id)}: **{rating.shown}** · {count(rating.games, 'game')}"
        for place, rating in enumerate(ratings(results), 1)
        if place <= _MOST_LISTED or people.user_id(rating.person_id) == ctx.user.id
    ]
    if not text:
        return Reply("Nobody is rated yet: that takes a finished game between two or more people.")
    note = "-# Everyone starts at 1000. A rating is cautious, so it also rises as it becomes surer."
    return Reply(lines("**Ratings on this server**", *text, note))


async def _suggest_places(ctx: Context, typed: str) -> list[str]:
    return _places((await _history(ctx))[0]).suggest(typed)


@group.command("records", "Show this server's records and firsts")
async def show_records(
    ctx: Context,
    place: Annotated[str | None, Option("One world, such as Vesta", suggest=_suggest_places)] = None,
) -> Reply:
    results, people = await _history(ctx)
    held = records(results)
    if not held:
        return Reply("There are no records yet. They are set when a game finishes.")
    wanted = (_places(results).find(place),) if place else _HEADLINE_PLACES
    text = []
    for preset in (None, *PRESETS):
        if shown := [record for record in held if record.preset == preset and record.feat.place in wanted]:
            text.append(f"**Records: {PRESETS[preset].title}**" if preset else "**Firsts on this server**")
            text += [f"{record.line(people)}, game {record.game_id}" for record in shown]
    if not place and (others := sorted({record.feat.place for record in held} - set(wanted))):
        text.append(f"-# The `place` option shows those for: {escape(', '.join(others))}")
    return Reply(lines(*text))


@group.command("leaderboard", "Show each person's best result in one kind of game, such as a solitaire")
async def leaderboard(ctx: Context, preset: PresetName = None) -> Reply:
    chosen = PRESETS[preset_names().find(preset) if preset else "basic"]
    results, people = await _history(ctx)
    if chosen.most_players == 1:
        played = {
            name: [r for r in results if r.preset == name]
            for name in (chosen.name, SEQUELS.get(chosen.name))
            if name
        }
        shown = [name for name in played if entries(played[name])] or [chosen.name]
        boards = (solitaire_board(PRESETS[name].title, played[name], people, ctx.user.id) for name in shown)
        return Reply(lines(*boards))
    results = [result for result in results if result.preset == chosen.name]
    scores = [(placing, result.game_id) for result in results for placing in result.placings]
    best: dict[int, str] = {}
    for placing, game_id in sorted(scores, key=lambda score: -score[0].vp):
        if placing.player:
            best.setdefault(placing.player, f"**{placing.vp} VP** in game {game_id}")
    if not best:
        raise Refusal(f"Nobody on this server has finished the {chosen.title} yet.")
    text = [f"**#{place}** {people.name(person)}: {best[person]}" for place, person in enumerate(best, 1)]
    return Reply(lines(f"**Best scores: {chosen.title}**", *text[:_MOST_LISTED]))


def _places(results: list[GameResult]) -> Names[str]:
    visited = sorted({feat.place for result in results for feat in result.feats} - {""})
    return Names("visited world", {place: [place] for place in visited})


async def _history(ctx: Context) -> tuple[list[GameResult], People]:
    async with ctx.app.database.read() as session:
        results = await ranked_results(session, ctx.server_id)
        return results, await read_people(session, (person for r in results for person in r.people))
