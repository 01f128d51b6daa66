"""The computer's policy for the Contracts module. Time-out answers pay late fees and ransoms."""

from rules.computer.contracts import bidding, delivery
from rules.computer.policy import Policy, Stage

CONTRACTS_POLICY = Policy(
    advisers=(
        (Stage.FLY, delivery.deliver),
        (Stage.LAUNCH, bidding.tender),
        (Stage.EARN, bidding.fundraise),
    ),
    answers={"bid": bidding.bid, "last-word": bidding.bid, "hazard": delivery.insure_passengers},
    objections=(delivery.interferes,),
)
