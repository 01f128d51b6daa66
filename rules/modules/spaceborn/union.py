"""The two queues of colonists, and the Spacer Union that keeps them apart (4D1, 4D2)."""

from collections.abc import Sequence
from typing import ClassVar

from rules.components import Cards
from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonist.people import COLONIST, Emancipation, check_limit, colonists
from rules.modules.colonist.recruiting import Recruit
from rules.modules.contracts.terms import colonies
from rules.modules.spaceborn import hooks
from rules.solar.operations.boost import Boost
from rules.solar.operations.produce import Produce
from rules.solar.operations.research import Research
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece

EARTHBORN, SPACEBORN = COLONIST, "spaceborn"
QUEUES = {EARTHBORN: "earthborn", SPACEBORN: "spaceborn"}
"""Each queue's deck, and its name."""


class Union(Part):
    key: ClassVar[str] = "spacer-union"
    in_positions: ClassVar[bool] = True

    dissolved: bool = False


class Shift(Part):
    """The seats that were `space_based` as this turn began, and the once-a-turn gains `used` since."""

    key: ClassVar[str] = "spaceborn-turn"

    space_based: list[str] = []
    used: list[str] = []
    mined_at: str = ""


def begin_shift(table: Table, seat: str) -> None:
    table.game.parts[Shift.key] = Shift([each for each in table.playing if has_colony(table, each)])


def has_colony(view: View, seat: str) -> bool:
    return any(colony.owner == seat for colony in colonies(view))


def from_queue(view: View, seat: str, queue: str) -> list[Piece]:
    return [piece for piece in colonists(view, seat) if view[Cards][piece.card].deck == queue]


def is_spaceborn(view: View, piece: Piece) -> bool:
    """A robot is one only once emancipated (4D1a)."""
    return view[Cards][piece.card].deck == SPACEBORN and cargo.is_human(view, piece)


def union_stands(view: View) -> bool:
    return not view[Union].dissolved


def in_union(view: View, seat: str) -> bool:
    """By any colonist in play from the spaceborn queue, a robot included (4A6h)."""
    return union_stands(view) and bool(from_queue(view, seat, SPACEBORN))


def standing(view: View) -> str:
    if view[Union].dissolved:
        return "The Spacer Union is dissolved: anyone may mix the queues."
    members = [seat_name(seat) for seat in view.playing if in_union(view, seat)]
    return f"In the Spacer Union: {listed(members) if members else 'nobody'}."


def why_barred(view: View, seat: str, queue: str) -> Refusal | None:
    """Why the seat can take no colonist from this queue."""
    if bans := hooks.QUEUE_BANS.ask(view, seat, queue):
        return bans[0]
    if queue == EARTHBORN and in_union(view, seat):
        return Refusal(f"{seat_name(seat)} is in the Spacer Union, and can take no earthborn.", "4D2")
    last_resort = view[Union].dissolved and not view.game.decks[EARTHBORN]
    if queue != SPACEBORN or last_resort or (seat in view[Shift].space_based and has_colony(view, seat)):
        return None
    lack = "has had one only since this turn began" if has_colony(view, seat) else "has none"
    text = "Spaceborn and robots need a colony, or a Bernal with a dirtside away from home."
    return Refusal(f"{text} {seat_name(seat)} {lack}.", "4D2")


def check_queue(view: View, seat: str, action: Action) -> None:
    if isinstance(action, Research | Recruit) and (refusal := why_barred(view, seat, action.deck)):
        raise refusal


def check_arrivals(view: View, seat: str, pieces: Sequence[Piece]) -> None:
    """In place of R4's own check, since the earthborn whom a spaceborn displaces leave room for it."""
    queues = {view[Cards][piece.card].deck for piece in pieces} & set(QUEUES)
    if len(queues) > 1 and union_stands(view):
        raise Refusal("No player may have colonists from both queues.", "4D2")
    for queue in sorted(queues):
        if refusal := why_barred(view, seat, queue):
            raise refusal
    leaving = displaced(view, seat) if SPACEBORN in queues else []
    check_limit(cargo.without(view, [piece.card for piece in leaving]) if leaving else view, seat, pieces)


def displaced(view: View, seat: str) -> list[Piece]:
    """Those whom joining the Union would discard."""
    return from_queue(view, seat, EARTHBORN) if union_stands(view) else []


def warn_of_joining(view: View, seat: str, action: Action) -> list[str]:
    cards = (
        action.cards if isinstance(action, Boost) else (action.card,) if isinstance(action, Produce) else ()
    )
    if any(view[Cards][card].deck == SPACEBORN for card in cards) and (leaving := displaced(view, seat)):
        names = cargo.names_of(view, leaving)
        return [f"This joins the Spacer Union: you discard {names}, with any augmentations, for spaceborn."]
    return []


def emancipate_if_only_robots(table: Table, seat: str) -> None:
    """As a seat turns to a spaceborn queue that has no human left in it (4D2e)."""
    humans = any(table[Cards][card].is_human for card in table.game.decks[SPACEBORN])
    if not humans and table[Emancipation].by is None:
        table[Emancipation].by = seat
        text = f"No spaceborn is left in the queue, so {seat_name(seat)} emancipates the robots."
        table.announce("emancipated", seat, text)


def note_research(table: Table, seat: str, action: Action) -> None:
    if isinstance(action, Research | Recruit) and action.deck == SPACEBORN:
        emancipate_if_only_robots(table, seat)


def emancipate_if_empty(table: Table) -> None:
    """Nobody can turn to an empty queue, so taking its last card does as much."""
    if not table.game.frames and not table.game.decks[SPACEBORN]:
        emancipate_if_only_robots(table, table.game.active)


def dissolve(table: Table) -> None:
    run_dry = not table.game.frames and not all(table.game.decks[queue] for queue in QUEUES)
    if run_dry and table[Emancipation].by and not table[Union].dissolved:
        table[Union].dissolved = True
        text = "The robots are free and a queue is empty: the Spacer Union is dissolved."
        table.announce("union-dissolved", None, text)
