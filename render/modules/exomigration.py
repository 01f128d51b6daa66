"""What bears on the next election (W1-W5), independent colonies, and mercenaries (W9)."""

from collections.abc import Callable, Iterator
from functools import partial

from render.board.layers import FIXTURES, Fixture
from render.cards import blocks
from render.mat import HALF, MARKET_PANELS, MAT_PANELS, Panel, titled
from rules.engine import View
from rules.modules.exomigration.council import INTERPLANETARY_COUNCIL, Council
from rules.modules.exomigration.mercenaries import MERCENARIES
from rules.modules.exomigration.standing import ELECTION_FACTS, Fact, mercenary_terms


def _panel(title: str, words: str, icon: str) -> Panel:
    words = words[0].upper() + words[1:]
    return Panel(titled(title, "", HALF, blocks.paragraph(words, HALF, 23), icon=icon), f"{title}: {words}")


def election_panel(fact_of: Callable[[View], Fact | None], view: View, brief: bool) -> Iterator[Panel]:
    if fact := fact_of(view):
        yield _panel(*fact, "flag")


def mercenary_panel(view: View, seat: str) -> Iterator[Panel]:
    if terms := mercenary_terms(view, seat):
        yield _panel("Mercenaries", terms, "person")


def independent_colonies(view: View) -> Iterator[Fixture]:
    return (Fixture(site, seat, "independence", "ring") for site, seat in view[Council].independent.items())


for _module, _fact_of in ELECTION_FACTS.items():
    MARKET_PANELS.add(_module, partial(election_panel, _fact_of))
MAT_PANELS.add(MERCENARIES.name, mercenary_panel)
FIXTURES.add(INTERPLANETARY_COUNCIL.name, independent_colonies)
