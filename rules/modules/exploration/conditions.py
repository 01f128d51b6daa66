"""Endgame Conditions (W8, R160): a count of all kinds of achievement ends the game."""

from collections.abc import Iterator

from rules.engine import SETTLE, Module, Table, View
from rules.modules.endgame import countdown
from rules.modules.endgame import hooks as endgame
from rules.modules.endgame.departures import Departures
from rules.modules.endgame.stars import Stars
from rules.modules.exploration.starshots import Starshot, has_shot, score_starshot
from rules.solar import hooks
from rules.solar.achievements import Achievements
from rules.solar.ending import no_factory_limit
from rules.solar.hooks import Ending, Goal

_NEEDED = {3: 15, 4: 20, 5: 22}
_NEEDED_BY_TWO = 9
_A_FUTURE, _A_STARSHOT = 3, 2
_LATER_STARS = 4


def achievements_needed(view: View) -> int:
    return _NEEDED.get(len(view.game.seats), _NEEDED_BY_TWO)


def achievements(view: View) -> int:
    stars = view[Stars].filled if Stars.key in view.game.parts else []
    starshots = sum(has_shot(view, seat) for seat in view.game.seats)
    futures = sum(not star.busted for star in stars)
    return len(view[Achievements].holders) + _A_STARSHOT * starshots + _A_FUTURE * futures


def _watch_achievements(table: Table) -> None:
    if all(has_shot(table, seat) for seat in table.playing):
        countdown.start_countdown(table, "Every player has made a starshot", thresholds=0)
    elif (reached := achievements(table)) >= achievements_needed(table):
        countdown.start_countdown(table, f"There are now {reached} achievements")


def _ending_now(view: View, ending: Ending | None) -> Ending | None:
    return Ending("the endgame countdown has run out", "W8") if countdown.is_last_year(view) else ending


def _goal(view: View) -> Iterator[Goal]:
    needed = achievements_needed(view)
    trigger = (
        f"{needed} achievements: a glory or venture is 1, a starshot {_A_STARSHOT}, a Future {_A_FUTURE}"
    )
    text = countdown.countdown_outlook(view, trigger)
    yield Goal("Achievements", text, "W8", min(needed, achievements(view)), needed)


ENDGAME_CONDITIONS = Module(
    name="endgame-conditions",
    title="Endgame conditions",
    summary="Enough glories, ventures, starshots and Futures end the game. No limit on Futures.",
    sections=("W8",),
    needs=("gw-thruster",),
    parts=(Departures,),
    actions=(Starshot,),
    hooks=(
        hooks.FACTORIES_TO_END.on(no_factory_limit),
        endgame.STARS_TO_END.on(lambda view, stars: None),
        endgame.MOST_OF_A_KIND.on(lambda view, most, kind: None),
        endgame.STAR_VALUES.on(lambda view, values: (*values, _LATER_STARS)),
        endgame.FOOTFALL_THRESHOLDS.on(lambda view, thresholds: 0),
        hooks.SCORE.on(score_starshot),
        SETTLE.on(_watch_achievements),
        hooks.GOALS.on(_goal),
        hooks.ENDING.on(_ending_now),
        hooks.CLOSING.on(countdown.hold_last_election),
    ),
)
