"""Bernals Start on the Ground (X1, R161)."""

from collections.abc import Sequence
from typing import ClassVar

from rules.components import LEO, Cards
from rules.engine import PERMIT, SETTLE, WARNINGS, Action, Module, Part, Refusal, Table, View, seat_name
from rules.modules.bernal.boosting import BoostErsatz
from rules.modules.bernal.stations import BERNAL, bernal_card, dirtsides, is_home
from rules.modules.colonization import hooks as colonization
from rules.modules.realism import lunar_treaty
from rules.solar import hooks
from rules.solar.operations.boost import Boost
from rules.solar.stacks import cargo
from rules.solar.stacks.model import OUTPOST, Piece, Stack, Stacks, Tank


class Milestones(Part):
    """The seats whose Bernal has ever been `launched`, been `at_home`, and had a `dirtside`."""

    key: ClassVar[str] = "milestones"

    launched: list[str] = []
    at_home: list[str] = []
    dirtside: list[str] = []


def is_grounded(view: View, seat: str) -> bool:
    return bernal_card(seat) in view.game.hands[seat]


def form_station(table: Table, hull: Piece) -> Stack:
    table[Stacks].all.append(Stack(hull.owner, BERNAL, LEO, tank=Tank(1, 0)))
    return cargo.add_cards(table, hull.owner, BERNAL, LEO, [hull])


def _ground_the_stations(table: Table) -> None:
    for station in [stack for stack in table[Stacks].all if stack.id == BERNAL]:
        table.game.hands[station.owner] += [piece.card for piece in station.cards]
        table[Stacks].all.remove(station)


def _check_boost(view: View, seat: str, action: Action) -> None:
    if not isinstance(action, Boost):
        return
    milestones, lifts_bernal = view[Milestones], bernal_card(seat) in action.cards
    if isinstance(action, BoostErsatz) and seat not in milestones.dirtside:
        raise Refusal("An Ersatz-Bernal must wait until your Bernal has reached a dirtside.", "X1")
    if lifts_bernal and action.destination(view, seat) != LEO and bernal_card(seat) not in action.in_leo:
        raise Refusal("A Bernal is boosted only as far as LEO.", "X1")
    for card in map(view[Cards].__getitem__, action.cards):
        if card.kind == "colonist" and card.is_human and not (lifts_bernal or seat in milestones.launched):
            raise Refusal(f"Human colonists such as {card.front.name} need your Bernal boosted first.", "X1")


def _launch_the_station(table: Table, seat: str, pieces: Sequence[Piece]) -> None:
    """Whichever stack it was boosted with, it forms its own."""
    for hull in (piece for piece in pieces if piece.card == bernal_card(seat)):
        cargo.remove_cards(table, [hull])
        form_station(table, hull)


def _note_milestones(table: Table) -> None:
    milestones = table[Milestones]
    for station in (stack for stack in table[Stacks].all if stack.id == BERNAL and not stack.flying):
        seat = station.owner
        for seats, reached, news in (
            (milestones.launched, True, "is in space: the faction privilege is on for good"),
            (milestones.at_home, is_home(table, station), "has reached its home orbit"),
            (milestones.dirtside, dirtsides(table, station), "has a dirtside, so an Ersatz may follow"),
        ):
            if reached and seat not in seats:
                seats.append(seat)
                seats.sort()
                table.announce("bernal-milestone", seat, f"{station.title} {news}.", at=station.at)


def _housed_once_launched(view: View, housed: bool, seat: str) -> bool:
    return seat in view[Milestones].launched


def _commissioned_at_home(view: View, commissioned: bool, seat: str) -> bool:
    return commissioned and seat in view[Milestones].at_home


def _shelter_colonists(
    view: View, sheltered: bool, stack: Stack, piece: Piece, threat: colonization.Threat
) -> bool:
    aboard = threat == "pad" and stack.id == BERNAL and stack.at == LEO
    return sheltered or (aboard and view[Cards][piece.card].kind == "colonist")


def _fragile_until_promoted(
    view: View, remains: Piece | None, piece: Piece, cause: hooks.Cause
) -> Piece | None:
    fragile = piece.card == bernal_card(piece.owner) and piece.side == "white"
    return None if fragile and cause == "hazard" else remains


def _abandon_the_wreck(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    if piece.card != bernal_card(piece.owner):
        return
    text = f"{seat_name(piece.owner)}'s Bernal is destroyed, and must be boosted again."
    table.announce("bernal-destroyed", piece.owner, text, at=stack.at)
    if survivors := list(stack.cards):
        stack.tank = None
        cargo.remove_cards(table, survivors)
        cargo.add_cards(table, stack.owner, OUTPOST, stack.at, survivors)


GROUND_START = Module(
    name="ground-start",
    title="Bernals Start on the Ground",
    summary="Boost your Bernal for 10 WT to earn your privilege. Luna is open, for a fee.",
    sections=("X1",),
    needs=("bernal",),
    parts=(Milestones,),
    hooks=(
        hooks.TABLE_LAID.on(_ground_the_stations),
        PERMIT.on(_check_boost),
        hooks.BOOSTED.on(_launch_the_station),
        SETTLE.on(_note_milestones),
        colonization.HOUSED.on(_housed_once_launched),
        colonization.COMMISSIONED.on(_commissioned_at_home),
        colonization.SHELTERED.on(_shelter_colonists),
        hooks.REMAINS.on(_fragile_until_promoted),
        hooks.DECOMMISSIONED.on(_abandon_the_wreck),
        hooks.TABLE_LAID.on(lunar_treaty.open_luna),
        hooks.OPERATION_FEE.on(lunar_treaty.lunar_fee),
        hooks.OPERATED.on(lunar_treaty.charge_the_fee),
        WARNINGS.on(lunar_treaty.warn_of_the_fee),
        PERMIT.on(lunar_treaty.no_lunar_reactors),
    ),
)
