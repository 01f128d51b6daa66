"""The Futures Stars, the countdown, comets under way, and a seat's progress (U)."""

from collections.abc import Iterator

from render.board.layers import FIXTURES, Fixture
from render.cards import blocks
from render.cards.blocks import Block, column, icon, row, text
from render.mat import HALF, MARKET_PANELS, MAT_PANELS, Panel, titled
from render.status import STATUS_NOTES, Note
from render.style import GOLD, GOOD, HAZARD, INK, MUTED, RAISED, RULE
from rules.components import Board
from rules.engine import View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.modules.endgame.checklist import Step, checklist
from rules.modules.endgame.comets import Comet, Comets, pursued_futures, target_of
from rules.modules.endgame.departures import Departures
from rules.modules.endgame.module import ENDGAME
from rules.modules.endgame.stars import Stars, futures, star_points, star_value, worth
from rules.solar.ending import Countdown

_PRINTED_STARS = 4
_MOST_CHECKLISTS = 4


def stars_panel(view: View, brief: bool) -> Iterator[Panel]:
    filled = view[Stars].filled
    if brief and not filled and not view[Comets].aimed:
        return
    slots = [_star(view, place) for place in range(max(_PRINTED_STARS, len(filled) + 1))]
    words = [
        f"{seat_name(star.seat)}: {futures(view)[star.future].name}{', busted' * star.busted}"
        for star in filled
    ]
    comets = [_comet_words(view, comet) for comet in view[Comets].aimed]
    names = [] if brief else [text(line, 22, INK, room=HALF) for line in words]
    warnings = [blocks.paragraph(line, HALF, 22, HAZARD) for line in comets]
    note = f"next {star_value(view, len(filled))} VP"
    body = titled("Futures", note, HALF, blocks.flow(slots, HALF, 6), *names, *warnings, icon="star")
    yield Panel(body, " ".join([f"Futures: {'; '.join(words) or 'none yet'}.", *comets]))


def checklist_panels(view: View, seat: str) -> Iterator[Panel]:
    lists = [(future, checklist(view, seat, future)) for future in pursued_futures(view, seat)]
    lists.sort(key=lambda found: -sum(step.met for step in found[1]))
    for future, steps in lists[:_MOST_CHECKLISTS]:
        rows = column(map(_step, steps), 4)
        body = titled(future.name, f"{worth(view, future)} VP", HALF, rows, icon="star")
        missing = listed(str(step) for step in steps if not step.met)
        yield Panel(body, f"The {future.name} Future still needs {missing}.")


def comets_under_way(view: View) -> Iterator[Fixture]:
    for comet in view[Comets].aimed:
        words = f"comet, to strike {target_of(comet)} in year {comet.due}"
        yield Fixture(comet.site, comet.seat, words, "comet")


def starships(view: View) -> Iterator[Fixture]:
    return (Fixture(left.at, left.seat, "departed starship", "leave") for left in view[Departures].all)


def countdown_note(view: View) -> Iterator[Note]:
    if (last_year := view[Countdown].last_year) and not view.game.result:
        yield Note("flag", f"Last year {last_year}", HAZARD)


def stars_note(view: View) -> Iterator[Note]:
    if filled := view[Stars].filled:
        yield Note("star", count(len(filled), "Futures star"), GOLD)
    if aimed := view[Comets].aimed:
        yield Note("comet", f"Impact in year {min(comet.due for comet in aimed)}", HAZARD)


def _star(view: View, place: int) -> Block:
    if place >= len(view[Stars].filled):
        face = row([icon("star", 26, RULE), text(str(star_value(view, place)), 26, MUTED, "Bold")], 5)
        return blocks.boxed(blocks.sized(face, 112, 48, 0.5), None, outline=RULE)
    star = view[Stars].filled[place]
    sign = icon("cross", 26, HAZARD) if star.busted else icon("star", 26, GOLD)
    face = row(
        [blocks.seat_badge(star.seat, 30), sign, text(str(star_points(view, place)), 26, INK, "Black")], 5
    )
    return blocks.boxed(blocks.sized(face, 112, 48, 0.5), RAISED)


def _comet_words(view: View, comet: Comet) -> str:
    name = view[Board].label(comet.site)
    return f"{seat_name(comet.seat)}'s {name} strikes {target_of(comet)} in year {comet.due}."


def _step(step: Step) -> Block:
    sign = icon("star", 22, GOOD) if step.met else icon("ring", 22, MUTED)
    words = blocks.paragraph(sentence(str(step)), HALF - 32, 21, INK if step.met else MUTED)
    return row([blocks.sized(sign, 24, 27, 0.5), words], 8, align=0)


MARKET_PANELS.add(ENDGAME.name, stars_panel)
MAT_PANELS.add(ENDGAME.name, checklist_panels)
FIXTURES.add(ENDGAME.name, comets_under_way, starships)
STATUS_NOTES.add(ENDGAME.name, stars_note, countdown_note)
