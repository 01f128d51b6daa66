"""Each module's policy, by the module's name. One that has none is played by its time-out answers."""

from rules.computer import classic, optional_modules
from rules.computer.advisers import earning, flying, launching, scoring, shipping, tidying
from rules.computer.answers import bargaining, bidding, claims, hazards
from rules.computer.colonization import (
    bernals,
    colonists,
    economy,
    elections,
    freighters,
    gigawatts,
    steering,
)
from rules.computer.combat import COMBAT_POLICY
from rules.computer.contracts.policy import CONTRACTS_POLICY
from rules.computer.exodus_scenarios import EXODUS_SCENARIO_POLICIES
from rules.computer.exploring import EXPLORING, GLORIES_AND_VENTURES, STARSHOTS
from rules.computer.futures.policy import ENDGAME
from rules.computer.interstellar import VOYAGING
from rules.computer.invasion import INVASION_POLICY
from rules.computer.isobank import EXODUS_POLICY, ISOBANK_POLICY
from rules.computer.policy import Policy, Stage
from rules.computer.scenarios import SCENARIO_POLICIES
from rules.computer.space_race import SPACE_RACE_POLICY
from rules.computer.spaceborn import SPACEBORN_POLICY

POLICIES = {
    "basic": Policy(
        advisers=(
            (Stage.SCORE, scoring.build),
            (Stage.SCORE, scoring.jump_claims),
            (Stage.SCORE, scoring.collect_glory),
            (Stage.FLY, flying.fly_rocket),
            (Stage.FLY, flying.revive_outposts),
            (Stage.FLY, scoring.prospect),
            (Stage.FLY, shipping.fly_freighter),
            (Stage.FLY, tidying.recall_idle_cards),
            (Stage.LAUNCH, launching.launch),
            (Stage.EARN, tidying.recall_parked_cards),
            (Stage.EARN, shipping.produce),
            (Stage.EARN, earning.trade),
            (Stage.FALL_BACK, earning.take_income),
            (Stage.CLOSE, tidying.end_turn),
        ),
        answers={
            "bid": bidding.bid,
            "last-word": bidding.bid,
            "hazard": hazards.face_hazard,
            "withdraw-claim": claims.withdraw_claim,
            "deal": bargaining.weigh_deal,
            "favour": bargaining.grant_favour,
            "favour-price": bargaining.pay_for_favour,
            "felony": bargaining.prevent_felony,
        },
    ),
    "colonization": Policy(
        advisers=(
            (Stage.EARN, elections.call_election),
            (Stage.FALL_BACK, economy.make_a_living),
        ),
        answers={
            "bid": elections.vote,
            "election-tie": elections.break_tie,
            "move-politics": elections.move_politics,
            "lose-card": economy.give_up_card,
            "discard-card": economy.give_up_card,
            "anti-trust": economy.give_up_card,
            "favour": economy.grant_favour,
            "steer": steering.steer,
        },
        objections=(economy.is_wasteful,),
    ),
    "support": Policy(advisers=((Stage.FALL_BACK, economy.make_room),)),
    "freighter": Policy(objections=(freighters.leaves_cargo_behind,)),
    "combat": COMBAT_POLICY,
    "bernal": Policy(advisers=((Stage.FLY, bernals.replace_at_home), (Stage.EARN, bernals.tend))),
    "alien-invasion": INVASION_POLICY,
    "classic-alien-invasion": INVASION_POLICY,
    "colonist": Policy(
        advisers=((Stage.EARN, colonists.employ),),
        answers={"recruit": colonists.shortlist},
        objections=(colonists.dismisses_a_worker,),
    ),
    "gw-thruster": Policy(
        advisers=((Stage.FLY, gigawatts.bring_to_market), (Stage.EARN, gigawatts.build_and_fuel)),
        objections=(gigawatts.spoils_the_work,),
    ),
    "old-policies": classic.OLD_POLICIES,
    "open-election": classic.OPEN_ELECTIONS,
    "ground-start": optional_modules.GROUND_START,
    "political-struggle": optional_modules.POLITICAL_STRUGGLE,
    "endgame": ENDGAME,
    "space-race": SPACE_RACE_POLICY,
    "spaceborn": SPACEBORN_POLICY,
    "double-sided": GLORIES_AND_VENTURES,
    "endgame-conditions": STARSHOTS,
    "exploration-tokens": EXPLORING,
    **SCENARIO_POLICIES,
    "interstellar": VOYAGING,
    "contracts": CONTRACTS_POLICY,
    "isobank": ISOBANK_POLICY,
    "exodus": EXODUS_POLICY,
    **EXODUS_SCENARIO_POLICIES,
    "quick-start": Policy(answers={"idea": bidding.buy_idea}),
}
