"""Hermes' Fall: push both halves of the asteroid aside before it strikes the Earth (V2, R151)."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import ClassVar, Self

from rules.components import Board, Cards, Site, SunspotDial
from rules.components.cards import SHEETS
from rules.components.rows import Row, rewritten
from rules.engine import WARNINGS, Action, Module, Part, Refusal, Sheets, Table, Verdict, View, seat_name
from rules.engine.wording import count, listed
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.events import EventRoll
from rules.modules.colonization.sunspots import sector
from rules.solar import hooks
from rules.solar.factions import Factions
from rules.solar.flight.mover import Terrain
from rules.solar.hooks import Ending, Goal, Use
from rules.solar.scoring import end_at_once
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack
from rules.solar.stacks.scrap import Decommission

HERMES = ("hermes-a", "hermes-b")
IMPACT = 23
_UN_WTS = 10
_KEY = (
    "An event roll: 1–2 inspiration, 3 glitch, 4 pad explosion, 5–6 by sector.",
    "Blue: the Symposium, and Hermes can be reached. Yellow: budget cuts. Red: solar flares.",
)
NEW_PRIVILEGES = {
    "purple": {
        "ability": f"Start with {_UN_WTS} WT. You may cross Earth's radiation hazards with no roll.",
        "effects": "privilege cycler",
    },
    "red": {"ability": "Start with a random card from each deck. Your humans may commit felonies."},
}
"""What changes on each colour's legacy crew."""


class Deflection(Part):
    """The halves of Hermes that have a mass driver."""

    key: ClassVar[str] = "hermes"
    in_positions: ClassVar[bool] = True

    deflected: list[str] = []

    def check(self, view: View) -> None:
        if self.deflected not in ([], *([half] for half in HERMES)):
            raise Refusal(f"At most one of {listed(HERMES)} can be deflected already.", "V2")


class Deflect(Action, tag="deflect", frozen=True):
    """Decommissioning is a free action, and needs neither a claim nor a robonaut."""

    card: str

    kinds: ClassVar[tuple[str, ...]] = ("refinery",)
    rule: ClassVar[str] = "V2"

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for kind in cls.kinds:
            yield from (
                cls(piece.card) for stack, piece in cargo.in_play(view, seat, kind) if stack.at in HERMES
            )

    def check(self, view: View, seat: str) -> None:
        stack, piece = cargo.locate_own(view, seat, self.card)
        face = cargo.face_of(view, piece)
        if face.kind not in self.kinds:
            raise Refusal(f"{face.name} cannot deflect Hermes: that takes a refinery.", self.rule)
        if stack.at not in HERMES:
            raise Refusal(f"{face.name} is at {view[Board].label(stack.at)}, not on Hermes.", self.rule)
        if stack.at in view[Deflection].deflected:
            raise Refusal(f"{view[Board].label(stack.at)} is deflected already.", self.rule)
        self.spent(view)

    def spent(self, view: View) -> list[Piece]:
        """The card and its least valuable chain of supports, radiators excepted."""
        stack, piece = cargo.locate(view, self.card)
        cargo.check_operational(view, stack, piece, Use("build"))
        return cargo.with_supports(view, stack, piece, Use("build"))

    def describe(self, view: View, seat: str) -> str:
        half = view[Board].label(cargo.locate(view, self.card)[0].at)
        return f"Deflect {half} with {cargo.names_of(view, self.spent(view))}"

    def perform(self, table: Table, seat: str) -> None:
        at, spent = cargo.locate(table, self.card)[0].at, self.spent(table)
        text = (
            f"{seat_name(seat)} leaves {cargo.names_of(table, spent)} to push {table[Board].label(at)} aside."
        )
        table.announce("deflected", seat, text, at=at)
        cargo.decommission(table, spent, voluntary=True)
        deflect(table, seat, at, self.rule)


def deflect(table: Table, seat: str, half: str, rule: str) -> None:
    table[Deflection].deflected.append(half)
    if len(table[Deflection].deflected) == len(HERMES):
        year = table.game.year
        verdict = Verdict((seat,), detail=f"in year {year}", merit=(-year, table.wealth(seat)))
        end_at_once(table, Ending("Hermes will miss the Earth", rule, verdict))


def _count_factory(table: Table, site: Site, spent: Sequence[Piece]) -> None:
    """Industrializing decommissions a refinery and its supports too."""
    if site.id in HERMES and site.id not in table[Deflection].deflected:
        table.announce("deflected", spent[0].owner, f"The factory pushes {site.name} aside.", at=site.id)
        deflect(table, spent[0].owner, site.id, "V2")


