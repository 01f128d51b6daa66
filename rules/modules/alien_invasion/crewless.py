"""The first edition's Titans, who have no crew card (8.7B)."""

from typing import ClassVar

from rules.components.cards import SHEETS
from rules.engine import Part, Sheets, Table, View
from rules.modules.alien_invasion.titans import ALIEN, CREW_NAME
from rules.modules.classic.stand_ins import edited
from rules.solar.factions import Factions, crew_card


class BoxedCrew(Part):
    key: ClassVar[str] = "boxed-crew"

    def cards_held(self) -> list[str]:
        return [crew_card(ALIEN)]


def name_the_titans(sheets: Sheets) -> Sheets:
    return edited(
        sheets, SHEETS["crew"], lambda cells: CREW_NAME if cells["card"] == crew_card(ALIEN) else {}
    )


def box_the_crew(table: Table) -> None:
    table.game.hands[ALIEN].remove(crew_card(ALIEN))


def no_faction_privilege(view: View, held: frozenset[str], seat: str) -> frozenset[str]:
    return frozenset(view[Factions].earned.get(seat, ())) if seat == ALIEN else held
