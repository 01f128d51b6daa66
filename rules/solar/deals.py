"""Deals: offers made at any time and settled at once on acceptance (D3, R68)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Action, Choice, Decision, Procedure, Refusal, Reply, Table, Timing, View, seat_name
from rules.solar.goods import Goods as Goods
from rules.solar.goods import check_goods, check_limits, deliver

MAX_PROMISE = 300
MAX_OPEN_OFFERS = 5


class Propose(Action, tag="propose", frozen=True):
    """`promise` is a player's own text, never enforced. `counters` is the offer that this answers."""

    timing: ClassVar[Timing] = Timing.ANY_TIME

    to: str
    give: Goods = Goods()
    take: Goods = Goods()
    promise: str = ""
    counters: int | None = None

    def check(self, view: View, seat: str) -> None:
        if self.to == seat or self.to not in view.playing:
            raise Refusal("A deal is made with another player in the game.", "D3")
        if len(self.promise) > MAX_PROMISE:
            raise Refusal(f"A promise can be at most {MAX_PROMISE} characters long.", "D3")
        if self.give == self.take == Goods() and not self.promise:
            raise Refusal("That deal is empty.", "D3")
        if self.counters is not None and not any(
            (asked, deal.proposer, deal.partner) == (self.counters, self.to, seat)
            for asked, deal in open_deals(view)
        ):
            raise Refusal("The offer that you are answering is no longer open.", "D3")
        if sum(deal.proposer == seat for _, deal in open_deals(view)) >= MAX_OPEN_OFFERS:
            raise Refusal(f"You already have {MAX_OPEN_OFFERS} offers open. Withdraw one first.", "D3")
        self._deal(seat).check_terms(view)

    def describe(self, view: View, seat: str) -> str:
        return f"Offer {seat_name(self.to)} {self._deal(seat).terms(view)}"

    def perform(self, table: Table, seat: str) -> None:
        if self.counters is not None and (countered := table.decision(self.counters)):
            table.close(countered)
        deal = self._deal(seat)
        deal.as_offered = deal.terms(table)
        terms = f"{seat_name(self.to)} {deal.as_offered}"
        prompt = f"{seat_name(seat)} {'offers' if self.counters is None else 'counters, offering'} {terms}."
        prompt += deal.promise_note
        table.announce("deal-offered", seat, prompt, to=self.to)
        pure_gift = self.take == Goods() and self.give == Goods(wts=self.give.wts) and not self.promise
        table.ask(
            deal,
            Decision(
                kind="deal",
                seats=[self.to],
                prompt=prompt,
                rule="D3",
                choices=[Choice("accept", "Accept"), Choice("refuse", "Refuse")],
                timeout="refuse",
                about={"asker": seat, "gift": "yes" if pure_gift else "no"},
            ),
        )

    def _deal(self, seat: str) -> "Deal":
        return Deal(proposer=seat, partner=self.to, give=self.give, take=self.take, promise=self.promise)


class Retract(Action, tag="retract", frozen=True):
    timing: ClassVar[Timing] = Timing.ANY_TIME

    offer: int

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(asked) for asked, _ in open_deals(view))

    def check(self, view: View, seat: str) -> None:
        deal = dict(open_deals(view)).get(self.offer)
        if deal is None or deal.proposer != seat:
            raise Refusal("You have no such offer open.", "D3")

    def describe(self, view: View, seat: str) -> str:
        return f"Withdraw offer {self.offer} to {seat_name(dict(open_deals(view))[self.offer].partner)}"

    def perform(self, table: Table, seat: str) -> None:
        partner, decision = dict(open_deals(table))[self.offer].partner, table.decision(self.offer)
        assert decision is not None
        table.close(decision)
        table.announce(
            "deal-withdrawn", seat, f"{seat_name(seat)} withdraws an offer to {seat_name(partner)}."
        )


class Deal(Procedure, tag="deal"):
    """An open offer. It holds nobody up, so its terms are checked again when it is accepted."""

    proposer: str
    partner: str
    give: Goods
    take: Goods
    promise: str
    as_offered: str = ""

    def is_moot(self, view: View) -> bool:
        return self.proposer not in view.playing

    def terms(self, view: View) -> str:
        if self.give == self.take == Goods():
            return "a promise"
        return f"{self.give.describe(view)} for {self.take.describe(view)}"

    @property
    def promise_note(self) -> str:
        return f' Promised, but not binding: "{self.promise}"' if self.promise else ""

    def check_terms(self, view: View) -> None:
        if len(self.give.hand) != len(self.take.hand):
            raise Refusal("Hand cards are swapped one for one, so that each hand stays the same size.", "D3")
        check_goods(view, self.proposer, self.partner, self.give, self.take)
        check_goods(view, self.partner, self.proposer, self.take, self.give)
        check_limits(view, self.proposer, self.give, self.take)
        check_limits(view, self.partner, self.take, self.give)

    def check_reply(self, view: View, seat: str, decision: Decision, reply: Reply) -> None:
        if reply.choice == "accept":
            if any(frame.committed for frame in view.game.frames):
                raise Refusal(
                    "A deal cannot be settled in the middle of a move or a roll. Accept it afterwards.", "D3"
                )
            self.check_terms(view)
            if (terms := self.terms(view)) != self.as_offered:
                raise Refusal(f"The goods have changed since the offer: it would now be {terms}.", "D3")

    def answered(self, table: Table, decision: Decision) -> None:
        proposer, partner = seat_name(self.proposer), seat_name(self.partner)
        if decision.reply.choice != "accept":
            table.announce("deal-refused", self.partner, f"{partner} refuses {proposer}'s offer.")
            return
        terms = (
            f"{proposer} gives {self.give.describe(table)}, and {partner} gives {self.take.describe(table)}."
        )
        table.announce(
            "deal-struck", self.partner, f"A deal: {terms}{self.promise_note}", proposer=self.proposer
        )
        table.irreversible = True
        deliver(table, self.proposer, self.partner, self.give)
        deliver(table, self.partner, self.proposer, self.take)


def open_deals(view: View) -> list[tuple[int, Deal]]:
    return [(asked, aside) for asked, aside in view.game.asides.items() if isinstance(aside, Deal)]
