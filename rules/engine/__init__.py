"""Seats, procedures, dice, cards and modules. Nothing here knows about the solar system."""

from rules.engine.actions import REFEREE, Action, Consent, Timing
from rules.engine.answers import Answer, open_choices
from rules.engine.auction import Auction
from rules.engine.chance import Chance, Roll, die, seed_fingerprint
from rules.engine.decisions import Choice, Decision, Reply
from rules.engine.game import HIDDEN, Event, Game, Part, Result, ScoreLine, Verdict
from rules.engine.hooks import (
    CONSENTS,
    FAULTS,
    IDLE_MOVES,
    LAY_TABLE,
    OPEN_GAME,
    PERMIT,
    PROCEDURE,
    REMINDERS,
    SCORE,
    SETTLE,
    SHORT_OF_WTS,
    WAIVED,
    WARNINGS,
    WEALTH,
    Adjustment,
    Question,
    Trigger,
    Veto,
)
from rules.engine.modifiers import Modifier, Total
from rules.engine.modules import Module, Ruleset
from rules.engine.permission import Permission, consents_needed
from rules.engine.procedures import Procedure
from rules.engine.referee import Outcome, State, apply, check, offers, run, warnings_for
from rules.engine.refusal import Refusal
from rules.engine.saves import load_game, save_game
from rules.engine.sheets import Component, Sheets
from rules.engine.table import Table
from rules.engine.view import View, seat_name

__all__ = [
    "CONSENTS",
    "FAULTS",
    "HIDDEN",
    "IDLE_MOVES",
    "LAY_TABLE",
    "OPEN_GAME",
    "PERMIT",
    "PROCEDURE",
    "REFEREE",
    "REMINDERS",
    "SCORE",
    "SETTLE",
    "SHORT_OF_WTS",
    "WAIVED",
    "WARNINGS",
    "WEALTH",
    "Action",
    "Adjustment",
    "Answer",
    "Auction",
    "Chance",
    "Choice",
    "Component",
    "Consent",
    "Decision",
    "Event",
    "Game",
    "Modifier",
    "Module",
    "Outcome",
    "Part",
    "Permission",
    "Procedure",
    "Question",
    "Refusal",
    "Reply",
    "Result",
    "Roll",
    "Ruleset",
    "ScoreLine",
    "Sheets",
    "State",
    "Table",
    "Timing",
    "Total",
    "Trigger",
    "Verdict",
    "Veto",
    "View",
    "apply",
    "check",
    "consents_needed",
    "die",
    "load_game",
    "offers",
    "open_choices",
    "run",
    "save_game",
    "seat_name",
    "seed_fingerprint",
    "warnings_for",
]
