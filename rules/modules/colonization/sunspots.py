"""The Sunspot Cycle, and the comets that keep its seasons (M, Glossary)."""

from collections.abc import Iterator

from rules.components import Board, SunspotDial
from rules.engine import Table, View
from rules.modules.colonization import hooks
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

SUNGRAZER = "kreutz-sungrazer"


def spot(view: View, years_ahead: int = 0) -> int:
    """The disk moves one spot a year, so the year says where it is. The start is spot 0."""
    if dial := hooks.DIAL.of(view, None, years_ahead):
        return dial.spot
    return (view.game.year + years_ahead - 1) % len(view[SunspotDial].sectors)


def sector(view: View, years_ahead: int = 0) -> str:
    return view[SunspotDial].sectors[spot(view, years_ahead)]


def threshold(view: View, years_ahead: int = 0) -> str:
    """What was crossed to reach this year: event, senility or nothing."""
    if hooks.DIAL.of(view, None, years_ahead):
        return ""
    return view[SunspotDial].thresholds[spot(view, years_ahead)]


def comets_out_of_season(view: View) -> Iterator[str]:
    now = sector(view)
    return (site.id for site in view[Board].sites.values() if site.synodic not in ("", now))


def turn_the_dial(table: Table) -> None:
    change_sector(table, sector(table, -1))


def change_sector(table: Table, before: str) -> None:
    if sector(table) == before:
        return
    table.announce(
        "sector", None, f"The sunspot disk enters the {sector(table)} sector.", sector=sector(table)
    )
    if before == table[Board].sites[SUNGRAZER].synodic:
        _graze_the_sun(table)


def _graze_the_sun(table: Table) -> None:
    pieces = [piece for stack in table[Stacks].at(SUNGRAZER) for piece in stack.cards]
    claim = table[Claims].held.get(SUNGRAZER)
    if pieces or (claim and claim.factory):
        text = "The Kreutz Sungrazer dives past the Sun, destroying every card and cube on it."
        table.announce("sungrazed", None, text, at=SUNGRAZER)
        cargo.decommission(table, pieces, voluntary=False, hazard=True)
    if claim:
        claim.factory = claim.colony = False
