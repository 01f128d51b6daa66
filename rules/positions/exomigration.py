"""The parts of a position that only the exomigration modules and mercenaries have."""

from rules.components import Board
from rules.engine import Refusal, Table, View, seat_name
from rules.modules.exomigration.council import COUNCIL, INTERPLANETARY_COUNCIL, Council, keep_seat
from rules.modules.exomigration.democracy import MANDATORY_ELECTIONS, Term
from rules.modules.exomigration.mercenaries import MERCENARIES, Reputation, hired, other_side
from rules.positions.colonization import need_module
from rules.positions.document import Position, SeatPosition
from rules.solar.factions import crew_card
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo


def place_exomigration(table: Table, document: Position, seats: dict[str, SeatPosition]) -> None:
    if document.voted:
        need_module(table, MANDATORY_ELECTIONS.name, "voted")
        table[Term].voted = True
    for seat, holdings in seats.items():
        for site in map(table[Board].site_names.find, holdings.independent):
            need_module(table, INTERPLANETARY_COUNCIL.name, "independent")
            if site not in table[Claims].colonies(seat):
                raise Refusal(f"{seat_name(seat)} has no colony on {table[Board].label(site)}.", "W1")
            table[Council].independent[site] = seat
        for _ in range(holdings.council):
            need_module(table, INTERPLANETARY_COUNCIL.name, "council")
            keep_seat(table, seat)
        if holdings.mercenaries:
            need_module(table, MERCENARIES.name, "mercenaries")
        if holdings.mercenaries == "hired":
            cargo.locate(table, crew_card(seat))[1].side = other_side(table, seat)
        elif holdings.mercenaries == "lost":
            table[Reputation].blacklisted = sorted([*table[Reputation].blacklisted, seat])


def has_voted(view: View) -> bool:
    return Term.key in view.game.parts and view[Term].voted


def exomigration_fields(view: View, seat: str) -> dict[str, object]:
    parts = view.game.parts
    independent = view[Council].colonies(seat) if Council.key in parts else []
    lost = Reputation.key in parts and seat in view[Reputation].blacklisted
    return {
        "independent": [view[Board].label(site) for site in independent],
        "council": view[Claims].set_aside.get(seat, []).count(COUNCIL),
        "mercenaries": "lost" if lost else "hired" if hired(view, crew_card(seat)) else None,
    }
