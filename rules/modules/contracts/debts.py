"""Running late, paying the advance back, and defaulting (4B5-4B7, R171, R172)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import LEO, Board
from rules.engine import Action, Choice, Decision, Procedure, Refusal, ScoreLine, Table, View, seat_name
from rules.modules.contracts import decks, hooks, terms
from rules.modules.contracts.ledger import (
    Job,
    Ledger,
    carrier,
    debt,
    enterprises,
    face_of,
    need_job,
    terms_of,
)
from rules.solar.stacks import cargo

_BLUE_DEFAULT_VP, _GOLD_DEFAULT_VP = 3, 6


def fee_due(view: View, job: Job) -> int:
    """What a late contract costs this turn."""
    contract = terms_of(face_of(view, job))
    suspended = terms.is_lawless(view) and not contract.is_military
    return 0 if suspended or not job.late else min(contract.late_fee, debt(view, job))


def pass_timepieces(table: Table) -> None:
    for seat, job in list(table[Ledger].jobs.items()):
        if table.game.year > job.due and not job.late:
            _fall_late(table, seat, job)


def demand_fee(table: Table, seat: str) -> None:
    if (job := table[Ledger].jobs.get(seat)) and fee_due(table, job):
        table.push(LateFee(seat=seat))


class LateFee(Procedure, tag="late-fee"):
    """Silence pays, since a default costs more."""

    committed: ClassVar[bool] = True

    seat: str

    def advance(self, table: Table) -> None:
        job = table[Ledger].jobs[self.seat]
        fee, wts = fee_due(table, job), table.wealth(self.seat)
        penalty = "" if _has_nothing_to_lose(table, self.seat, job) else " and default"
        choices = [Choice("pay", f"Pay {min(fee, wts)} WT{penalty * (wts < fee)}")] if wts else []
        if (most := min(fee, wts) - 1) > 0:
            choices.append(Choice("part", f"Pay part{penalty}", least=1, most=most, spends=True))
        choices.append(Choice("refuse", f"Pay nothing{penalty}"))
        owed = f"{seat_name(self.seat)} owes a fee of {fee} WT, towards a debt of {debt(table, job)}"
        table.ask(
            self,
            Decision(
                kind="late-fee",
                seats=[self.seat],
                prompt=f"{face_of(table, job).name} is late: {owed}.",
                rule="4B5",
                choices=choices,
                timeout=choices[0].id,
                about={"card": job.card},
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        job, reply = table[Ledger].jobs[self.seat], decision.reply
        fee = fee_due(table, job)
        wts = min(fee, table.wealth(self.seat)) if reply.choice == "pay" else reply.amount or 0
        table.pay(self.seat, None, wts)
        job.paid += wts
        owing = f"{face_of(table, job).name}, and owes {debt(table, job)} more"
        table.announce("late-fee", self.seat, f"{seat_name(self.seat)} pays {wts} WT on {owing}.", wts=wts)
        if wts < fee and not _has_nothing_to_lose(table, self.seat, job):
            default(table, self.seat, job)
        _discharge_if_repaid(table, self.seat, job)


def default(table: Table, seat: str, job: Job) -> None:
    ledger, face = table[Ledger], face_of(table, job)
    if carrier(table, job):
        cargo.remove_cards(table, [cargo.locate(table, job.card)[1]])
        table.game.hands[seat].append(job.card)
    job.reached, job.passed = [], []
    take_default_chit(table, seat, job.side)
    chit = f"takes the default chit: -{ledger.default_vp} VP, and no boosting of manned contracts"
    table.announce("defaulted", seat, f"{seat_name(seat)} defaults on {face.name} and {chit}.", card=job.card)
    hooks.DEFAULTED.fire(table, seat, face)


def take_default_chit(table: Table, seat: str, side: str) -> None:
    table[Ledger].defaulter = seat
    table[Ledger].default_vp = _BLUE_DEFAULT_VP if side == decks.BLUE else _GOLD_DEFAULT_VP


class DeclareLate(Action, tag="declare-late", frozen=True):
    """Start paying a contract off without waiting for its deadline."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if seat in view[Ledger].jobs:
            yield cls()

    def check(self, view: View, seat: str) -> None:
        if (job := need_job(view, seat, "4B5")).late:
            raise Refusal(f"{face_of(view, job).name} is already late.", "4B5")

    def warnings(self, view: View, seat: str) -> list[str]:
        job = view[Ledger].jobs[seat]
        fee = terms_of(face_of(view, job)).late_fee
        return [f"You will owe {fee} WT a turn, up to {debt(view, job)}, and can never boost it again."]

    def describe(self, view: View, seat: str) -> str:
        return f"Declare {face_of(view, view[Ledger].jobs[seat]).name} late, to start paying it off"

    def perform(self, table: Table, seat: str) -> None:
        _fall_late(table, seat, table[Ledger].jobs[seat])


