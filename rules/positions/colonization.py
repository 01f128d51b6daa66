"""The parts of a position that only Colonization and its modules have."""

from rules.components import Board, Government
from rules.engine import Refusal, Table, seat_name
from rules.modules.colonist.people import Emancipation
from rules.modules.colonization.politics import Politics
from rules.modules.freighter.factories import add_cube
from rules.modules.freighter.fleet import big_cube
from rules.modules.gigawatt.isotopes import Isotopes
from rules.names import Names
from rules.positions.document import Position, SeatPosition


def place_colonization(table: Table, document: Position, seats: dict[str, SeatPosition]) -> None:
    if document.politics:
        need_module(table, "colonization", "politics")
        spots = {spot.id: (spot.name, spot.id) for spot in table[Government].spots.values()}
        table[Politics].spot = Names("politics spot", spots).find(document.politics)
    if document.emancipator:
        need_module(table, "colonist", "emancipator")
        table[Emancipation].by = Names("seat", {seat: (seat,) for seat in seats}).find(document.emancipator)
    for seat, holdings in seats.items():
        if holdings.isotope:
            need_module(table, "gw-thruster", "isotope")
            table[Isotopes].types[seat] = holdings.isotope
        for name in holdings.cubes:
            big, space = big_cube(table, seat), table[Board].spaces[table[Board].find(name)]
            if big is None or big[1].side != "purple":
                raise Refusal(f"{seat_name(seat)}'s mobile factories need a promoted freighter.", "P6")
            if space.is_lander:
                raise Refusal(f"Nothing can rest on a lander burn ({table[Board].label(space.id)}).", "G4")
            add_cube(table, seat, space.id)


def need_module(table: Table, module: str, key: str) -> None:
    if module not in table.game.modules:
        raise Refusal(f'The position gives "{key}", which needs the "{module}" module.')
