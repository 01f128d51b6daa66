"""Contracts and enterprises between seats: passing a contract on, and partners (4B2h, 4B8)."""

from collections.abc import Iterator
from typing import Self

from rules.components import LEO, Board
from rules.engine import Action, Consent, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.contracts.ledger import (
    Business,
    Enterprise,
    Ledger,
    carrier,
    check_unused,
    face_of,
    need_job,
    terms_of,
)
from rules.modules.contracts.tenders import check_fundraising
from rules.modules.contracts.terms import are_enemies
from rules.solar.goods import receiving_stack
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.transfer import check_may_leave, check_room_for_humans, hand_over

_PARTNER = "partner delegate"


class PassContract(Action, tag="pass-contract", frozen=True):
    """Either side asks on its own turn, and the other may name a price. Deadline and payments go with it."""

    giver: str
    taker: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        jobs = view[Ledger].jobs
        return (cls(seat, o) if seat in jobs else cls(o, seat) for o in view.playing if jobs and o != seat)

    def check(self, view: View, seat: str) -> None:
        parties = {self.giver, self.taker}
        if seat not in parties or len(parties) < 2 or not parties <= set(view.playing):
            raise Refusal("A contract passes between you and another player in the game.", "4B2")
        job, taker = need_job(view, self.giver, "4B2"), seat_name(self.taker)
        if other := view[Ledger].jobs.get(self.taker):
            raise Refusal(f"{taker}'s timepiece is in use for {face_of(view, other).name}.", "4B2")
        if stack := carrier(view, job):
            if stack.at != LEO and not view[Stacks].at(stack.at, self.taker):
                raise Refusal(f"{taker} has no stack at {view[Board].label(stack.at)} to take it.", "4B2")
            piece, to = cargo.locate(view, job.card)[1], receiving_stack(view, self.taker, stack.at)
            check_may_leave(view, stack, piece)
            cargo.check_destination(view, self.taker, to, stack.at, [piece])
            check_room_for_humans(view, self.taker, to, [piece])

    def consents(self, view: View, seat: str) -> list[Consent]:
        other, verb = (self.taker, "hand over") if seat == self.giver else (self.giver, "take over")
        job = view[Ledger].jobs[self.giver]
        when = "which is late" if job.late else f"due in year {job.due}"
        return [
            Consent(other, "contract", f"to {verb} the contract {face_of(view, job).name}, {when}", "4B2")
        ]

    def describe(self, view: View, seat: str) -> str:
        name = face_of(view, view[Ledger].jobs[self.giver]).name
        if seat == self.giver:
            return f"Ask {seat_name(self.taker)} to take over the contract {name}"
        return f"Ask {seat_name(self.giver)} for the contract {name}"

    def perform(self, table: Table, seat: str) -> None:
        jobs = table[Ledger].jobs
        job = jobs[self.taker] = jobs.pop(self.giver)
        if stack := carrier(table, job):
            hand_over(table, [job.card], self.taker, receiving_stack(table, self.taker, stack.at))
        else:
            table.game.hands[self.giver].remove(job.card)
            table.game.hands[self.taker].append(job.card)
        text = f"{seat_name(self.taker)} takes over {face_of(table, job).name} from {seat_name(self.giver)}."
        table.announce("contract-passed", self.taker, text, card=job.card, due=job.due)


class Partner(Action, tag="partner", frozen=True):
    """Share the cybernetics icons of another seat's enterprise."""

    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        owned = view[Ledger].enterprises.values() if view[Business].fundraising else ()
        return (cls(enterprise.card) for some in owned for enterprise in some)

    def check(self, view: View, seat: str) -> None:
        owner, enterprise = self._find(view)
        face = face_of(view, enterprise)
        if seat == owner or seat in enterprise.partners:
            raise Refusal(f"{face.name} is already in your portfolio.", "4B8")
        if not terms_of(face).cybernetics:
            raise Refusal(f"{face.name} has no cybernetics icon to share.", "4B8")
        if are_enemies(view, seat, owner):
            raise Refusal(f"You are at war with {seat_name(owner)}.", "4B8")
        check_fundraising(view, "Placing a partner", "4B8")
        check_unused(view, _PARTNER, "4B8")

    def consents(self, view: View, seat: str) -> list[Consent]:
        owner, enterprise = self._find(view)
        return [Consent(owner, "partner", f"to be a partner in {face_of(view, enterprise).name}", "4B8")]

    def describe(self, view: View, seat: str) -> str:
        owner, enterprise = self._find(view)
        face = face_of(view, enterprise)
        return f"Ask to partner {seat_name(owner)}'s {face.name} ({listed(terms_of(face).cybernetics)})"

    def perform(self, table: Table, seat: str) -> None:
        owner, enterprise = self._find(table)
        enterprise.partners.append(seat)
        table[Business].used.append(_PARTNER)
        text = (
            f"{seat_name(seat)} becomes a partner in {seat_name(owner)}'s {face_of(table, enterprise).name}."
        )
        table.announce("partnered", seat, text, card=self.card)

    def _find(self, view: View) -> tuple[str, Enterprise]:
        for owner, owned in view[Ledger].enterprises.items():
            for enterprise in owned:
                if enterprise.card == self.card:
                    return owner, enterprise
        raise Refusal(f"{cargo.card_name(view, self.card)} is nobody's enterprise.", "4B8")


def dissolve_partnerships(table: Table) -> None:
    for owner, owned in table[Ledger].enterprises.items():
        for enterprise in owned:
            for seat in [seat for seat in enterprise.partners if are_enemies(table, seat, owner)]:
                enterprise.partners.remove(seat)
                text = f"The war ends {seat_name(seat)}'s partnership in {face_of(table, enterprise).name}."
                table.announce("partnership-dissolved", seat, text, card=enterprise.card)
