"""The Union War, in which a seat's colonists choose its side (4F2)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.modules.colonist.people import Emancipation
from rules.modules.endgame.model import Future
from rules.modules.exodus_scenarios.war import blocs
from rules.modules.exodus_scenarios.war.blocs import INDEPENDENCE, LOYALIST, Bloc, Conflict, opposite
from rules.modules.exodus_scenarios.war.outbreak import Outbreak, can_break_out, rebellion
from rules.modules.spaceborn.union import EARTHBORN, QUEUES, SPACEBORN, Union, from_queue
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece
from rules.solar.stacks.scrap import return_to_deck
from rules.solar.turn import EndTurn

_QUEUE_OF = {LOYALIST: EARTHBORN, INDEPENDENCE: SPACEBORN}
_UPLIFT = "uplift"


class Shortage(Part):
    """The queues that are known to be `empty`, so that each running dry is one cause of war."""

    key: ClassVar[str] = "shortage"
    in_positions: ClassVar[bool] = True

    empty: list[str] = []


def by_colonists(view: View, sides: dict[str, Bloc], instigator: str) -> dict[str, Bloc]:
    """A seat with neither kind chooses, and so does one with both."""
    held = {seat: [bloc for bloc, q in _QUEUE_OF.items() if from_queue(view, seat, q)] for seat in sides}
    return {seat: kinds[0] for seat, kinds in held.items() if len(kinds) == 1}


def watch_the_queues(table: Table) -> None:
    if table.game.frames:
        return
    shortage, empty = table[Shortage], [queue for queue in QUEUES if not table.game.decks[queue]]
    fresh, shortage.empty = [queue for queue in empty if queue not in shortage.empty], empty
    if fresh and can_break_out(table):
        table.announce("queue-empty", None, f"The {QUEUES[fresh[0]]} queue is empty, which means war.")
        table.push(Outbreak(sides=blocs.allegiances(table, table.game.active)))


def uplift(table: Table, seat: str, future: Future) -> None:
    if future.id == _UPLIFT and can_break_out(table):
        table.push(rebellion(table, seat))


def enemy_colonists(view: View, seat: str) -> list[Piece]:
    bloc = view[Conflict].sides.get(seat)
    return from_queue(view, seat, _QUEUE_OF[opposite(bloc)]) if bloc else []


def desert(table: Table, seat: str) -> None:
    if deserters := enemy_colonists(table, seat):
        text = f"{seat_name(seat)} loses {cargo.names_of(table, deserters)} to desertion."
        table.announce("deserted", seat, text, cards=[piece.card for piece in deserters])
        cargo.decommission(table, deserters, voluntary=True)
        for piece in deserters:
            if piece.card in table.game.hands[seat]:
                return_to_deck(table, seat, piece.card)


def warn_of_desertion(view: View, seat: str, action: Action) -> Iterator[str]:
    if isinstance(action, EndTurn) and (deserters := enemy_colonists(view, seat)):
        yield f"{cargo.names_of(view, deserters)} will desert you for the enemy bloc."


def ban_the_enemy_queue(view: View, seat: str, queue: str) -> Iterator[Refusal]:
    bloc = view[Conflict].sides.get(seat)
    if bloc and queue == _QUEUE_OF[opposite(bloc)]:
        own = QUEUES[_QUEUE_OF[bloc]]
        yield Refusal(f"The {blocs.bloc_name(bloc)} bloc takes colonists only from the {own} queue.", "4F2")


def settle_the_question(table: Table, victor: Bloc, seat: str) -> None:
    if victor == LOYALIST and not table[Union].dissolved:
        table[Union].dissolved = True
        table.announce("union-dissolved", None, "The Empire dissolves the Spacer Union.")
    elif victor == INDEPENDENCE and table[Emancipation].by is None:
        table[Emancipation].by = seat
        table.announce("emancipated", seat, f"For the Republic, {seat_name(seat)} emancipates the robots.")
