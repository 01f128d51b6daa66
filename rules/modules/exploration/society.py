"""Colonist Futures (W6): an achieved Future's colonist changes everyone, for good."""

from collections.abc import Iterator

from rules.components import Cards, Face
from rules.components.advanced_effects import Assimilator, Regenerating
from rules.components.effects import Effect, ProspectRoll, Sail
from rules.engine import Module, Table, View
from rules.modules.colonist.people import COLONIST, colonists, is_robot, loyalty
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.politics import at_war
from rules.modules.endgame.hooks import FUTURE_ACHIEVED
from rules.modules.endgame.model import Future
from rules.modules.endgame.stars import Stars, futures
from rules.solar import hooks
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece

_OF_THIS_CARD = (Assimilator, ProspectRoll, Regenerating)
"""The abilities whose text speaks of "this card"."""


def founders(view: View) -> list[Face]:
    """The promoted colonists whose Futures have ever been achieved."""
    achieved = [futures(view)[future] for future, won in view[Stars].closed.items() if won]
    cards = [view[Cards][future.card] for future in achieved]
    return [card.faces["purple"] for card in cards if card.kind == COLONIST]


def _abilities(view: View) -> list[Effect]:
    """Burning up in an aerobrake is a flaw of one card's thruster, and no ability."""
    return [effect for face in founders(view) for effect in face.effects if not isinstance(effect, Sail)]


def _shared_by_factions(view: View, seat: str) -> Iterator[Effect]:
    return (effect for effect in _abilities(view) if not isinstance(effect, _OF_THIS_CARD))


def _shared_by_colonists(view: View, effects: tuple[Effect, ...], piece: Piece) -> tuple[Effect, ...]:
    if piece.side != "purple" or view[Cards][piece.card].kind != COLONIST:
        return effects
    gained = [effect for effect in _abilities(view) if isinstance(effect, _OF_THIS_CARD)]
    # Only a robot has a black side to turn to.
    usable = [effect for effect in gained if is_robot(view, piece) or not isinstance(effect, Regenerating)]
    return tuple(dict.fromkeys((*effects, *usable)))


def _lasting_votes(view: View) -> Iterator[tuple[str, int]]:
    """They replace whatever the card casts from where it is now."""
    for face in founders(view):
        if side := loyalty(view, Piece(face.card, "purple", "")):
            yield side, face.votes
        for piece in colonists(view):
            side = piece.owner if at_war(view) else loyalty(view, piece)
            if piece.card == face.card and side and cargo.is_human(view, piece):
                yield side, -cargo.face_of(view, piece).votes


def _announce_the_change(table: Table, seat: str, future: Future) -> None:
    for face in founders(table):
        if face.card == future.card:
            text = f"From now on every faction has the ability of {face.name}: {face.text}"
            table.announce("society-changed", seat, text, card=face.card)


COLONIST_FUTURES = Module(
    name="colonist-futures",
    title="Colonist Futures",
    summary="A colonist whose Future is achieved votes for ever, and every faction gains its ability.",
    sections=("W6",),
    needs=("endgame",),
    hooks=(
        hooks.FACTION_ABILITIES.on(_shared_by_factions),
        hooks.ABILITIES.on(_shared_by_colonists),
        colonization.VOTES.on(_lasting_votes),
        FUTURE_ACHIEVED.on(_announce_the_change),
    ),
)
