"""Deals: offers made at any time and settled at once on acceptance (D3, R68)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec import Struct

from rules.components import LEO, Board, Cards
from rules.components.cards import is_token
from rules.engine import Action, Choice, Decision, Procedure, Refusal, Reply, Table, Timing, View, seat_name
from rules.solar import hooks
from rules.solar.sites.claims import DOMES, Claims, own_claim, spare_cubes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, OUTPOST, ROCKET, Piece, Stacks
from rules.solar.stacks.scrap import check_not_starting_card
from rules.solar.stacks.transfer import check_may_leave, hand_over
from rules.solar.wording import listed

MAX_PROMISE = 300
MAX_OPEN_OFFERS = 5


class Goods(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One side of a deal. `cargo` is cards in stacks. A site changes hands whole (R126)."""

    wts: int = 0
    hand: tuple[str, ...] = ()
    cargo: tuple[str, ...] = ()
    sites: tuple[str, ...] = ()

    def describe(self, view: View) -> str:
        items = [f"{self.wts} WT"] if self.wts else []
        items += [f"the patent for {view[Cards][card].front.name}" for card in self.hand]
        items += [cargo.face_of(view, cargo.locate(view, card)[1]).name for card in self.cargo]
        return listed(items + [_holding(view, site) for site in self.sites])


def _holding(view: View, site: str) -> str:
    claim = view[Claims].held[site]
    what = "factory and colony" if claim.colony else "factory" if claim.factory else "claim"
    return f"the {what} on {view[Board].label(site)}"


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
        _check_goods(view, self.proposer, self.partner, self.give, self.take)
        _check_goods(view, self.partner, self.proposer, self.take, self.give)
        _check_limits(view, self.proposer, self.give, self.take)
        _check_limits(view, self.partner, self.take, self.give)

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
        _deliver(table, self.proposer, self.partner, self.give)
        _deliver(table, self.partner, self.proposer, self.take)


def open_deals(view: View) -> list[tuple[int, Deal]]:
    return [(asked, aside) for asked, aside in view.game.asides.items() if isinstance(aside, Deal)]


def _check_goods(view: View, giver: str, receiver: str, goods: Goods, in_return: Goods) -> None:
    if goods.wts < 0:
        raise Refusal("WTs in a deal cannot be negative.", "D3")
    if goods.hand:
        cargo.check_in_hand(view, giver, goods.hand, "D3")
    if goods.cargo:
        cargo.check_named_once(goods.cargo, "D3")
    for card in goods.hand + goods.cargo:
        if not is_token(card):
            check_not_starting_card(view, card, "traded", "D3")
    for at, pieces in _by_space(view, giver, goods).items():
        if at != LEO and not view[Stacks].at(at, receiver):
            raise Refusal(
                f"{seat_name(receiver)} has no stack at {view[Board].label(at)} to take the cards.", "D3"
            )
        for piece in pieces:
            check_may_leave(view, *cargo.locate(view, piece.card))
        cargo.check_destination(view, receiver, _receiving_stack(view, receiver, at), at, pieces)
    if len(set(goods.sites)) < len(goods.sites):
        raise Refusal("A site is named twice.", "D3")
    gained = [own_claim(view, giver, view[Board].site(site), "D3") for site in goods.sites]
    for site in goods.sites:
        hooks.SITE_TRADABLE.check(view, view[Board].site(site))
    lost = [own_claim(view, receiver, view[Board].site(site), "D3") for site in in_return.sites]
    claims = view[Claims]
    for pieces_name, spare, needed in (
        ("claim discs", claims.spare_discs(receiver), len(gained) - len(lost)),
        ("cubes", spare_cubes(view, receiver), sum(c.factory for c in gained) - sum(c.factory for c in lost)),
        (
            "domes",
            DOMES - len(claims.colonies(receiver)),
            sum(c.colony for c in gained) - sum(c.colony for c in lost),
        ),
    ):
        if needed > spare:
            raise Refusal(f"{seat_name(receiver)} has too few spare {pieces_name}.", "B6")


def _check_limits(view: View, seat: str, given: Goods, received: Goods) -> None:
    """The cards that a seat gives make room for those that it gets, and cannot also pay its WTs."""
    after = cargo.without(view, given.cargo)
    if given.wts > (wts := after.free_wts(seat)):
        pledged = " that are not bid in the auction" * (wts < after.wealth(seat))
        raise Refusal(f"{seat_name(seat)} has only {max(0, wts)} WT{pledged}.", "D3", wts=wts)
    hooks.ACQUIRABLE.check(after, seat, [cargo.locate(view, card)[1] for card in received.cargo])


def _by_space(view: View, giver: str, goods: Goods) -> dict[str, list[Piece]]:
    spaces: dict[str, list[Piece]] = {}
    for card in goods.cargo:
        stack, piece = cargo.locate_own(view, giver, card)
        spaces.setdefault(stack.at, []).append(piece)
    return spaces


def _receiving_stack(view: View, receiver: str, at: str) -> str:
    here = [stack.id for stack in view[Stacks].at(at, receiver)]
    if ROCKET in here:
        return ROCKET
    return LEO_STACK if at == LEO else next((stack for stack in here if stack.startswith(OUTPOST)), OUTPOST)


def _deliver(table: Table, giver: str, receiver: str, goods: Goods) -> None:
    for card in goods.hand:
        table.game.hands[giver].remove(card)
        table.game.hands[receiver].append(card)
    for at, pieces in _by_space(table, giver, goods).items():
        hand_over(table, [piece.card for piece in pieces], receiver, _receiving_stack(table, receiver, at))
    for site in goods.sites:
        table[Claims].held[site].owner = receiver
    table.pay(giver, receiver, goods.wts)
