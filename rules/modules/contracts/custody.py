"""A contract as a card: how it is boosted, carried and lost, and its icons on the way (4B2, 4B6)."""

from collections import Counter
from collections.abc import Iterator, Sequence

from rules.components import Face
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.modules.colonization.hooks import Threat
from rules.modules.contracts.debts import default
from rules.modules.contracts.decks import ContractDecks
from rules.modules.contracts.ledger import Ledger, face_of, holder_of, terms_of
from rules.solar.flight.mover import Risk
from rules.solar.operations.boost import Boost
from rules.solar.stacks import cargo
from rules.solar.stacks.model import MAX_OUTPOSTS, OUTPOST, Piece, Stack, Stacks


def cards_in_play(view: View) -> Iterator[str]:
    return (job.card for job in view[Ledger].jobs.values())


def side_up(view: View, side: str, card: str) -> str:
    """The side that was showing when it was auctioned (4B2b)."""
    if held := next((job for job in view[Ledger].jobs.values() if job.card == card), None):
        return held.side
    decks = view[ContractDecks]
    return (
        decks.turned.get(card, decks.side) if [card] in (pile[:1] for pile in decks.piles.values()) else side
    )


def is_manned(view: View, human: bool, piece: Piece) -> bool:
    contract = cargo.face_of(view, piece).contract
    return contract.manned if contract else human


def launch_surety(view: View, sheltered: bool, stack: Stack, piece: Piece, threat: Threat) -> bool:
    return sheltered or (threat == "pad" and cargo.face_of(view, piece).contract is not None)


def check_boost(view: View, seat: str, action: Action) -> None:
    job = view[Ledger].jobs.get(seat)
    boosts_it = job and isinstance(action, Boost) and job.card in action.cards
    if job and boosts_it and (refusal := grounding(view, seat, face_of(view, job))):
        raise refusal


def grounding(view: View, seat: str, face: Face) -> Refusal | None:
    """Why the seat could not boost this contract."""
    job = view[Ledger].jobs.get(seat)
    if job and job.card == face.card and job.late:
        return Refusal(f"{face.name} is late, and a late contract cannot be boosted.", "4B5")
    if terms_of(face).manned and view[Ledger].defaulter == seat:
        return Refusal(f"{face.name} is manned, and nobody flies with the holder of the default chit.", "4B6")
    return None


def note_boost(table: Table, seat: str, pieces: Sequence[Piece]) -> None:
    if (job := table[Ledger].jobs.get(seat)) and any(piece.card == job.card for piece in pieces):
        job.boosted = True


def check_scrapping(view: View, piece: Piece) -> None:
    """An outpost too many must go before the turn can end, whatever is in it (E2)."""
    if (seat := holder_of(view, piece.card)) is None:
        return
    job, stack = view[Ledger].jobs[seat], view[Stacks].holding(piece.card)
    face = face_of(view, job)
    surplus = stack and stack.kind == OUTPOST and len(view[Stacks].outposts(seat)) > MAX_OUTPOSTS
    if terms_of(face).manned:
        raise Refusal(f"{face.name} has people aboard, and cannot be given up by choice.", "4B2")
    if not job.late and not surplus:
        raise Refusal(f"{face.name} is a contract, and cannot be decommissioned until it is late.", "4B4")


def stays_with_its_holder(view: View, seat: str, pieces: Sequence[Piece]) -> None:
    for piece in pieces:
        if (holder := holder_of(view, piece.card)) not in (None, seat):
            text = f"{cargo.face_of(view, piece).name} is {seat_name(holder or '')}'s contract."
            raise Refusal(f"{text} It changes hands only with its timepiece: pass the contract on.", "4B2")


def note_loss(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    if seat := holder_of(table, piece.card):
        job = table[Ledger].jobs[seat]
        job.reached, job.passed = [], []
        if terms_of(face_of(table, job)).manned:
            default(table, seat, job)


def _shows_icon(view: View, stack: Stack | None, icon: str) -> bool:
    job = view[Ledger].jobs.get(stack.owner) if stack else None
    if not (stack and job and stack.piece(job.card)) or job.late:
        return False
    return terms_of(face_of(view, job)).icon == icon


def tophat(view: View, spared: list[Risk], stack: Stack, risks: Sequence[Risk]) -> list[Risk]:
    """The trillionaire pays for the first hazard that nothing else has."""
    left = (Counter(risks) - Counter(spared)).elements() if _shows_icon(view, stack, "tophat") else ()
    return spared + [risk for risk in left if not risk.is_assist][:1]


def felony_icon(view: View, felon: bool, seat: str, human: Piece | None) -> bool:
    return felon or bool(human and _shows_icon(view, view[Stacks].holding(human.card), "felony"))


def faults(view: View) -> Iterator[str]:
    for part in (view[Ledger], view[ContractDecks]):
        try:
            part.check(view)
        except Refusal as refusal:
            yield refusal.reason
