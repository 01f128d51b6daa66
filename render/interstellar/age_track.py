"""The age track: a row for each passenger, and one for the Bernals."""

from fractions import Fraction

from render.canvas import Canvas
from render.cards import blocks
from render.cards.blocks import Block, column, row, text
from render.geometry import Box
from render.interstellar.wording import bernals_text, duty_text, odds_of, passenger_text, percent, roles
from render.mat.panels import FULL, Panel
from render.style import GOLD, GOOD, HAZARD, INK, MUTED, NIGHT, RAISED, RULE, SEATS, WATER, Colour
from rules.engine import View
from rules.interstellar.ship.model import OLDEST, VATS, Passenger, Ship
from rules.interstellar.ship.passengers import is_content, loyalty, name

_WIDTHS = {"Passenger": 318, "Professions": 244, "Age": 280, "Stress": 74, "Survives": 96}
_GAP = 8
_DISCS: dict[str, Colour] = {
    "engineer": (255, 176, 92),
    "scientist": INK,
    "business": (255, 226, 110),
    "pilot": (200, 160, 255),
    "spacewalker": (255, 140, 130),
    "network": (255, 140, 130),
    "biotech": GOOD,
    "domestic": (255, 170, 214),
    VATS: WATER,
}
_SAFE, _DANGEROUS = Fraction(9, 10), Fraction(3, 4)


def age_track(view: View, ship: Ship) -> Panel:
    aboard = sorted(ship.passengers, key=lambda passenger: passenger.asleep)
    rows = [_cells(*(text(heading, 21, MUTED, "Semibold") for heading in _WIDTHS))]
    rows += [_passenger_row(view, ship, passenger) for passenger in aboard]
    if ship.bernals:
        berths = text(f"{len(ship.housed)} of {ship.berths} berths", 21, MUTED)
        bernals = row([blocks.icon("bernal", 26, MUTED), text(bernals_text(ship), 23)], 8)
        rows.append(_cells(bernals, berths, _ages(ship.bernal_age, MUTED)))
    rule = Block(FULL, 1, lambda canvas, x, y: canvas.box(Box(x, y, x + FULL, y + 1), RAISED))
    words = " ".join(f"{name(view, each)}: {passenger_text(view, ship, each)}." for each in aboard)
    return Panel(
        column([part for each in rows for part in (rule, each)][1:], 5), words or "Nobody is aboard."
    )


def _cells(*cells: Block) -> Block:
    return row(
        (blocks.sized(cell, width) for cell, width in zip(cells, _WIDTHS.values(), strict=False)), _GAP
    )


def _passenger_row(view: View, ship: Ship, passenger: Passenger) -> Block:
    faction, room = loyalty(view, passenger), _WIDTHS["Passenger"] - 34
    notes = [
        "promoted " * passenger.promoted + passenger.kind,
        "content" * (passenger.human and is_content(view, ship, passenger)),
    ]
    who = column(
        [
            text(name(view, passenger), 23, INK, "Semibold", room),
            text(", ".join(filter(None, notes)), 21, MUTED, room=room),
        ],
        -3,
    )
    badge = blocks.seat_badge(faction, 26) if faction in SEATS else blocks.space(26)
    stress = text(str(passenger.stress or "–"), 26, GOLD if passenger.stress else MUTED, "Bold")
    cells = _cells(
        row([badge, who], 8),
        blocks.flow(map(_disc, roles(passenger)), _WIDTHS["Professions"], 4),
        _ages(passenger.age, WATER if passenger.asleep else INK),
        blocks.sized(stress, 56, align=0.5),
        _odds(odds_of(view, ship, passenger)),
    )
    duty = "" if ship.fate else duty_text(view, ship, passenger)
    return column([cells, row([blocks.space(34), text(duty, 21, GOLD, room=FULL - 34)])] if duty else [cells])


def _disc(role: str) -> Block:
    fill = _DISCS.get(role, HAZARD if "goo" in role else MUTED)
    return blocks.boxed(text(role, 21, NIGHT, "Semibold"), fill, (8, 1), radius=13)


def _ages(age: int, colour: Colour) -> Block:
    pitch = (_WIDTHS["Age"] - 44) / (OLDEST - 1)

    def draw(canvas: Canvas, left: float, top: float) -> None:
        slots = [(left + 16 + pitch * slot, top + 17) for slot in range(OLDEST)]
        canvas.line([slots[0], slots[-1]], RULE, 2)
        for slot in slots:
            canvas.circle(slot, 4.5, RULE)
        canvas.circle(slots[age - 1], 16, colour)
        canvas.text(slots[age - 1], str(age), 22, NIGHT, "Bold", "mm")

    return Block(_WIDTHS["Age"], 34, draw)


def _odds(odds: Fraction | None) -> Block:
    if odds is None:
        return blocks.sized(text("–", 26, MUTED), 76, align=0.5)
    colour = GOOD if odds >= _SAFE else GOLD if odds >= _DANGEROUS else HAZARD
    warning = [blocks.icon("skull", 22, colour)] if odds < _DANGEROUS else []
    return row([text(percent(odds), 26, colour, "Bold"), *warning], 6)