class AbandonContract(Action, tag="abandon-contract", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        if seat in view[Ledger].jobs:
            yield cls()

    def check(self, view: View, seat: str) -> None:
        job = need_job(view, seat, "4B7")
        face, stack = face_of(view, job), carrier(view, job)
        if not terms.is_lawless(view):
            raise Refusal("A contract can be abandoned only in war or anarchy.", "4B7")
        if terms_of(face).is_military:
            raise Refusal(f"{face.name} is a military contract, which war and anarchy do not affect.", "4B7")
        if stack is None or stack.at not in (LEO, *(bernal.at for bernal in terms.anchored_bernals(view))):
            where = f"at {view[Board].label(stack.at)}" if stack else "in your hand"
            text = f"{face.name} must be left in LEO or at anyone's anchored Bernal, and it is {where}."
            raise Refusal(text, "4B7")

    def describe(self, view: View, seat: str) -> str:
        return f"Abandon {face_of(view, view[Ledger].jobs[seat]).name}, with no penalty"

    def perform(self, table: Table, seat: str) -> None:
        job = table[Ledger].jobs[seat]
        text = f"{seat_name(seat)} abandons {face_of(table, job).name}, with no penalty."
        table.announce("contract-abandoned", seat, text, card=job.card)
        _discharge(table, seat, job)


def score_contracts(view: View, seat: str) -> Iterator[ScoreLine]:
    """4E2a-c."""
    ledger = view[Ledger]
    for enterprise in enterprises(view, seat):
        face = face_of(view, enterprise)
        yield ScoreLine(face.name, terms_of(face).vp)
    if job := ledger.jobs.get(seat):
        yield ScoreLine(f"{face_of(view, job).name}, unless fulfilled", -debt(view, job))
    yield ScoreLine("default chit", -ledger.default_vp * (ledger.defaulter == seat))


def _has_nothing_to_lose(view: View, seat: str, job: Job) -> bool:
    return view[Ledger].defaulter == seat and not carrier(view, job)


def _fall_late(table: Table, seat: str, job: Job) -> None:
    face, job.late = face_of(table, job), True
    fee = f"{terms_of(face).late_fee} WT a turn until it is fulfilled or {debt(table, job)} WT are repaid"
    table.announce(
        "contract-late", seat, f"{face.name} is late: {seat_name(seat)} owes {fee}.", card=job.card
    )
    if terms.is_centrist(table):
        job.paid += face.mass
        table.announce("mishap-insurance", seat, f"Mishap insurance pays {face.mass} WT of that debt.")
        _discharge_if_repaid(table, seat, job)


def _discharge_if_repaid(table: Table, seat: str, job: Job) -> None:
    if debt(table, job) <= 0:
        text = f"{face_of(table, job).name} is paid off, and {seat_name(seat)} may bid for contracts again."
        table.announce("contract-repaid", seat, text, card=job.card)
        _discharge(table, seat, job)


def _discharge(table: Table, seat: str, job: Job) -> None:
    if carrier(table, job):
        cargo.remove_cards(table, [cargo.locate(table, job.card)[1]])
    else:
        table.game.hands[seat].remove(job.card)
    del table[Ledger].jobs[seat]
    decks.discard(table, face_of(table, job))
