"""A war under way: defection, peace, and what follows it (4F, 4B3k)."""

from collections.abc import Iterator
from typing import Self

from rules.engine import Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonization.politics import at_war, current_spot, move_politics
from rules.modules.contracts.decks import ContractDecks
from rules.modules.exodus_scenarios.war import blocs
from rules.modules.exodus_scenarios.war.blocs import LOYALIST, REGIMES, Bloc, Conflict, bloc_name, opposite
from rules.modules.exodus_scenarios.war.outbreak import Outbreak
from rules.solar.operations.operation import Operation


def follow_the_politics(table: Table) -> None:
    """Elections, Futures and declarations all move the disk, and the war goes with it."""
    conflict, mover = table[Conflict], _last_mover(table)
    if not at_war(table):
        if conflict.sides:
            _make_peace(table, mover)
        conflict.peace = current_spot(table).id
    elif table.game.frames:
        return
    elif not conflict.sides:
        table.push(Outbreak(sides=blocs.allegiances(table, mover or table.game.active)))
    elif blocs.is_one_sided(table, conflict.sides):
        _capitulate(table, table.playing[0])


class Defect(Operation, tag="defect", frozen=True):
    """The last of a bloc cannot change sides, and surrenders instead."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if view[Conflict].sides:
            yield cls()

    def check_operation(self, view: View, seat: str) -> None:
        if not view[Conflict].sides:
            raise Refusal("There is no war, so there is no side to leave.", "4F")

    def warnings(self, view: View, seat: str) -> list[str]:
        if _stands_alone(view, seat):
            return [f"The war ends, and {bloc_name(_enemy_of(view, seat))} wins it."]
        return ["Your allies become your enemies, and your partnerships with them end."]

    def describe(self, view: View, seat: str) -> str:
        verb = "Surrender" if _stands_alone(view, seat) else "Defect"
        return f"{verb} to the {bloc_name(_enemy_of(view, seat))} bloc"

    def operate(self, table: Table, seat: str) -> None:
        sides, enemy = table[Conflict].sides, _enemy_of(table, seat)
        if _stands_alone(table, seat):
            table.announce("surrendered", seat, f"{seat_name(seat)} surrenders.")
            _capitulate(table, blocs.members(table, sides, enemy)[0])
            return
        sides[seat] = enemy
        table.announce("defected", seat, f"{seat_name(seat)} defects. {blocs.line_up(table, sides)}")


def may_flee(view: View, desperate: bool, seat: str) -> bool:
    """In a war, in the year that it ends, and ever after for those who lost it. A stillborn war is none."""
    conflict = view[Conflict]
    return bool(conflict.sides) or conflict.ended == view.game.year or seat in conflict.losers


def imperial_contracts(view: View, decks: list[str], seat: str) -> list[str]:
    return list(view[ContractDecks].piles) if view[Conflict].victor == LOYALIST else decks


def _enemy_of(view: View, seat: str) -> Bloc:
    return opposite(view[Conflict].sides[seat])


def _stands_alone(view: View, seat: str) -> bool:
    sides = view[Conflict].sides
    return blocs.members(view, sides, sides[seat]) == [seat]


def _last_mover(table: Table) -> str | None:
    return next((event.seat for event in reversed(table.events) if event.kind == "politics"), None)


def _capitulate(table: Table, winner: str) -> None:
    move_politics(table, None, table[Conflict].peace)
    _make_peace(table, winner)


def _make_peace(table: Table, peacemaker: str | None) -> None:
    conflict = table[Conflict]
    sides, conflict.sides, conflict.ended = conflict.sides, {}, table.game.year
    if peacemaker not in sides:
        table.announce("peace", None, "The war ends with no winner.")
        return
    victor = conflict.victor = sides[peacemaker]
    conflict.losers = blocs.members(table, sides, opposite(victor))
    text = f"The war is over: the {bloc_name(victor)} bloc wins, and founds a {REGIMES[victor]}."
    if conflict.losers:
        text += f" {listed(map(seat_name, conflict.losers))} may still flee in the starship."
    table.announce("peace", peacemaker, text, victor=victor)
    blocs.WAR_WON.fire(table, victor, peacemaker)
