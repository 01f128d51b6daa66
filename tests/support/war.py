"""Shorthand for tests of combat. Red moves first, and Green is the enemy."""

from rules.modules.combat.attack import Attack
from rules.solar.stacks import cargo
from tests.rules.solar.scenes import scene
from tests.support.game import card

RAYGUN = "Lorentz-Propelled Microprobe"
"""Rad-hardness 3. Like the missile and the buggies, it needs no support."""

MISSILE = "Ablative Laser"
"""Rad-hardness 6, and a 3•1 solar thruster."""

BUGGY, OTHER_BUGGY = "Nanobot", "Electrophoretic Sandworm"
"""Rad-hardness 5 and ISRU 1, so thrust 3 on the ground."""

SOFT, HARD = "Casimir Battery", "Mass Driver"
"""Rad-hardness 3 and 8. Neither works without a generator, and then the Mass Driver is a raygun."""

ORBIT, SITE = "geo", "hertha"
"""Hertha is an M site."""


def war(red, green, dice=(), modules="", politics="War N", **entries):
    options = ["combat", *modules.split()]
    return scene(
        (*dice, *[2] * 8),
        preset="colonization",
        options=options,
        politics=politics,
        red=red,
        green=green,
        **entries,
    )


def post(at, *cards, **holdings):
    return {"outposts": [{"at": at, "cards": list(cards)}], **holdings}


def ship(at, *cards, tanks=0, **holdings):
    return {"rocket": {"at": at, "cards": list(cards), "tanks": tanks}, **holdings}


def attack(play, at=ORBIT):
    return play.do(Attack(at, "green"))


def question(play):
    """The kind of the open decision and who must answer it, or None."""
    return next(((decision.kind, *decision.seats) for decision in play.view.blocking), None)


def labels(play):
    return [choice.label for choice in play.view.blocking[0].choices]


def fire(play, target=None):
    """At a card by name or any other target by id; with none, the first that is offered."""
    (decision,) = play.view.blocking
    ids = [choice.id for choice in decision.choices]
    return play.answer(
        decision.seats[0], ids[0] if target is None else target if target in ids else card(target)
    )


def hold(play):
    return fire(play, "hold")


def owner(play, name):
    """Who has a card in play, or None."""
    return next((piece.owner for _, piece in cargo.in_play(play.view) if piece.card == card(name)), None)
