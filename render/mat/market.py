"""What all players share: the decks, the exploitation tracks, the achievements and the end of the game."""

from collections.abc import Iterator

from render.cards import blocks
from render.cards.blocks import Block, column, icon, row, text
from render.cards.figures import kind_name
from render.cards.livery import hexagon, kind_icon
from render.cards.pictures import supports_in_play
from render.cards.tile import TILE_HEIGHT, tile
from render.cards.wording import describe_face
from render.mat.panels import FULL, GAP, HALF, THIRD, Panel, titled
from render.style import GOLD, HAZARD, INK, MUTED, NIGHT, RAISED, RULE, SPECTRAL, seat_style
from rules.components import Board, Card, Cards, Face
from rules.components.effects import HoldClaims
from rules.engine import View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.solar.achievements import Achievements
from rules.solar.ending import YEAR_LIMIT, Countdown, factories_to_end
from rules.solar.sites.claims import Claims, exploitation_track, exploitation_value, spectral_of


def decks_panel(view: View, brief: bool) -> Iterator[Panel]:
    piles, words = [], []
    for deck, cards in view.game.decks.items():
        name, supports = sentence(kind_name(deck)), supports_in_play(view)
        if cards:
            card = view[Cards][cards[0]]
            faces = [card.front] if brief and len(view.game.decks) > 3 else card.faces.values()
            sides = [tile(card, face, THIRD, supports) for face in faces]
            sides += [] if brief else _abilities(card)
            top = card.front.name if brief else describe_face(card.front, supports).rstrip(".")
            words.append(f"{name} deck, {len(cards)} left: {top}.")
        else:
            gap = blocks.sized(text("sold out", 24, MUTED, "It"), THIRD, 2 * TILE_HEIGHT + 4, align=0.5)
            sides = [blocks.boxed(gap, None, outline=RULE)]
            words.append(f"{name} deck: empty.")
        heading = row([text(name, 25, INK, "Bold"), text(f"{len(cards)} left", 22, MUTED)], 10, align=0.8)
        piles.append(column([heading, column(sides, 4)], 6))
    yield Panel(blocks.sized(blocks.flow(piles, FULL, GAP), FULL), " ".join(words))


def exploitation_panel(view: View, brief: bool) -> Iterator[Panel]:
    values = {letter: exploitation_value(view, letter) for letter in view[Board].spectral_types}
    width = blocks.share(HALF, len(values), 8)
    tracks = [_track(view, letter, value, width, brief) for letter, value in values.items()]
    alt = f"Exploitation: {', '.join(f'{letter} {value}' for letter, value in values.items())}."
    yield Panel(titled("Exploitation", "factory VP, black card WT", HALF, row(tracks, 8)), alt)


def ending_panel(view: View, brief: bool) -> Iterator[Panel]:
    claims, needed = view[Claims], factories_to_end(view)
    if needed is None:
        return
    owners = [claims.held[site].owner for site in claims.factories()]
    slots = [*map(_factory, owners[:needed]), *(_factory(None) for _ in range(needed - len(owners)))]
    last_year, outlook = _outlook(view, needed - len(owners))
    colour = HAZARD if last_year and last_year - view.game.year <= 1 and not view.game.result else MUTED
    built = f"{len(owners)} of {needed} factories"
    if brief:
        body = titled("The end", f"last year {last_year}" if last_year else built, HALF, row(slots, 6))
    else:
        body = titled("The end", built, HALF, row(slots, 6), blocks.paragraph(outlook, HALF, 23, colour))
    yield Panel(body, f"{built}. {outlook}")


def achievement_panels(view: View, brief: bool) -> Iterator[Panel]:
    holders = view[Achievements].holders
    faces = {kind: [card.front for card in view[Cards].of_kind(kind)] for kind in ("glory", "venture")}
    if brief:
        tags = [_prize_tag(face, holders.get(face.card)) for face in (*faces["glory"], *faces["venture"])]
        yield Panel(blocks.sized(blocks.flow(tags, FULL, 20, 2), FULL), "")
        return
    for title, own in zip(("Glories", "Ventures"), faces.values(), strict=True):
        rows = [_prize(view, face, holders.get(face.card)) for face in own]
        taken = [f"{face.name} ({seat_name(holders[face.card])})" for face in own if face.card in holders]
        body = titled(title, f"{len(own) - len(taken)} of {len(own)} open", HALF, *rows)
        yield Panel(body, f"{title} taken: {listed(taken) if taken else 'none'}.")


