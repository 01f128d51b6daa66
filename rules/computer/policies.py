"""Each module's policy, by the module's name. One that has none is played by its time-out answers."""

from rules.computer.advisers import earning, flying, launching, scoring, shipping, tidying
from rules.computer.answers import bargaining, bidding, claims, hazards
from rules.computer.policy import Policy, Stage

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
    "quick-start": Policy(answers={"idea": bidding.buy_idea}),
}
