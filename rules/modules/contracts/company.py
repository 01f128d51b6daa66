"""The cards that a step wants in the same space as the contract (4B4e)."""

from rules.components.cards import is_token
from rules.engine import View
from rules.modules.contracts import hooks
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Piece, Stack, Stacks


def company(view: View, carrier: Stack, need: str) -> list[Piece]:
    """Every card there that would meet the need. Only a `target` may be another seat's."""
    seat = carrier.owner
    here = [(stack, piece) for stack in view[Stacks].at(carrier.at) for piece in stack.cards]
    if need == "freighter":
        return carrier.cards[:1] if carrier.kind == FREIGHTER else []
    if need == "target":
        own = {piece.card for piece in company(view, carrier, "colonist")}
        augmented = [piece for _, piece in here if hooks.AUGMENTED.of(view, False, piece)]
        return [piece for piece in augmented if own - {piece.card}]
    return [piece for stack, piece in here if piece.owner == seat and _serves(view, stack, piece, need)]


def _serves(view: View, stack: Stack, piece: Piece, need: str) -> bool:
    face = cargo.face_of(view, piece)
    match need:
        case "human":
            return face.kind in ("crew", "colonist") and cargo.is_human(view, piece)
        case "colonist":
            return face.kind == "colonist"
        case "augmented":
            return hooks.AUGMENTED.of(view, False, piece)
        case "spaceborn":
            return face.kind == "colonist" and hooks.SPACEBORN.of(view, piece.side == "purple", piece)
        case "promoted-bernal":
            return face.kind == "bernal" and piece.side == "purple" and not is_token(piece.card)
        case "buggy":
            return "buggy" in face.platforms and _serves(view, stack, piece, "robonaut")
    use = Use("move" if need == "gw-thruster" else "operate")
    return face.kind == need and not cargo.lacks(view, stack, piece, use)