def _abilities(card: Card) -> list[Block]:
    sides: dict[str, str] = {}
    for face in card.faces.values():
        if face.text:
            sides[face.text] = "Both sides" if face.text in sides else f"{sentence(face.side)} side"
    return [
        column([text(side, 21, INK, "Semibold"), blocks.paragraph(ability, THIRD - 12, 21, MUTED)])
        for ability, side in sides.items()
    ]


def _track(view: View, letter: str, value: int, width: float, brief: bool) -> Block:
    if brief:
        now = row([hexagon(letter, 38), text(str(value), 30, INK, "Black")], 6)
        return blocks.boxed(blocks.sized(now, width, 48, align=0.5), RAISED)
    track, steps = exploitation_track(view), []
    reached = min(_of_type(view, view[Claims].factories(), letter), len(track) - 1)
    for built, step in enumerate(track):
        figure = text(str(step), 25, NIGHT, "Black") if built == reached else text(str(step), 22, MUTED)
        fill = SPECTRAL[letter] if built == reached else RAISED
        steps.append(blocks.boxed(blocks.sized(figure, width, 32, 0.5), fill))
    return column([hexagon(letter, 44), *steps], 3, align=0.5)


def _of_type(view: View, sites: list[str], letter: str) -> int:
    return sum(spectral_of(view, view[Board].sites[site]) == letter for site in sites)


def _factory(owner: str | None) -> Block:
    if owner is None:
        return blocks.boxed(blocks.sized(icon("factory", 26, RULE), 64, 48, 0.5), None, outline=RULE)
    style = seat_style(owner)
    built = row([text(style.letter, 24, NIGHT, "Black"), icon("factory", 24, NIGHT)], 3)
    return blocks.boxed(blocks.sized(built, 64, 48, 0.5), style.colour)


def _outlook(view: View, to_build: int) -> tuple[int | None, str]:
    """The last year if it is known, and a sentence on the end."""
    if view.game.result:
        return view.game.year, f"The game is over: {view.game.result.reason}."
    countdown, limit = view[Countdown].last_year, view.game.settings.get(YEAR_LIMIT)
    if countdown:
        last = min(countdown, limit or countdown)
        return last, "This is the last year." if last <= view.game.year else f"Year {last} is the last."
    outlook = f"The game ends one year after {count(to_build, 'more factory is', 'more factories are')} built"
    return limit or None, f"{outlook}, or with year {limit}." if limit else f"{outlook}."


def _prize_tag(face: Face, holder: str | None) -> Block:
    sign = blocks.seat_badge(holder, 27) if holder else icon(kind_icon(face.kind), 21, GOLD)
    return blocks.sized(row([sign, text(face.name, 21, MUTED if holder else INK)], 6), height=29)


def _prize(view: View, face: Face, holder: str | None) -> Block:
    sign = (
        blocks.seat_badge(holder, 32)
        if holder
        else blocks.sized(icon(kind_icon(face.kind), 25, GOLD), 32, 32, 0.5)
    )
    worth = text(f"{seat_name(holder)} · {face.vp} VP" if holder else f"{face.vp} VP", 22, MUTED)
    name = text(face.name, 23, MUTED if holder else INK, "Semibold", HALF - 50 - worth.width)
    goal = [] if holder else [blocks.paragraph(face.text, HALF - 40, 21, MUTED)]
    race = [] if holder else [_race(view, needed) for needed in face.having(HoldClaims)]
    return row([sign, column([blocks.apart(name, worth, HALF - 40), *goal, *race])], 8, align=0)


def _race(view: View, goal: HoldClaims) -> Block:
    held = {seat: _of_type(view, view[Claims].of(seat), goal.spectral) for seat in view.playing}
    runners = [
        row([blocks.seat_badge(seat, 26), text(f"{claims} of {goal.count}", 21)], 5)
        for seat, claims in held.items()
        if claims
    ]
    return row(runners, 10)
