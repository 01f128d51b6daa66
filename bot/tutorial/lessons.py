"""What the tutorial teaches, and the positions that its chapters begin from."""

from typing import NamedTuple

from bot.ui import Call

PUPIL, RIVAL = "red", "green"
SITE = "luna-shackleton"
CREW, STEAMER, ROBONAUT = "crew-red", "mirror-steamer", "cat-fusion-z-pinch-torch"
FIRST_TANKS = 6
STEPS_TO_LEAVE = 5
"""What the loaded rocket holds once H9 has dug its one tank."""


class Chapter(NamedTuple):
    title: str
    year: int
    seat: str

    @property
    def position(self) -> str:
        table = f'year = {self.year}\ndecks.refinery = ["CVD Molding"]'
        return f"{table}\n[seats.{PUPIL}]\n{self.seat}\n[seats.{RIVAL}]"


CHAPTERS = (
    Chapter("Claim Luna", 1, f'wts = 20\nhand = ["{STEAMER}", "{ROBONAUT}"]'),
    Chapter(
        "Bring the crew home",
        3,
        f'wts = 10\nclaims = ["{SITE}"]\n'
        f'rocket = {{ at = "{SITE}", cards = ["crew", "{STEAMER}", "{ROBONAUT}"], wet_mass = "4 2/3" }}',
    ),
    Chapter(
        "Build a factory",
        5,
        f'wts = 10\nclaims = ["{SITE}"]\n'
        f'outposts = [{{ at = "{SITE}", cards = ["{STEAMER}", "{ROBONAUT}"] }}]',
    ),
)


class Lesson(NamedTuple):
    """`uses` is what the command needs the turn to have left: its `operation` or its `move`."""

    text: str
    rule: str
    call: Call
    uses: str = ""

    @property
    def typed(self) -> str:
        return " ".join(
            [f"/{self.call.name}", *(f"{key}:{value}" for key, value in self.call.options.items())]
        )


def boost(names: str) -> Lesson:
    text = (
        "Cards in your hand are only designs. **Boosting** lifts them into low Earth orbit (LEO) for 1 WT a "
        "point of mass. It is an **operation**, and you get one of those a turn."
    )
    return Lesson(text, "H4", Call("boost", {"cards": names}), "operation")


def assemble(names: str) -> Lesson:
    text = (
        "Put the cards aboard your **rocket**. Their masses add up to its dry mass. This is a **free "
        "action**: take as many of those as you like."
    )
    return Lesson(text, "E4", Call("transfer", {"cards": names, "to": "rocket"}))


def load(tanks: int) -> Lesson:
    text = (
        "Water is both money and fuel: in LEO, each WT buys one tank. A heavier rocket has less thrust and "
        "gets fewer steps of fuel from each tank, so take only what the trip needs."
    )
    return Lesson(text, "D1.2", Call("fuel", {"load": tanks}))


def end_turn(spent: str) -> Lesson:
    text = f"The next step needs your {spent}, and you have used this year's. End the turn; Green will pass."
    return Lesson(text, "D", Call("end", {}))


def _flight(text: str, rule: str, to: str) -> Lesson:
    return Lesson(f"{text} Read the preview, then press **Fly**.", rule, Call("fly", {"to": to}), "move")


SET_OUT = _flight(
    "You get one **move** a turn. Name the goal and the bot finds the way. Net thrust is how many burns you "
    "can enter in a year, and each burn costs your thruster's fuel consumption in steps.",
    "F",
    "Shackleton",
)
LAND = _flight(
    "To land, your net thrust must be greater than the site's size. Luna is big, so this is a job for the "
    "crew's own engine: thirsty, but strong.",
    "G1",
    "Shackleton",
)
COME_HOME = _flight(
    "Alone, the crew can lift off, but cannot afford to brake at Earth. It can **aerobrake** instead: "
    "roll a die, and on a 1 the rocket is lost and its cards return to your hand. Or pay 4 WT to be safe.",
    "F5",
    "LEO",
)
PROSPECT = Lesson(
    "**Prospect** to claim the site. Your robonaut's ISRU must be no higher than the site's water, and you "
    "must roll its size or less. On a world this big, that cannot fail.",
    "H6",
    Call("prospect", {}),
    "operation",
)
REFUEL = Lesson(
    "There is too little fuel to leave, but the robonaut can dig for it. An **ISRU refuel** gives one tank, "
    "plus the site's water, less the card's ISRU.",
    "H5.2",
    Call("refuel", {}),
    "operation",
)
UNLOAD = Lesson(
    "Leave the robonaut and the steamer behind as an **outpost**. The factory will need that robonaut, and "
    "the crew flies home lighter.",
    "E6",
    Call("transfer", {"cards": "Mirror Steamer, Cat Fusion", "to": "outpost"}),
)
RESEARCH = Lesson(
    "A factory is built from a robonaut and a **refinery**. Patents come from **research**, which auctions a "
    "deck's top card. Rivals may outbid you and pay you for it; today Green will not.",
    "H2",
    Call("research", {"deck": "refinery"}),
    "operation",
)
INCOME = Lesson(
    "You are short of WTs for the next step. **Income** is the plain way to earn: 2 WT for an operation.",
    "H1",
    Call("income", {}),
    "operation",
)
INDUSTRIALIZE = Lesson(
    "Robonaut and refinery are together on your claim. **Industrialize** turns them into a factory, and both "
    "cards return to your hand.",
    "H7",
    Call("industrialize", {}),
    "operation",
)
ANSWER = Lesson("The game is waiting for your answer. The panel shows the question.", "D", Call("turn", {}))

WELCOME = (
    "You are Red, the PRC, and your goal is a factory on the Moon (H9). Only you see this practice "
    "game. Until you leave it, your turn commands in this channel play it."
)
GRADUATED = (
    "🎓 **You have built your first factory.** Factories score, refuel rockets, and make the better black "
    "sides of your cards with `/produce`. Now try a real game: `/game new` in a server's channel."
)
