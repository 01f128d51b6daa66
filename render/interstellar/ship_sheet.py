"""The panels around a ship's age track: its heading, course, speed, stores and risks."""

from collections.abc import Iterator

from render.canvas import Canvas, text_width
from render.cards import blocks
from render.cards.blocks import CONTENT_WIDTH, Block, column, row, text
from render.cards.typed_text import plain
from render.interstellar import wording
from render.interstellar.symbols import draw_ship, draw_space
from render.mat.panels import FULL, Panel, detail, titled
from render.style import GOLD, INK, MUTED, NIGHT, RAISED, RULE, seat_style
from rules.engine import View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.interstellar.charts.starmap import BEYOND, StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.flight.autopilot import next_step, spaces_ahead
from rules.interstellar.risks.events import event_text, is_at_risk
from rules.interstellar.ship.decks import hand_owners
from rules.interstellar.ship.equipment import engine
from rules.interstellar.ship.model import Ship
from rules.interstellar.ship.passengers import card_names, name

_BEHIND, _AHEAD = 8, 26
"""The most spaces of the course that are drawn."""


def masthead(view: View, ship: Ship, player: str = "") -> Panel:
    title, state = wording.ship_name(ship), wording.whereabouts(view, ship)
    whose = f" · {plain(player)}" * bool(player and len(ship.seats) == 1)
    lead = row([blocks.seat_badge(ship.id, 36), text(title + whose, 30, INK, "Bold", 430)], 10)
    note = text(f"Turn {view.game.year} · {state}", 24, INK, room=CONTENT_WIDTH - lead.width - 20)
    return Panel(blocks.apart(lead, note, CONTENT_WIDTH), f"{title} in turn {view.game.year}: {state}.")


def course_panel(view: View, ship: Ship) -> Panel:
    """The course as a straight line, with the coming move marked."""
    starmap, coming = view[StarMap], [] if ship.preparation or ship.fate else spaces_ahead(view, ship)
    behind, ahead = ship.trail[-_BEHIND:], max(ship.route[:_AHEAD], coming, key=len)
    spaces, colour = [*behind, ship.at, *ahead], seat_style(ship.id).colour

    def draw(canvas: Canvas, left: float, top: float) -> None:
        pitch = min(90, (FULL - 80) / max(1, len(spaces) - 1))
        at = [(left + 40 + pitch * number, top + 62) for number in range(len(spaces))]
        here, stop = at[len(behind)], at[len(behind) + len(coming)]
        canvas.line([here, at[-1]], RULE, 3)
        canvas.line([at[0], here], colour, 3)
        if coming:
            canvas.line([here, stop], GOLD, 7)
            canvas.circle(stop, 19, None, GOLD, 3)
        free = left + FULL
        for space, point in reversed(list(zip(spaces, at, strict=True))):
            draw_space(canvas, view, space, point, 1.25)
            label = "off the map" if space == BEYOND else starmap.label(space) * (space in starmap.stars)
            width = text_width(label, 21, "Semibold")
            start = max(left, min(point[0] - width / 2, left + FULL - width))
            if label and start + width <= free:
                canvas.text((start, point[1] + 36), label, 21, INK, "Semibold")
                free = start - 12
        draw_ship(canvas, ship, (here[0], here[1] - 10))
        if coming and stop[0] - here[0] > 24:
            canvas.text((max(stop[0] - 40, here[0] + 38), stop[1] - 34), "next move", 21, GOLD)

    clouds = sum(space in starmap.clouds for space in coming)
    move = f"Next move: {count(len(coming), 'space')}{', through a cloud' * bool(clouds)}." * bool(coming)
    return Panel(Block(FULL, 112, draw), move)


def stores_panel(view: View, ship: Ship, *, brief: bool) -> Panel:
    gear = [
        name(view, each) + " (heavy)" * each.heavy for each in ship.stack if each is not engine(view, ship)
    ]
    drive = filter(None, (wording.engine_text(view, ship), wording.mass_text(view, ship)))
    cubes = [count(ship.cubes, "factory cube")] * bool(ship.cubes)
    facts = [
        ("flame", "Engine", " · ".join(drive)),
        ("flag", "Government", wording.government_text(view, ship)),
        ("microscope", "Science", wording.science_text(ship)),
    ]
    if not brief:
        facts += [
            ("cube", "Stack", ", ".join([*gear, *cubes])),
            *_hands(view, ship),
            ("skull", "Graveyard", card_names(view, ship, ship.graveyard) if ship.graveyard else ""),
        ]
    details = [detail(icon, label, words) for icon, label, words in facts if words]
    body = blocks.flow((each.body for each in details), FULL, 30, 4)
    return Panel(blocks.sized(body, FULL), " ".join(each.alt for each in details))


def _hands(view: View, ship: Ship) -> Iterator[tuple[str, str, str]]:
    for seat in hand_owners(view, ship):
        if cards := view.game.hands[seat]:
            yield "person", f"{seat_name(seat)}'s hand", card_names(view, ship, cards)


def speed_panel(view: View, ship: Ship) -> Panel:
    charts, after = view[Charts], next_step(view, ship)
    width = blocks.share(FULL, len(charts.speeds), 4)

    def cell(step: int) -> Block:
        is_now = step == ship.step
        lines = [
            text(str(charts.speeds[step]), 26, NIGHT if is_now else INK, "Bold"),
            text(f"step {step}", 21, NIGHT if is_now else MUTED),
        ]
        box = blocks.sized(column(lines, -4, 0.5), width, 62, 0.5)
        mark = "now" if is_now else "next" if step == after else " "
        return column([blocks.boxed(box, INK if is_now else RAISED), text(mark, 21, GOLD, "Bold")], 0, 0.5)

    brakes = f"brakes here: {listed(charts.brakes[ship.step])}" if charts.brakes[ship.step] else ""
    track = row(map(cell, range(len(charts.speeds))), 4)
    return Panel(titled("Spaces a turn", brakes, FULL, track), f"Speed step {ship.step}, next {after}.")


def risks_panel(view: View, ship: Ship) -> Panel:
    rows = []
    for roll, event in view[Charts].events.items():
        exposed = sum(any(is_at_risk(each, *risk) for risk in event.risks) for each in ship.passengers)
        die = blocks.boxed(blocks.sized(text(str(roll), 22, NIGHT, "Bold"), 27, align=0.5), MUTED, radius=6)
        words = row([die, text(sentence(event_text(event)), 22, room=FULL - 150)], 10)
        rows.append(blocks.apart(words, text(f"{exposed} at risk" * bool(exposed), 22, GOLD), FULL))
    return Panel(titled("The event roll", "a reconstruction", FULL, column(rows, 4)), "")
