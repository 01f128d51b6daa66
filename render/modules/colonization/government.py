"""The Space Government diagram, with the Politics on it (K3-K5)."""

from collections.abc import Iterator, Mapping
from itertools import pairwise

from render.canvas import Canvas
from render.cards import blocks
from render.cards.blocks import Block, row, text
from render.geometry import Box, Point
from render.mat import FULL, HALF, Panel, titled
from render.status import Note
from render.style import GOLD, HAZARD, INK, MUTED, NIGHT, PANEL, ROUTE, Colour, mix, seat_style
from rules.components import Government, Spot
from rules.engine import View, seat_name
from rules.modules.colonization.hooks import POLICY_WORDS
from rules.modules.colonization.politics import WAR, current_spot, in_power

_POLICIES = {
    "": "No policy is in force.",
    "capitalism": "Income pays 1 WT for each factory you own.",
    "paleoconservatism": "All but White need a lab to research.",
    "nationalism": "Nobody but White can take income.",
    "egalitarianism": "Your income may be 2 WT taken from a richer player.",
    "anti-nuke": "Reactors and cards with on-board nuclear power cannot be boosted or sold.",
    "press-gangs": "Red's hostile recruits ignore loyalty.",
    "anarchy": "Anyone may commit felonies and privileges lapse. Red may declare war.",
    "war": "Anyone may fight or commit felonies, privileges lapse, and colonists vote for their employer.",
}
_SPOT_WIDTH, _SPOT_HEIGHT, _ROW = 188, 54, 72


def politics_note(view: View) -> Iterator[Note]:
    spot = current_spot(view)
    yield Note(
        "flag", f"{spot.name}: {_power(view)}, hand cards sell for {_price(view, spot)}", _colour(spot)
    )


def government_panel(view: View, brief: bool) -> Iterator[Panel]:
    spot, width = current_spot(view), HALF if brief else FULL
    policy = POLICY_WORDS.of(view, _POLICIES.get(spot.policy, ""), spot.policy)
    content = [
        text(f"{spot.name}: {_power(view)}", 25, _colour(spot), "Bold", width),
        blocks.paragraph(policy, width, 23),
    ]
    if not brief:
        key = "A letter is who is in power; WT is a hand card's price. An election moves one link."
        content += [_diagram(view), text(key, 21, MUTED)]
    stand_ins = "* a stand-in price" if brief else "* These prices, and all the links, are stand-ins."
    if not brief or _is_stand_in(view, spot):
        content.append(text(stand_ins, 21, MUTED))
    body = titled("Government", f"hand cards sell for {_price(view, spot)}", width, *content)
    yield Panel(body, policy if brief else f"Politics: {spot.name}, {_power(view)}. {policy}")


def _power(view: View) -> str:
    seat = in_power(view)
    return f"{seat_name(seat) if seat else 'nobody'} in power"


def _is_stand_in(view: View, spot: Spot) -> bool:
    return spot.id != next(iter(view[Government].spots))


def _price(view: View, spot: Spot) -> str:
    return f"{spot.price} WT" + "*" * _is_stand_in(view, spot)


def _colour(spot: Spot) -> Colour:
    return seat_style(spot.in_power).colour if spot.in_power else HAZARD if spot.policy == WAR else MUTED


def _diagram(view: View) -> Block:
    spots, now = view[Government].spots, current_spot(view)
    xs, ys = [spot.x for spot in spots.values()], [spot.y for spot in spots.values()]
    pitch = (FULL - _SPOT_WIDTH - 12) / max(1, max(xs) - min(xs))
    links = sorted({(min(a.id, b), max(a.id, b)) for a in spots.values() for b in a.adjacent})

    def draw(canvas: Canvas, left: float, top: float) -> None:
        west, north = left + 6 + _SPOT_WIDTH / 2, top + _ROW / 2
        centres = {
            spot.id: (west + (spot.x - min(xs)) * pitch, north + (max(ys) - spot.y) * _ROW)
            for spot in spots.values()
        }
        for link in sorted(links, key=lambda link: now.id in link):
            colour, weight = (GOLD, 4) if now.id in link else (ROUTE, 2)
            canvas.line(_link(centres, *link), colour, weight)
        for spot in spots.values():
            _draw_spot(canvas, view, spot, centres[spot.id])

    return Block(FULL, (max(ys) - min(ys) + 1) * _ROW, draw)


def _link(centres: Mapping[str, Point], start: str, end: str) -> list[Point]:
    """Straight, or round a corner where it would seem to join a third spot."""
    a, b = centres[start], centres[end]
    others = [
        Box.centred(at, _SPOT_WIDTH, _SPOT_HEIGHT) for spot, at in centres.items() if spot not in (start, end)
    ]

    def hidden(path: list[Point]) -> int:
        samples = [
            (p[0] + (q[0] - p[0]) * step / 16, p[1] + (q[1] - p[1]) * step / 16)
            for p, q in pairwise(path)
            for step in range(16)
        ]
        return sum(box.holds(point) for point in samples for box in others)

    return min([a, b], [a, (a[0], b[1]), b], [a, (b[0], a[1]), b], key=hidden)


def _draw_spot(canvas: Canvas, view: View, spot: Spot, centre: Point) -> None:
    colour, here = _colour(spot), spot == current_spot(view)
    box, ink = Box.centred(centre, _SPOT_WIDTH, _SPOT_HEIGHT), NIGHT if here else INK
    if here:
        canvas.box(box.grown(6), PANEL, GOLD, 3, 15)
    canvas.box(box, colour if here else mix(PANEL, colour, 0.16), colour, 1.5, 10)
    name = text(
        spot.name.partition(" (")[0] + _compass(spot),
        21,
        ink,
        "Bold" if here else "Semibold",
        _SPOT_WIDTH - 4,
    )
    notes = [
        *([blocks.seat_badge(spot.in_power, 24)] if spot.in_power else []),
        text(_price(view, spot), 21, ink),
        *([text("NOW", 21, ink, "Black")] if here else []),
    ]
    label = blocks.column([name, row(notes, 7)], -2, align=0.5)
    blocks.sized(label, _SPOT_WIDTH, _SPOT_HEIGHT, 0.5).draw(canvas, box.left, box.top)


def _compass(spot: Spot) -> str:
    """A quarter such as (south-east) is too long for the box, and becomes SE."""
    quarter = spot.name.partition(" (")[2]
    return " " + "".join(word[0] for word in quarter.upper().split("-")) if quarter else ""
