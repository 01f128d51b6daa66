"""The Endgame Module's policy."""

from rules.computer.futures import laboratory, shopping, stars, voyage
from rules.computer.policy import Policy, Stage

ENDGAME = Policy(
    advisers=(
        (Stage.SCORE, stars.take_a_star),
        (Stage.SCORE, laboratory.stand_for_election),
        (Stage.SCORE, laboratory.work_the_lab),
        (Stage.FLY, stars.spend_on_points),
        (Stage.FLY, voyage.fly_bernal),
        (Stage.LAUNCH, voyage.fit_out),
        (Stage.EARN, shopping.hunt),
        (Stage.FALL_BACK, shopping.break_up_an_idle_hand),
    ),
    answers={"bid": laboratory.buy_the_election, "recruit": shopping.shortlist},
    objections=(laboratory.squanders,),
)
