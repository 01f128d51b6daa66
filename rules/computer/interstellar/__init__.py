"""How the computer plays Interstellar: a light ship, its people asleep, bound for the likeliest world."""

from rules.computer.interstellar import answers, arrival, cruising, fitting
from rules.computer.policy import Policy, Stage

VOYAGING = Policy(
    advisers=(
        (Stage.SCORE, fitting.fit_out),
        (Stage.FLY, arrival.arrive),
        (Stage.EARN, cruising.keep_watch),
        (Stage.CLOSE, cruising.sail_on),
    ),
    answers={
        "favour": answers.cooperate,
        "colonist-draft": answers.draft_a_loyalist,
        "into-the-vats": answers.spare_the_lander,
    },
)
