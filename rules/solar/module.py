"""The Basic Game as a module: it plugs into the engine through the same seams as any other."""

from rules.engine import FAULTS, LAY_TABLE, OPEN_GAME, SETTLE, Answer, Auction, Module, Permission
from rules.solar import achievements, ending, factions, hooks, scoring, setup, soundness, turn
from rules.solar.deals import Deal, Propose, Retract
from rules.solar.flight.fly import Fly
from rules.solar.flight.launch import powersat_push
from rules.solar.flight.voyage import Voyage
from rules.solar.operations.boost import Boost
from rules.solar.operations.free_market import Sell
from rules.solar.operations.income import Income
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.produce import Produce
from rules.solar.operations.prospect import Prospect, ReviveMine
from rules.solar.operations.refuel import Refuel
from rules.solar.operations.research import PatentSale, Research
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.sites.claims import Claims
from rules.solar.sites.colonies import DisbandColony, FoundColony
from rules.solar.sites.prospecting import Prospecting
from rules.solar.sites.staking import Staking
from rules.solar.sites.survey import survey_on_first_landing
from rules.solar.stacks.fuel import CashFuel, DumpFuel, Grind, LoadFuel
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.scrap import Decommission, Discard, WithdrawRocket
from rules.solar.stacks.transfer import Transfer

_OPERATIONS = (Income, Research, Sell, Boost, Refuel, Prospect, ReviveMine, Industrialize, Produce)
_FREE_ACTIONS = (
    Transfer,
    LoadFuel,
    CashFuel,
    DumpFuel,
    Grind,
    Decommission,
    Discard,
    FoundColony,
    DisbandColony,
    JumpClaim,
    WithdrawRocket,
)

BASIC = Module(
    name="basic",
    title="Basic Game",
    summary="Research patents, boost and fuel a rocket, prospect, and build factories.",
    sections=tuple("ABCDEFGHIJ"),
    decks=("thruster", "robonaut", "refinery"),
    parts=(Stacks, Claims, factions.Factions, turn.Turn, achievements.Achievements, ending.Countdown),
    actions=(Answer, *_OPERATIONS, Fly, *_FREE_ACTIONS, Propose, Retract, turn.EndTurn, turn.Concede),
    procedures=(Auction, Permission, PatentSale, Voyage, Prospecting, Staking, Deal, turn.NextTurn),
    hooks=(
        FAULTS.on(soundness.faults),
        LAY_TABLE.on(setup.lay_table),
        OPEN_GAME.on(setup.open_game),
        hooks.SIDE_UP.on(factions.chosen_side),
        hooks.PUSHES.on(powersat_push),
        hooks.BOOSTED.on(factions.collect_launch_fees),
        hooks.PROSPECTED.on(factions.collect_taxes),
        hooks.INDUSTRIALIZED.on(factions.collect_taxes),
        hooks.ENTERED.on(survey_on_first_landing),
        hooks.ENTERED.on(achievements.record_landing),
        hooks.DECOMMISSIONED.on(achievements.welcome_home),
        hooks.SCORE.on(scoring.score_pieces),
        hooks.SCORE.on(achievements.score_achievements),
        hooks.ENDING.on(ending.ending_now),
        SETTLE.on(achievements.award_ventures),
        SETTLE.on(ending.start_countdown),
        SETTLE.on(turn.skip_conceded_turn),
    ),
)
