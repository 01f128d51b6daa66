"""The first landing on a doubtful science site settles whether it is one (Glossary, R113)."""

from rules.components import Site, Space
from rules.engine import Table
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import Stack

_WORST_KEEPING_ROLL = 4


def survey_on_first_landing(table: Table, stack: Stack, space: Space) -> None:
    surveyed = table[Claims].surveyed
    if isinstance(space, Site) and "doubtful-science" in space.traits and space.id not in surveyed:
        roll = table.roll(f"science status of {space.name}")
        surveyed[space.id] = roll >= _WORST_KEEPING_ROLL
        verdict = "is a science site" if surveyed[space.id] else "is no science site after all"
        table.announce("surveyed", stack.owner, f"Survey roll {roll}: {space.name} {verdict}.", at=space.id)
