"""Taking the glories, ventures, tokens and starshots that happen to be within reach."""

from collections.abc import Iterator

from rules.components import Board
from rules.computer.policy import Policy, Stage
from rules.computer.worth import years_left
from rules.engine import Action, Decision, Reply, View
from rules.modules.exploration.rewards import cudo_type
from rules.modules.exploration.starshots import Starshot
from rules.modules.glories.exploring import SearchForLife, SoundOcean
from rules.modules.glories.ventures import BuyVenture
from rules.solar.sites.claims import exploitation_value

_WTS_TO_SPARE = 8
"""A venture's price, and enough left over to keep a mission going."""


def buy_ventures(view: View, seat: str) -> Iterator[Action]:
    if view.wealth(seat) >= _WTS_TO_SPARE or years_left(view) == 1:
        yield from BuyVenture.candidates(view, seat)


def explore(view: View, seat: str) -> Iterator[Action]:
    yield from SearchForLife.candidates(view, seat)
    yield from SoundOcean.candidates(view, seat)


def shoot_for_the_stars(view: View, seat: str) -> Iterator[Action]:
    """It costs the stack, so it waits for the last year."""
    if years_left(view) == 1:
        yield from Starshot.candidates(view, seat)


def change_spectral(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    printed = view[Board].sites[decision.about["site"]].spectral
    if exploitation_value(view, cudo_type(view)) > exploitation_value(view, printed):
        yield Reply("change")


EXPLORING = Policy(advisers=((Stage.FLY, explore),))
GLORIES_AND_VENTURES = Policy(
    advisers=((Stage.SCORE, buy_ventures), *EXPLORING.advisers), answers={"change-spectral": change_spectral}
)
STARSHOTS = Policy(advisers=((Stage.SCORE, shoot_for_the_stars),))
