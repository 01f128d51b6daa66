"""Laying the table (C)."""

from collections.abc import Mapping
from itertools import combinations

from rules.components import Cards
from rules.engine import Refusal, Table, seat_name
from rules.engine.wording import listed
from rules.solar import hooks
from rules.solar.factions import COLOURS, SIDES, Factions, crew_card, printed_privileges
from rules.solar.turn import NextTurn

_STARTING_WTS = 4


def check_factions(cards: Cards, factions: Mapping[str, str]) -> None:
    """`factions` gives each colour's side of the crew card."""
    for colour, side in factions.items():
        if colour not in COLOURS or side not in SIDES:
            raise Refusal(f'There is no "{side} {colour}" faction. The colours are {listed(COLOURS)}.', "C")
    if len(factions) == len(COLOURS) and len(set(factions.values())) > 1:
        raise Refusal("Five players must all be legacy factions, or all radical ones.", "C")
    crews = [cards[crew_card(colour)].faces[side] for colour, side in factions.items()]
    for one, other in combinations(crews, 2):
        if shared := set(printed_privileges(one)) & set(printed_privileges(other)):
            privilege = shared.pop().replace("-", " ")
            raise Refusal(
                f"{one.name} and {other.name} have the same privilege ({privilege}); one must change.", "C"
            )


def lay_table(table: Table, factions: Mapping[str, str]) -> None:
    game = table.game
    table[Factions].sides = dict(factions)
    for deck in table.rules.decks:
        game.decks[deck] = table.chance.shuffled([card.id for card in table[Cards].of_kind(deck)])
    for seat in game.seats:
        game.wts[seat] = hooks.STARTING_WTS.of(table, _STARTING_WTS, seat)
        game.hands[seat] = [crew_card(seat)]
    hooks.TABLE_LAID.fire(table)


def open_game(table: Table) -> None:
    order = listed(map(seat_name, table.game.seats))
    table.announce("game-started", None, f"The game begins. The order of play is {order}.")
    table.push(NextTurn(step="new-year"))
    hooks.OPENING.fire(table)
