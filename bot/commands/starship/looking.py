"""What `/map`, `/site` and `/market` show in an Interstellar game, and `/ship charts`."""

from typing import Annotated

from bot.commands.looking.onlookers import Share, player_names, shown
from bot.commands.starship import ship_group
from bot.commands.starship.naming import find_place, star_items
from bot.commands.turn.naming import best_items
from bot.games import Match
from bot.posts.wording import lines
from bot.ui import Button, Call, Context, Item, Option, Reply, Select, escape, handler
from render.cards.pictures import sides_picture
from render.interstellar import star_map_picture, wording
from rules.components import Cards
from rules.engine import View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.interstellar.charts.starmap import BEYOND, PLANETS, SOL, StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.scoring import sailed_by
from rules.interstellar.exploration import is_hazard, is_unexplored
from rules.interstellar.risks.events import event_text
from rules.interstellar.ship import decks
from rules.interstellar.ship.model import Fleet, Ship
from rules.interstellar.ship.passengers import stored_face
from rules.names import MAX_NAME_LENGTH

_MOST_STARS = 25


async def _onlooker(ctx: Context) -> tuple[Match, View, Ship]:
    """With the user's own ship, or else the mover's."""
    match = await ctx.app.games.in_channel(ctx.channel_id)
    view = match.view()
    return (
        match,
        view,
        sailed_by(view, match.seat_of(ctx.user.id) if match.seats_of(ctx.user.id) else view.game.active),
    )


async def _suggest_star(ctx: Context, typed: str) -> list[Item]:
    _, view, _ = await _onlooker(ctx)
    return [
        Item(f"{star.label} ({star.description})", star.value) for star in best_items(star_items(view), typed)
    ]


Place = Annotated[str, Option("A star", max_length=MAX_NAME_LENGTH, suggest=_suggest_star)]


@handler("star-map")
async def star_map(ctx: Context, place: Place = "", share: Share = False) -> Reply:
    match, view, ship = await _onlooker(ctx)
    starmap, text, marked = view[StarMap], "**The star map**", list[str]()
    seats = [] if starmap.names.matches(place) else player_names(match).matches(place)
    if seats:
        ship = sailed_by(view, seats[0])
        text = f"**{wording.ship_name(ship)}:** {wording.whereabouts(view, ship)}"
        marked = [space for space in (*ship.trail, ship.at, *ship.route) if space != BEYOND]
    elif place and place != "legend":
        space = find_place(view, place)
        text, marked = lines(*_survey(view, ship, space)), _way(view, ship, space)
    stars = star_items(view)[:_MOST_STARS]
    reply = Reply(
        lines(text, f"-# {wording.RECONSTRUCTION}"),
        pictures=[await ctx.app.pictures.asked_for(star_map_picture, view, marked)],
        selects=[Select("Look at a star…", Call("map"), "place", stars)],
        buttons=[Button("The charts", charts.call())],
    )
    return shown(ctx, reply, Call("map", {"place": place}), share)


@handler("star-site")
async def star_site(ctx: Context, name: Place = "") -> Reply:
    if name.strip():
        _, view, _ = await _onlooker(ctx)
        return await star_map(ctx, find_place(view, name))
    stars = star_items((await _onlooker(ctx))[1])
    rows = [f"- **{escape(star.label)}**, {escape(star.description)}" for star in stars]
    return Reply(lines("**The stars, from Sol**", *rows, f"-# {wording.RECONSTRUCTION}"))


def _way(view: View, ship: Ship, space: str) -> list[str]:
    route = None if ship.fate else view[StarMap].route(ship.at, ship.came_from, space)
    return [space] if route is None else [ship.at, *route]


def _survey(view: View, ship: Ship, space: str) -> list[str]:
    starmap, way = view[StarMap], _way(view, ship, space)[1:]
    star = starmap.stars.get(space)
    chances = {planet: wording.planet_chance(view, space, planet) for planet in PLANETS}
    odds = [f"{planet.replace('-', ' ')} {wording.percent(p)}" for planet, p in chances.items() if p]
    flares = [starmap.label(each) for each in way or [space] if is_hazard(view, each)]
    clouds = sum(each in starmap.clouds for each in way)
    survey = view[Fleet].surveys.get(space)
    facts = {
        "The star": f"class {star.spectral_class}, {star.light_years} light years away"
        if star and space != SOL
        else "",
        "Exploring finds": f"{', '.join(odds)} (Y.7B)" if is_unexplored(view, space) else "",
        "Claimed by": seat_name(survey.by) if survey else "",
        f"For {wording.ship_name(ship).replace('The', 'the')}": (
            f"{count(len(way), 'space')}, with {count(clouds, 'cloud')}" if way else ""
        ),
        "Flares": f"{listed(flares)}, where a 1 wrecks the ship (Y.5D)" if flares else "",
        "At the edge": "a ship that cannot stop may fly off the map" if star and star.edge else "",
    }
    heading = f"**{escape(sentence(starmap.label(space)))}:** {wording.survey_text(view, space)}"
    return [heading, *(f"- **{topic}:** {escape(text)}" for topic, text in facts.items() if text)]


@handler("ship-decks")
async def ship_decks(ctx: Context, share: Share = False) -> Reply:
    _, view, ship = await _onlooker(ctx)
    rows, sides = [], []
    for deck in decks.DECKS:
        if cards := decks.pile(view, ship, deck):
            face = stored_face(view, ship, cards[0])
            if deck == decks.ENGINES:
                face = view[Cards][cards[0]].faces["purple"]
            drive = view[Charts].drives.get((face.card, face.side))
            rows.append(
                f"- {sentence(deck)}: {escape(face.name)}{f', {drive}' * bool(drive)} ({len(cards)} left)"
            )
            sides.append((face.card, face.side))
    heading = f"{wording.ship_name(ship)}: the tops of its decks"
    reply = Reply(
        lines(f"**{heading}**", *rows),
        pictures=[await ctx.app.pictures.asked_for(sides_picture, view, sides, heading)],
    )
    return shown(ctx, reply, Call("market"), share)


@ship_group.command("charts", "See the speed track with its brakes, and the event roll")
async def charts(ctx: Context, share: Share = False) -> Reply:
    _, view, _ = await _onlooker(ctx)
    tracks = view[Charts]
    exits = {step: f"; the {way.title()} exit" for way, step in tracks.exits.items()}
    brakes = [", ".join(kinds) or "a dead stop" for kinds in tracks.brakes]
    steps = [
        f"- Step {step}: speed {speed}; {brakes[step]}{exits.get(step, '')}"
        for step, speed in enumerate(tracks.speeds)
    ]
    events = [f"- {roll}: {event_text(event)}" for roll, event in tracks.events.items()]
    text = lines(
        "**Spaces a turn, and the brakes that work** (Y.5B, Y.4D)",
        *steps,
        "**The event roll** (Y.2C)",
        *events,
        f"-# {wording.RECONSTRUCTION}",
    )
    return shown(ctx, Reply(text), charts.call(), share)
