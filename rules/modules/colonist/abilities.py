"""The colonists' abilities that change a rule, each answering one hook (R3)."""

from collections.abc import Iterator, Sequence
from math import prod

from msgspec.structs import replace

from rules.components import Card, Face, Site
from rules.components import advanced_effects as effects
from rules.engine import Action, Consent, Table, Total, View, seat_name
from rules.modules.colonist.people import COLONIST, is_robot
from rules.modules.colonization.hooks import Operator, Threat
from rules.modules.colonization.operators import Roster, able_to
from rules.solar.factions import present_at
from rules.solar.flight.mover import Drive
from rules.solar.hooks import Cause
from rules.solar.operations.operation import Operation
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks


def _rivals_with(view: View, seat: str, kind: type[cargo.E]) -> list[tuple[str, cargo.E]]:
    return [
        (rival, effect)
        for rival in view.playing
        if rival != seat
        for effect in cargo.effects_of(view, rival, kind)
    ]


def overseers_leave(view: View, seat: str, action: Action) -> Iterator[Consent]:
    if not isinstance(action, Operation) or not (overseers := _rivals_with(view, seat, effects.Overseer)):
        return
    uses_one = any(_is_unattended_machine(view, seat, card) for card in action.tools())
    earlier = view[Roster].shifts
    shifts = [*earlier, able_to(view, seat, action)]
    # This operation may need a robot itself, or push an earlier one onto a robot.
    needs_one = bool(shifts[-1]) and _left_to_robots(view, seat, shifts) > _left_to_robots(
        view, seat, earlier
    )
    if uses_one or needs_one:
        request = "to work a robot or robonaut with no human present"
        yield from (Consent(rival, "robots", request, "R3") for rival, _ in overseers)


def _left_to_robots(view: View, seat: str, shifts: Sequence[Sequence[Operator]]) -> int:
    """The fewest of these operations that unattended robots would have to make."""
    teams: set[frozenset[str]] = {frozenset()}
    for able in shifts:
        others = [one.card for one in able if not _is_unattended_machine(view, seat, one.card)]
        teams |= {team | {card} for team in teams for card in others}
    return len(shifts) - max(map(len, teams))


def _is_unattended_machine(view: View, seat: str, card: str) -> bool:
    stack = view[Stacks].holding(card)
    if stack is None or (piece := stack.piece(card)) is None:
        return False
    is_machine = is_robot(view, piece) or cargo.face_of(view, piece).kind == "robonaut"
    return is_machine and seat not in present_at(view, stack.at)


def overseers_cut(table: Table, payer: str) -> None:
    for rival, _ in _rivals_with(table, payer, effects.Overseer):
        table.pay(None, rival, 1)
        table.announce("ability-paid", rival, f"{seat_name(rival)}'s overseers take 1 WT.", wts=1)


def dearer_boosts(view: View, cost: int, seat: str) -> int:
    return cost * max((e.factor for _, e in _rivals_with(view, seat, effects.RivalBoostFactor)), default=1)


def any_factory(view: View, producible: bool, seat: str, card: Card, site: Site) -> bool:
    return producible or any(
        e.letter == card.letter for e in cargo.effects_of(view, seat, effects.AnyFactory)
    )


def outlaws(view: View, felon: bool, seat: str, human: Piece | None) -> bool:
    is_outlaw = human is not None and bool(cargo.face_of(view, human).having(effects.Outlaw))
    return felon or is_outlaw or warlords(view, False, seat)


def warlords(view: View, unstoppable: bool, seat: str) -> bool:
    return unstoppable or bool(cargo.effects_of(view, seat, effects.Warlord))


def keeps_privilege(view: View, keeps: bool, seat: str) -> bool:
    return keeps or bool(cargo.effects_of(view, seat, effects.KeepPrivilege))


def elevators(view: View, seat: str, space: str) -> Iterator[str]:
    for _, piece in cargo.in_play(view, seat, COLONIST):
        for elevator in cargo.face_of(view, piece).having(effects.Elevator):
            if space in (ends := (elevator.top, elevator.bottom)):
                yield ends[space == elevator.top]


def richer_sales(view: View, wts: int, seat: str) -> int:
    return wts * prod(effect.factor for effect in cargo.effects_of(view, seat, effects.SaleFactor))


def cheaper_hazards(view: View, fee: int, seat: str) -> int:
    return min([fee, *(effect.wts for effect in cargo.effects_of(view, seat, effects.HazardFee))])


def navigators(view: View, drive: Drive, stack: Stack, face: Face | None, thrust: Total) -> Drive:
    aboard = [cargo.face_of(view, piece) for piece in stack.cards]
    return drive._replace(pivots=drive.pivots + sum(face.pivots for face in aboard if face.kind == COLONIST))


def glitch_proof(view: View, sheltered: bool, stack: Stack, piece: Piece, threat: Threat) -> bool:
    return sheltered or (
        threat == "glitch" and bool(cargo.effects_of(view, piece.owner, effects.GlitchProof))
    )


def regenerate(view: View, remains: Piece | None, piece: Piece, cause: Cause) -> Piece | None:
    regrows = cause != "choice" and cargo.abilities_of(view, piece, effects.Regenerating)
    return replace(piece, side="black") if regrows else remains
