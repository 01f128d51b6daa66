"""The declarations of the games with no rivals, and the rules that they share (4G1)."""

from dataclasses import replace

from rules.engine import PERMIT, PROCEDURE, Action, Module, Refusal, View
from rules.modules.colonist.recruiting import Recruit
from rules.modules.colonization.hooks import ABLE
from rules.modules.contracts import hooks as contracts
from rules.modules.endgame import hooks as endgame
from rules.modules.endgame.model import Future
from rules.modules.exodus_scenarios.solo import assembly, ceo, laws, new_world
from rules.modules.isobank.hooks import FOUNDED
from rules.modules.scenarios.ceo.board import BOARD_MEETINGS
from rules.modules.scenarios.ceo.module import CEO
from rules.solar import hooks
from rules.solar.operations.research import HAND_LIMIT, Research, may_bid, patents_in_hand

_TERM = 6


def _fixed_term(view: View, years: int | None) -> int:
    return _TERM


def _keep_the_hand_limit(view: View, seat: str, action: Action) -> None:
    """The third edition's solitaires have none."""
    if isinstance(action, Research | Recruit) and not may_bid(view, seat):
        held = len(patents_in_hand(view, seat))
        raise Refusal(f"You hold {held} patents, and research needs {HAND_LIMIT} or fewer.", "4G3", held=held)


def _without_war(view: View, futures: dict[str, Future]) -> dict[str, Future]:
    """With nobody to fight, a casus belli has no effect."""
    return {
        key: replace(future, declares_war=False, effect="") if future.declares_war else future
        for key, future in futures.items()
    }


def _together(view: View, cooperative: bool) -> bool:
    return True


_NO_RIVALS = (contracts.FIXED_TERM.on(_fixed_term), PERMIT.on(_keep_the_hand_limit))
_NEW_WORLD = (hooks.ENDING.on(new_world.judge), hooks.GOALS.on(new_world.goal))
_V4_ENDINGS = (hooks.YEAR_ENDED, hooks.GOALS, endgame.FUTURE_ACHIEVED, endgame.FUTURE_FAILED)

EXODUS_SOLITAIRE = Module(
    name="exodus-solitaire",
    title="Exodus solitaire",
    summary="Solitaire: send a starship to a new world, as a Viking, a Columbus or a Polynesian.",
    sections=("4G",),
    needs=("exodus", "solitaire"),
    hooks=(*_NO_RIVALS, *_NEW_WORLD, endgame.FUTURES.on(_without_war)),
)

EXODUS_COOP = Module(
    name="exodus-coop",
    title="Exodus cooperative",
    summary="One team, and no auctions: everyone wins with a starshot, or everyone loses.",
    sections=("4G",),
    needs=("exodus", "flat-research"),
    hooks=(*_NO_RIVALS, *_NEW_WORLD, hooks.COOPERATIVE.on(_together)),
)

EXODUS_CEO = Module(
    name="exodus-ceo",
    title="Exodus CEO",
    summary="Solitaire: keep the board content with contracts, then end on a Future or a great starshot.",
    sections=("4G2",),
    needs=("exodus", "ceo"),
    parts=(ceo.Report,),
    hooks=(
        *_NO_RIVALS,
        endgame.FUTURES.on(_without_war),
        contracts.FULFILLED.on(ceo.note_contract),
        contracts.DEFAULTED.on(ceo.note_default),
        FOUNDED.on(ceo.note_isobank),
        endgame.FUTURE_ACHIEVED.on(ceo.note_future),
        hooks.YEAR_ENDED.on(ceo.meet),
        hooks.ENDING.on(ceo.judge),
        hooks.GOALS.on(ceo.agenda),
    ),
    repeals=tuple(rule for rule in (*BOARD_MEETINGS.hooks, *CEO.hooks) if rule.hook in _V4_ENDINGS),
)

SOLITAIRE_LAWS = Module(
    name="solitaire-laws",
    title="Solitaire laws",
    summary="Income seats delegates, who enact free boosts, cheap supports or a say in events.",
    sections=("4G3",),
    needs=("solitaire", "isobank"),
    parts=(assembly.Assembly,),
    actions=(assembly.SeatDelegate, assembly.Lobby),
    procedures=(laws.Debate,),
    hooks=(
        hooks.OPERATED.on(assembly.note_fundraise),
        hooks.TURN_ENDED.on(assembly.adjourn),
        ABLE.on(laws.launch_contractor),
        hooks.MAY_OPERATE.on(laws.may_still_boost),
        hooks.PATENT_PRICE.on(laws.subsidy),
        PROCEDURE.on(laws.debate_events),
        hooks.HAZARD_FEE.on(laws.assisted_fee),
        hooks.YEAR_BEGAN.on(laws.end_assistance),
    ),
)
