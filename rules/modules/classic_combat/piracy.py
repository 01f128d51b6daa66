"""The first edition's buggy attack, which carries off what it can (8.4C)."""

from rules.engine import Module, View
from rules.modules.combat import hooks
from rules.modules.combat.model import CARD, UNCREWED_DEFENCE, Force, Target
from rules.solar.stacks import cargo

_UNGUARDED_DEFENCE = 4


def _open_to_pirates(view: View, force: Force, at: str) -> Force:
    """The roll does not depend on the card, so naming it beforehand loses the pirate nothing."""
    cards = [target.id for target in force.targets if target.kind == CARD]
    faces = {card: cargo.face_of(view, cargo.locate(view, card)[1]) for card in cards}
    guarded = any(face.kind == "robonaut" for face in faces.values())

    def prize(target: Target) -> Target:
        if target.id not in faces:
            return target
        return target._replace(
            defence=UNCREWED_DEFENCE if guarded else _UNGUARDED_DEFENCE,
            loot=target.loot or (faces[target.id].side == "white" and not target.human),
        )

    return force._replace(targets=tuple(map(prize, force.targets)))


PIRACY = Module(
    name="piracy",
    title="Piracy",
    summary="A buggy steals white cards, and needs only 5+ where no crew or robonaut guards them.",
    sections=("8.4C",),
    needs=("combat",),
    hooks=(hooks.FORCE.on(_open_to_pirates),),
)
