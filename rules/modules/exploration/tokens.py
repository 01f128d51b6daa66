"""Exploration Tokens (W10). Each site's one try at a quest takes its token, so the surveys are the tokens."""

from collections.abc import Iterator

from rules.components import Board, Site
from rules.engine import Module, ScoreLine, View
from rules.engine.wording import count
from rules.modules.glories import hooks as glories
from rules.modules.glories.deeds import CUDOS, LIFE, OCEAN, Deeds
from rules.modules.glories.exploring import unexplored
from rules.modules.glories.module import with_glories
from rules.solar import hooks
from rules.solar.sites.claims import science_of


def tokens_of(view: View, seat: str) -> int:
    return sum(survey.seat == seat for survey in view[Deeds].surveys)


def tokens_left(view: View) -> dict[str, list[Site]]:
    """The sites that still have a token, by quest."""
    left = {
        quest: list(dict.fromkeys(site for seat in view.playing for site in unexplored(view, seat, quest)))
        for quest in (LIFE, OCEAN)
    }
    searched, sites = view[Deeds].explored(CUDOS), view[Board].sites.values()
    return left | {CUDOS: [s for s in sites if science_of(view, s) == "tno" and s.id not in searched]}


def _score_tokens(view: View, seat: str) -> Iterator[ScoreLine]:
    tokens = tokens_of(view, seat)
    yield ScoreLine(count(tokens, "exploration token"), tokens)


EXPLORATION_TOKENS = with_glories(
    Module(
        name="exploration-tokens",
        title="Exploration tokens",
        summary="1 VP for each astrobiology, ocean or TNO site that your humans are the first to explore.",
        sections=("W10",),
        needs=("colonization",),
        hooks=(
            glories.WORTH_EXPLORING.on(lambda view, worth, seat, quest: True),
            hooks.SCORE.on(_score_tokens),
        ),
    )
)
