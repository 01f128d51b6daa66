"""The Endgame Module's declaration."""

from rules.engine import SETTLE, WARNINGS, Module, View
from rules.modules.bernal.stations import ERSATZ, dirtsides, is_promoted
from rules.modules.colonization import hooks as colonization
from rules.modules.combat.module import COMBAT
from rules.modules.endgame import claiming, comets, countdown, stars, warnings
from rules.modules.endgame.departures import Departures
from rules.modules.endgame.hooks import FUTURES
from rules.modules.endgame.printed import printed_futures
from rules.modules.glories.module import ORANGE_GLORIES, with_glories, with_ventures
from rules.modules.glories.sheets import turn_to_orange
from rules.modules.shelves import Preset, Shelf
from rules.modules.standard import EXPANDED_GAME
from rules.solar import hooks
from rules.solar.ending import no_factory_limit
from rules.solar.stacks.model import Stack


def _only_settled_stations_score(view: View, scores: bool, station: Stack) -> bool:
    return station.id == ERSATZ or (is_promoted(view, station) and bool(dirtsides(view, station)))


_FUTURES_AND_STARS = Module(
    name="endgame",
    title="Endgame Module",
    summary="Futures such as starships and terraforming score big and end the game. Orange glories.",
    sections=("U",),
    needs=("freighter", "bernal", "colonist", "gw-thruster"),
    parts=(stars.Stars, comets.Comets, Departures),
    actions=(claiming.ClaimFuture, claiming.AttemptFuture, claiming.LeaveSol, comets.AimComet),
    procedures=(stars.FindDisc,),
    hooks=(
        FUTURES.on(printed_futures),
        SETTLE.on(stars.place_discs),
        SETTLE.on(claiming.award_free_futures),
        colonization.EPIC_ROLLED.on(claiming.count_assimilation),
        colonization.ELECTION_CALLED.on(claiming.note_favourites),
        colonization.ELECTION_HELD.on(claiming.crown_favourite),
        hooks.DECOMMISSIONED.on(claiming.mourn_the_cult_leader),
        SETTLE.on(comets.call_off_lost_comets),
        hooks.TURN_BEGAN.on(comets.land_comets),
        WARNINGS.on(warnings.warn),
        hooks.SCORE.on(stars.score_stars),
        colonization.STATION_SCORES.on(_only_settled_stations_score),
        hooks.FACTORIES_TO_END.on(no_factory_limit),
        SETTLE.on(countdown.watch_the_stars),
        hooks.GOALS.on(countdown.star_goal),
        hooks.ENDING.on(countdown.ending_now),
        hooks.CLOSING.on(countdown.hold_last_election),
    ),
    patch=turn_to_orange,
)

ENDGAME = with_ventures(with_glories(_FUTURES_AND_STARS))

FUTURES_GAME = (*EXPANDED_GAME, ENDGAME.name)
"""Sections K-S and U."""

ENDGAME_SHELF = Shelf(
    "Colonization modules",
    fixed=(ORANGE_GLORIES,),
    options=(ENDGAME,),
    presets=(
        Preset(
            "futures",
            "Futures game",
            "Colonization with freighters, Bernals, colonists and GW thrusters, ended by Futures.",
            FUTURES_GAME,
        ),
        Preset(
            "colonization-full",
            "Full Colonization game",
            "The Futures game with combat: every module from K to U.",
            (*FUTURES_GAME, COMBAT.name),
        ),
    ),
)
