"""Contracts in words, for pictures, panels and reminders alike."""

from collections import Counter
from collections.abc import Iterable

from rules.components import Board, Face
from rules.engine import View
from rules.engine.wording import count, listed
from rules.modules.contracts.ledger import Job, Ledger, debt, face_of, terms_of


def destination(view: View, face: Face) -> str:
    return terms_of(face).words(view[Board])


def deadline(view: View, job: Job) -> str:
    if job.late:
        return f"late: {terms_of(face_of(view, job)).late_fee} WT a turn, {debt(view, job)} still owed"
    if left := job.due - view.game.year:
        return f"due in year {job.due}, {count(left, 'year')} from now"
    return "due this year"


def is_pressing(view: View, job: Job) -> bool:
    return job.late or job.due - view.game.year <= 1


def default_chit(view: View, seat: str) -> str:
    """Empty for any seat but its holder."""
    ledger = view[Ledger]
    words = f"The default chit costs {ledger.default_vp} VP, and bars boosting manned contracts."
    return words if ledger.defaulter == seat else ""


def icons(portfolio: Iterable[str]) -> str:
    return listed(
        name if copies == 1 else f"{name} × {copies}" for name, copies in Counter(portfolio).items()
    )


def nag(view: View, seat: str) -> list[str]:
    job = view[Ledger].jobs.get(seat)
    pressing = job and is_pressing(view, job)
    return [f"Your contract {face_of(view, job).name} is {deadline(view, job)}."] if job and pressing else []