def warn_of_waste(view: View, seat: str, action: Action) -> Iterator[str]:
    ways = view.rules.actions[Deflect.kind()].candidates(view, seat)
    if isinstance(action, Decommission) and any(
        isinstance(way, Deflect) and way.card in action.cards for way in ways
    ):
        yield 'This does not move Hermes. Choose "Deflect" instead.'


def impact(view: View, year: int, rule: str) -> Ending | None:
    """The loss, once this year has come."""
    done = len(view[Deflection].deflected)
    verdict = Verdict(detail=f"{done} of {len(HERMES)} halves deflected", merit=(done,))
    return Ending("Hermes strikes the Earth", rule, verdict) if view.game.year >= year else None


def countdown(view: View, year: int, rule: str, tool: str = "a refinery") -> Goal:
    done = view[Deflection].deflected
    left = listed(view[Board].label(half) for half in HERMES if half not in done)
    turns = count(max(0, year - view.game.year + 1), "turn")
    text = f"Deflect {left}, by leaving {tool} and its supports there."
    text += f" It strikes after year {year}: {turns} left. {_windows(view, year)}"
    if len(done) == len(HERMES):
        text = "Both halves are deflected."
    return Goal("Hermes' Fall", text, rule, len(done), len(HERMES))


def _windows(view: View, last: int) -> str:
    now, season = view.game.year, view[Board].sites[HERMES[0]].synodic
    years = [str(year) for year in range(now, last + 1) if sector(view, year - now) == season]
    return f"Years in which a rocket can arrive: {listed(years) if years else 'none'}."


def hop_between_halves(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    if stack.at not in HERMES:
        return terrain
    return terrain._replace(out_of_season=terrain.out_of_season - set(HERMES))


def reprint_crews(changes: Mapping[str, dict[str, str]], sheets: Sheets) -> Sheets:
    def reprint(crew: Row) -> dict[str, str]:
        return changes.get(crew.text("colour"), {}) if crew.text("side") == "legacy" else {}

    return sheets.with_files({SHEETS["crew"]: rewritten(sheets.files, SHEETS["crew"], reprint)})


def un_war_chest(view: View, wts: int, seat: str) -> int:
    return _UN_WTS if (seat, view[Factions].sides[seat]) == ("purple", "legacy") else wts


def prc_head_start(table: Table) -> None:
    if table[Factions].sides.get("red") == "legacy":
        cards = [table.draw(deck) for deck in table.game.decks]
        table.game.hands["red"] += cards
        names = listed(table[Cards][card].front.name for card in cards)
        table.announce("head-start", "red", f"Red starts with {names}.", cards=cards)


def _strike(view: View, ending: Ending | None) -> Ending | None:
    return impact(view, IMPACT, "V2") or ending


def _goal(view: View) -> Iterator[Goal]:
    yield countdown(view, IMPACT, "V2")


def roll_until(impact: int, table: Table) -> None:
    if table.game.year < impact:
        table.push(EventRoll())


def eventless_dial(
    key: tuple[str, ...], view: View, dial: colonization.Dial | None, years_ahead: int
) -> colonization.Dial:
    """It follows the calendar, but its thresholds bring no events."""
    spot = (view.game.year + years_ahead - 1) % len(view[SunspotDial].sectors)
    return colonization.Dial(spot, "An event is rolled as each turn ends.", key)


HERMES_FALL = Module(
    name="hermes-fall",
    title="Hermes' Fall",
    summary="Solitaire: put a refinery on both halves of the asteroid Hermes within 23 turns.",
    sections=("V2",),
    needs=("solitaire", "support"),
    parts=(Deflection,),
    actions=(Deflect,),
    hooks=(
        hooks.STARTING_WTS.on(un_war_chest),
        hooks.OPENING.on(prc_head_start),
        hooks.BUILT_FROM.on(_count_factory),
        WARNINGS.on(warn_of_waste),
        hooks.TERRAIN.on(hop_between_halves),
        colonization.DIAL.on(partial(eventless_dial, _KEY)),
        hooks.YEAR_ENDED.on(partial(roll_until, IMPACT)),
        hooks.ENDING.on(_strike),
        hooks.GOALS.on(_goal),
    ),
    patch=partial(reprint_crews, NEW_PRIVILEGES),
)
