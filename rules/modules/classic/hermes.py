"""The first edition's Hermes Fall (8.7C), as its differences from the third's (V2)."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar, Self

from rules.components import Cards
from rules.engine import PROCEDURE, SETTLE, WARNINGS, Module, Part, Procedure, Refusal, Sheets, Table, View
from rules.modules.classic import solo_research
from rules.modules.classic.stand_ins import StandIns
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.anti_trust import AntiTrust
from rules.modules.colonization.elections import Activism
from rules.modules.colonization.events import Event
from rules.modules.scenarios import hermes
from rules.modules.scenarios.solitaire.research import BlindResearch
from rules.solar import hooks
from rules.solar.ending import no_factory_limit
from rules.solar.hooks import Ending, Goal
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Piece

IMPACT = 19
_MASS_DRIVER = ("mass-driver", "white")
_AS_IN_V2 = (hooks.STARTING_WTS, hooks.OPENING, hooks.TERRAIN, hooks.BUILT_FROM, WARNINGS)
"""The UN's and PRC's starts, the hop between the halves, and what a refinery spent there does."""

_KEY = (
    "1–2 nothing, 3 glitch, 4 pad explosion, 5–6 by sector.",
    "Blue: a deck loses its top card, and Hermes can be reached. Yellow: budget cuts. Red: solar flares.",
    "This 9-spot dial is a stand-in.",
)
_PRIVILEGES = {
    **hermes.NEW_PRIVILEGES,
    "orange": {"ability": "After research, pay 1 WT to turn a hand card black. It can be boosted as it is."},
}


class Cancelled(Part):
    """Patents that have left the game."""

    key: ClassVar[str] = "cancelled"
    in_positions: ClassVar[bool] = True

    cards: list[str] = []

    def cards_held(self) -> list[str]:
        return self.cards


class Cancellation(Procedure, tag="cancellation"):
    """In place of an election."""

    roll: int

    def advance(self, table: Table) -> None:
        self.finish()
        roll = table.roll("the deck that loses its top card")
        deck, result = list(table.game.decks)[roll - 1], "is empty"
        if table.game.decks[deck]:
            card = table.draw(deck)
            table[Cancelled].cards.append(card)
            result = f"loses {table[Cards][card].front.name} for good"
        text = f"The event roll is {self.roll}: Election Year. On a {roll}, the {deck} deck {result}."
        table.announce("event", None, text, event="election")


def _can_push(view: View, piece: Piece) -> bool:
    return cargo.face_of(view, piece).kind == "refinery" or (piece.card, piece.side) == _MASS_DRIVER


class Deflect(hermes.Deflect, tag="deflect", frozen=True):
    kinds: ClassVar[tuple[str, ...]] = ("refinery", "thruster")
    rule: ClassVar[str] = "8.7C"

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ways = super().candidates(view, seat)
        return (way for way in ways if _can_push(view, cargo.locate(view, way.card)[1]))

    def check(self, view: View, seat: str) -> None:
        piece = cargo.locate_own(view, seat, self.card)[1]
        if not _can_push(view, piece):
            name = cargo.face_of(view, piece).name
            text = f"{name} cannot deflect Hermes: that takes a refinery or the Mass Driver."
            raise Refusal(text, self.rule)
        super().check(view, seat)


def _no_election(view: View, procedure: Procedure) -> Procedure:
    if isinstance(procedure, Event) and procedure.event == "election":
        return Cancellation(roll=procedure.roll)
    return procedure


def _reprint(sheets: Sheets) -> Sheets:
    """On the usual dial the third yellow comes after turn 26, and turns 15 to 19 would be out of season."""
    spots = (f"{spot},{sector}," for spot, sector in enumerate(StandIns.of(sheets).ids("hermes-dial"), 1))
    dial = "\n".join(["spot,sector,threshold", *spots])
    return hermes.reprint_crews(_PRIVILEGES, sheets.with_files({"charts/sunspots.csv": dial}))


def _strike(view: View, ending: Ending | None) -> Ending | None:
    return hermes.impact(view, IMPACT, "8.7C") or ending


def _goal(view: View) -> Iterator[Goal]:
    yield hermes.countdown(view, IMPACT, "8.7C", "a refinery or the Mass Driver")


CLASSIC_HERMES_FALL = Module(
    name="classic-hermes-fall",
    title="Hermes Fall (first edition)",
    summary="Solitaire: deflect Hermes in 19 turns, with two rockets. The decks and dial are stand-ins.",
    sections=("8.7C",),
    needs=("support",),
    parts=(hermes.Deflection, Cancelled, solo_research.Advances),
    actions=(Deflect, BlindResearch, solo_research.AdvanceCard),
    procedures=(Cancellation,),
    hooks=(
        *(binding for binding in hermes.HERMES_FALL.hooks if binding.hook in _AS_IN_V2),
        hooks.ROCKETS.on(lambda view, rockets: (*rockets, f"{ROCKET}-2")),
        hooks.PATENT_PRICE.on(lambda view, price, seat, card: solo_research.TOP_PRICE),
        hooks.SIDE_UP.on(solo_research.advanced_side),
        SETTLE.on(solo_research.forget_played_cards),
        PROCEDURE.on(_no_election),
        colonization.DIAL.on(partial(hermes.eventless_dial, _KEY)),
        hooks.YEAR_ENDED.on(partial(hermes.roll_until, IMPACT)),
        hooks.FACTORIES_TO_END.on(no_factory_limit),
        hooks.ENDING.on(_strike),
        hooks.GOALS.on(_goal),
    ),
    repeals=(Activism, AntiTrust),
    patch=_reprint,
)
