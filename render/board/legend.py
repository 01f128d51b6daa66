"""The key to the map. Its samples are drawn by the code that draws the map, so the two cannot differ."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PIL import Image

from render.board.lines import ONE_WAY, SIGNPOST_COLOURS, draw_arrowhead, draw_road, draw_trail
from render.board.overlay import Tag
from render.board.symbols import SITE_BADGES, draw_badge, draw_bust, draw_no_entry, draw_symbol
from render.board.tags import draw_tag
from render.canvas import Canvas
from render.geometry import Point
from render.picture import Picture
from render.style import GOLD, INK, MUTED, PANEL, ROUTE, SEATS, SPECTRAL, WIDTH
from rules.components import LEO, Site, Space

Sample = Callable[[Canvas, Point], None]
_ROW = 70
_COLUMN = WIDTH // 3
_SPACE = Space(id="", name="", kind="lagrange", zone="earth", square="")
_SITE = Site(
    id="", name="", kind="site", zone="earth", square="", body="", group="",
    size=6, spectral="C", hydration=3, science="", synodic="", traits=(), roads=(),
)  # fmt: skip


def legend_picture() -> Picture:
    alt = "Key to the map. " + " ".join(f"{title}: {note}." for _, title, note in _entries() if note)
    return Picture.of("legend", draw_legend(WIDTH), alt)


def draw_legend(width: int) -> Image.Image:
    entries, columns = _entries(), width // _COLUMN
    rows = -(-len(entries) // columns)
    canvas = Canvas(width, rows * _ROW + 30, PANEL)
    for number, (sample, title, note) in enumerate(entries):
        x, y = number // rows * width / columns + 52, 15 + (number % rows + 0.5) * _ROW
        sample(canvas, (x, y))
        canvas.text((x + 50, y - 12 * bool(note)), title, 23, INK, "Bold")
        canvas.text((x + 50, y + 13), note, 21, MUTED)
    return canvas.finish()


def _symbol(space: Space, canvas: Canvas, centre: Point) -> None:
    draw_symbol(canvas, space, centre, 0.85 if isinstance(space, Site) else 1.2)


def _space(**features: str) -> Sample:
    return partial(_symbol, replace(_SPACE, **features))


def _badge(mark: str) -> Sample:
    icon, colour = SITE_BADGES[mark]
    return lambda canvas, centre: draw_badge(canvas, centre, 1.8, colour, icon)


def _piece(seat: str, *icons: str) -> Sample:
    return lambda canvas, centre: draw_tag(canvas, Tag(*SEATS[seat], icons), centre)


def _across(centre: Point, rise: float = 0) -> list[Point]:
    return [(centre[0] - 34, centre[1] + rise), (centre[0] + 34, centre[1] - rise)]


def _hohmann(canvas: Canvas, centre: Point) -> None:
    for rise in (-18, 18):
        canvas.line(_across(centre, rise), ROUTE, 3)
    _space(kind="hohmann")(canvas, centre)


def _underpass(canvas: Canvas, centre: Point) -> None:
    for rise, colour, width in ((-18, ROUTE, 3), (18, PANEL, 18), (18, ROUTE, 3)):
        canvas.line(_across(centre, rise), colour, width)


def _one_way(canvas: Canvas, centre: Point) -> None:
    canvas.line(_across(centre), ONE_WAY, 3)
    draw_arrowhead(canvas, centre, 0, 12, ONE_WAY)


def _signposted(canvas: Canvas, centre: Point) -> None:
    for drop, colour in ((-4, "red"), (0, "green"), (4, "blue")):
        canvas.line(_across((centre[0], centre[1] + drop)), SIGNPOST_COLOURS[colour], 4)


def _busted(canvas: Canvas, centre: Point) -> None:
    _symbol(_SITE, canvas, centre)
    draw_bust(canvas, centre, 0.85)


def _out_of_season(canvas: Canvas, centre: Point) -> None:
    _symbol(replace(_SITE, synodic="blue"), canvas, centre)
    draw_no_entry(canvas, centre, 0.85)


def _spectra(canvas: Canvas, centre: Point) -> None:
    for number, letter in enumerate("CSMVD"):
        canvas.text((centre[0] + 16 * (number - 2), centre[1]), letter, 22, SPECTRAL[letter], "Black", "mm")


def _entries() -> list[tuple[Sample, str, str]]:
    return [
        (_hohmann, "Hohmann", "turning here is a pivot"),
        (_space(), "Lagrange point", "turn freely"),
        (_space(kind="burn"), "Burn", "costs fuel to enter"),
        (_space(kind="burn", special="triangle"), "Triangle burn", "first edition: event roll"),
        (_space(kind="lander"), "Lander burn", "no stopping"),
        (_space(kind="half-lander"), "Half lander burn", "half the fuel"),
        (_space(hazard="crash"), "Crash hazard", "pink if also a burn"),
        (_space(hazard="aerobrake"), "Aerobrake hazard", ""),
        (_space(radiation="earth"), "Radiation belt", ""),
        (_space(flyby="2"), "Flyby", "with its rating"),
        (_space(flyby="1", special="moon-boost"), "Moon boost", ""),
        (_space(flyby="2", special="flyby-season:blue"), "Seasonal flyby", "blue sector only"),
        (_space(kind="burn", hazard="crash", flyby="oberth"), "Solar Oberth flyby", ""),
        (_space(special="exit"), "Sol exit", ""),
        (_space(id=LEO), "Low Earth orbit", ""),
        (_space(special="home:green"), "Bernal home orbit", "with its seat’s letter"),
        (_underpass, "Lines that do not meet", ""),
        (_one_way, "One way", ""),
        (_signposted, "Signposted routes", "from LEO"),
        (lambda canvas, centre: draw_road(canvas, _across(centre), 1.1), "Buggy road", ""),
        (
            lambda canvas, centre: canvas.icon("sun", centre, 36, GOLD),
            "Zone modifier",
            "to solar-powered thrust",
        ),
        (partial(_symbol, _SITE), "Site", "size 6, type C, 3 water"),
        (_spectra, "Spectral types", ""),
        (
            partial(_symbol, replace(_SITE, size=1, spectral="D", synodic="red")),
            "Synodic site",
            "Red, Yellow or Blue sector",
        ),
        (_badge("science"), "Science site", ""),
        (_badge("tno"), "TNO science site", ""),
        (_badge("astrobiology"), "Astrobiology", ""),
        (_badge("ocean"), "Subsurface ocean", ""),
        (_badge("atmospheric"), "Atmosphere", ""),
        (_badge("aerostat"), "Aerostat", ""),
        (_badge("push"), "Push factory site", ""),
        (_badge("comet"), "Comet", ""),
        (_piece("orange", "rocket"), "Rocket", "O is Orange, and so on"),
        (_piece("green", "cube"), "Freighter", ""),
        (_piece("white", "outpost"), "Outpost", ""),
        (_piece("red", "flag"), "Claim", "with a ring round the site"),
        (_piece("purple", "factory"), "Factory", ""),
        (_piece("orange", "dome"), "Colony", ""),
        (_piece("red", "bernal"), "Bernal", ""),
        (_piece("red", "bernal", "star"), "Promoted Bernal", ""),
        (_piece("purple", "lens"), "Ersatz Bernal", ""),
        (_piece("green", "truck"), "Mobile factory", "off its claims"),
        (_piece("white", "elevator"), "Space elevator", "at both ends"),
        (_out_of_season, "Out of season", "site shut, or flyby idle"),
        (_busted, "Busted site", ""),
        (
            lambda canvas, centre: draw_trail(canvas, [_across(centre)], SEATS["orange"].colour, 7),
            "Flight",
            "",
        ),
    ]
