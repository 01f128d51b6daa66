"""Radiation belts, and the cycler that crosses Earth's safely (K2, R42)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.components import Board, Space
from rules.components.advanced_effects import RadiationProof
from rules.engine import Action, Consent, Modifier, Part, Refusal, Table, Total, View, seat_name
from rules.modules.colonization import hooks
from rules.modules.colonization.sunspots import sector
from rules.solar.factions import has_privilege, holders
from rules.solar.flight.voyage import voyage_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks

CYCLER = "cycler"
_ACTIVE_SUN = 2


class Passage(Part):
    """Another's leave to use the cycler: `granted` until a move or boost needs it, then that `rider`'s."""

    key: ClassVar[str] = "passage"

    granted: bool = False
    rider: str | None = None


def rad_hard(view: View, piece: Piece) -> int | None:
    return hooks.RAD_HARD.of(view, cargo.face_of(view, piece).rad_hard, piece)


def exposed(
    view: View, stack: Stack, pieces: Sequence[Piece], threat: hooks.Threat
) -> list[tuple[int, Piece]]:
    """The cards that radiation can hurt, with their rad-hardness and any shielding added."""
    shielding = hooks.SHIELDING.of(view, 0, stack)
    return [
        (hardness + shielding, piece)
        for piece in pieces
        if (hardness := rad_hard(view, piece)) is not None
        and not cargo.face_of(view, piece).having(RadiationProof)
        and not hooks.SHELTERED.of(view, False, stack, piece, threat)
    ]


def rides_the_cycler(view: View, seat: str) -> bool:
    return has_privilege(view, seat, CYCLER) or (seat == view.game.active and view[Passage].granted)


def take_the_cycler(table: Table, seat: str) -> bool:
    """Whether a crossing is safe. Another's leave is good for one spacecraft or one boost (K2)."""
    safe = rides_the_cycler(table, seat)
    if safe and not has_privilege(table, seat, CYCLER):
        table[Passage].granted = False
    return safe


def belt_modifiers(view: View, thrust: int) -> tuple[Modifier, ...]:
    return Modifier(_ACTIVE_SUN * (sector(view) == "red"), "red sector"), Modifier(-thrust, "thrust")


def loss_chance(view: View, at_risk: list[tuple[int, Piece]], thrust: int) -> float:
    if not at_risk:
        return 0
    worst_level = 6 + sum(term.amount for term in belt_modifiers(view, thrust))
    return min(6, max(0, worst_level - min(hardness for hardness, _ in at_risk))) / 6


def belt_loss_chance(view: View, stack: Stack, space: Space, thrust: int) -> Iterator[float]:
    if space.radiation and not (space.radiation == "earth" and _keeps_the_cycler(view, stack, space)):
        yield loss_chance(view, exposed(view, stack, stack.cards, "belt"), thrust)


def _keeps_the_cycler(view: View, stack: Stack, space: Space) -> bool:
    """Judged with the craft in the belt, since leaving may be what costs its owner the privilege (Q3)."""
    if not rides_the_cycler(view, stack.owner):
        return False
    moved = [
        replace(other, at=space.id) if (other.owner, other.id) == (stack.owner, stack.id) else other
        for other in view[Stacks].all
    ]
    parts = {**view.game.parts, Stacks.key: replace(view[Stacks], all=moved)}
    return rides_the_cycler(view.supposing(parts=parts), stack.owner)


def irradiate(table: Table, stack: Stack, at_risk: list[tuple[int, Piece]], thrust: int, place: str) -> None:
    """One die for the whole stack. It is skipped when no result could hurt."""
    if not loss_chance(table, at_risk, thrust):
        return
    level = Total(
        "level", (Modifier(table.roll(f"radiation at {place}"), "die"), *belt_modifiers(table, thrust))
    )
    lost = [piece for hardness, piece in at_risk if hardness < level.value]
    verb = "harms" if any(hooks.BEARS_RADIATION.of(table, False, piece) for piece in lost) else "ruins"
    result = f"it {verb} {cargo.names_of(table, lost)}" if lost else "no harm done"
    text = f"Radiation at {place}, {level}: {result}."
    table.announce("radiation", stack.owner, text, at=stack.at, cards=[piece.card for piece in lost])
    cargo.decommission(table, succumbing(table, lost), voluntary=False)


def succumbing(table: Table, pieces: list[Piece]) -> list[Piece]:
    """Those that a failed radiation roll decommissions. The others take their dose."""
    hardy = [piece for piece in pieces if hooks.BEARS_RADIATION.of(table, False, piece)]
    for piece in hardy:
        hooks.DOSED.fire(table, piece)
    return [piece for piece in pieces if piece not in hardy]


def cross_belt(table: Table, stack: Stack, space: Space) -> None:
    if not space.radiation:
        return
    voyage = voyage_of(table, stack)
    at_risk = exposed(table, stack, stack.cards, "belt")
    needs_cycler = space.radiation == "earth" and loss_chance(table, at_risk, voyage.drive.lift)
    if needs_cycler and (table[Passage].rider == stack.id or take_the_cycler(table, stack.owner)):
        table[Passage].rider = stack.id
        return
    irradiate(table, stack, at_risk, voyage.drive.lift, table[Board].label(space.id))
    # A mag sail earns the belt's free burn only if it survives the roll (R103).
    boosted_here = voyage.drive.belt_boost and voyage.flight.powered and voyage.trail[1:].count(space.id) == 1
    if boosted_here and not stack.piece(voyage.launch.thruster or ""):
        voyage.flight = voyage.flight._replace(free=voyage.flight.free - 1)


def begin_move(table: Table, stack: Stack, thruster: Piece | None, afterburning: bool) -> None:
    table[Passage].rider = None


def end_passage(table: Table, seat: str) -> None:
    table.game.parts[Passage.key] = Passage()


class AskCycler(Action, tag="ask-cycler", frozen=True):
    owner: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, holders(view, CYCLER))

    def check(self, view: View, seat: str) -> None:
        if rides_the_cycler(view, seat):
            raise Refusal("You can already cross Earth's belts safely this turn.", "K2")
        if not has_privilege(view, self.owner, CYCLER):
            raise Refusal(f"{seat_name(self.owner)} has no working cycler.", "K2")

    def consents(self, view: View, seat: str) -> list[Consent]:
        return [Consent(self.owner, "cycler", "to use the cycler for one move or boost this turn", "K2")]

    def describe(self, view: View, seat: str) -> str:
        return f"Ask {seat_name(self.owner)} for the cycler through Earth's belts"

    def perform(self, table: Table, seat: str) -> None:
        table[Passage].granted = True
        text = f"{seat_name(seat)} may cross Earth's belts with no roll in one move or boost this turn."
        table.announce("cycler", seat, text)
