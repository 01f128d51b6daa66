"""Mandatory Elections: one at least in every blue sector (W3)."""

from typing import ClassVar

from rules.engine import Module, Part, Table, View
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.elections import Election
from rules.modules.colonization.politics import current_spot
from rules.modules.colonization.sunspots import sector
from rules.solar import hooks

AUTHORITARIAN = "press-gangs"


class Term(Part):
    """Whether there has been an election in this blue sector."""

    key: ClassVar[str] = "term"

    voted: bool = False


def election_is_owed(view: View) -> bool:
    """Were the disk to leave the blue sector now."""
    return not view[Term].voted and current_spot(view).policy != AUTHORITARIAN


def _note_the_vote(table: Table, winner: str | None, mandate: bool) -> None:
    table[Term].voted = sector(table) == "blue"


def _call_on_leaving_blue(table: Table) -> None:
    if sector(table, -1) == "blue" != sector(table):
        if election_is_owed(table):
            table.announce("election-forced", None, "The blue sector had no election, so one is held now.")
            table.push(Election())
        table[Term].voted = False


MANDATORY_ELECTIONS = Module(
    name="mandatory-elections",
    title="Mandatory Elections",
    summary="A blue sector that had no election ends with one, unless the government is authoritarian.",
    sections=("W3",),
    needs=("colonization",),
    clashes=("burn-events",),
    parts=(Term,),
    hooks=(colonization.ELECTION_HELD.on(_note_the_vote), hooks.YEAR_BEGAN.on(_call_on_leaving_blue)),
)
