"""The one auction: rising or falling, by secret limits, open outcry or blind bids."""

from typing import Literal, Self

from msgspec.structs import replace

from rules.engine.decisions import Choice, Decision, Reply
from rules.engine.procedures import Procedure
from rules.engine.table import Table
from rules.engine.view import seat_name

_SELL_TO = "sell-to-"


class Auction(Procedure, tag="auction"):
    """Finds a `winner` and a `price`; the frame beneath collects the money and hands over the lot.

    The auctioneer opens at `price`, wins ties, and settles ties between others. Bids rise, or fall when
    `direction` is -1, as far as `end`. They are WTs unless `unit` says otherwise.

    - `limits`: the rivals give secret limits at once, and the referee bids for each no more than it must.
      Then the auctioneer has the last word. So play waits at most twice.
    - `open`: every raise asks the whole table again, the auctioneer last.
    - `blind`: everyone, the auctioneer too, makes one secret bid; `bids` holds them all at the end.
      Without `names_winner` it stops there, for the frame beneath to count them as votes.
    """

    lot: str
    rule: str
    auctioneer: str
    rivals: list[str]
    price: int
    about: dict[str, str] = {}
    style: Literal["limits", "open", "blind"] = "limits"
    direction: Literal[1, -1] = 1
    unit: str = "WT"
    end: int | None = None
    names_winner: bool = True
    leaders: list[str] = []
    passed: list[str] = []
    bids: dict[str, int] = {}
    winner: str | None = None

    def advance(self, table: Table) -> None:
        if self.step == "start":
            self.leaders = [] if self.style == "blind" else [self.auctioneer]
            self.step = "table"
        elif self.step == "table":
            self._ask_table(table)
        elif not self.names_winner:
            self.finish()
        elif self.auctioneer in self.leaders:
            self._sell(self.auctioneer)
        else:
            self._ask_auctioneer(table)

    def answered(self, table: Table, decision: Decision) -> None:
        if decision.kind == "last-word":
            self._hear_auctioneer(table, decision.reply)
            return
        bids = [(seat, reply.amount) for seat, reply in decision.replies.items() if seat in table.playing]
        offers = {seat: amount for seat, amount in bids if amount is not None}
        if self.style == "open":
            self.passed += [seat for seat in decision.replies if seat not in offers]
            for seat, amount in offers.items():
                self._bid_openly(table, seat, self._affordable(table, seat, amount))
            return
        self.step = "last-word"
        self.bids = {seat: self._affordable(table, seat, amount) for seat, amount in offers.items()}
        if self.style == "blind":
            self._reveal(table, list(decision.replies))
        else:
            self._bid_for_rivals(table)

    def frozen_wts(self, seat: str) -> int:
        return self.price if self.unit == "WT" and seat in self.leaders else 0

    def seen_by(self, seat: str | None) -> Self:
        if self.style != "limits":
            return self
        return replace(self, bids={who: limit for who, limit in self.bids.items() if who == seat})

    @property
    def _to_limit(self) -> str:
        return f"{'up' if self.direction == 1 else 'down'} to a secret limit"

    @property
    def _standing(self) -> str:
        """The price with its unit, which is given in the plural."""
        return f"{self.price} {self.unit.removesuffix('s') if self.price == 1 else self.unit}"

    def _ask_table(self, table: Table) -> None:
        everyone = [self.auctioneer, *self.rivals] if self.style == "blind" else self.rivals
        # A leader who has been matched gets the chance to raise (R1).
        unmatched = self.leaders if len(self.leaders) == 1 else []
        seats = [seat for seat in everyone if seat not in unmatched and seat not in self.passed]
        if not seats:
            self.step = "last-word"
            return
        # The auctioneer wins ties, so a rival who only matches him can gain nothing.
        # A blind pass is a bid at the opening price.
        outsiders = [seat for seat in seats if seat not in self.leaders]
        may_match = self.style != "blind" and self.auctioneer not in self.leaders and bool(outsiders)
        least = self.price if may_match else self.price + self.direction
        label = {"limits": f"Bid, {self._to_limit}", "open": "Bid", "blind": "Bid in secret"}[self.style]
        choices = [*self._bidding(label, least), Choice("pass", "Pass")]
        table.ask(self, self._decision("bid", seats, choices, "pass"))

    def _ask_auctioneer(self, table: Table) -> None:
        outcry = "Match or raise" if self.direction == 1 else "Match or go lower"
        label = f"Keep it, {self._to_limit}" if self.style == "limits" else outcry
        choices = [] if self.style == "blind" else self._bidding(label, self.price)
        choices += [
            Choice(_SELL_TO + seat, f"Let {seat_name(seat)} have it for {self._standing}")
            for seat in self.leaders
        ]
        table.ask(self, self._decision("last-word", [self.auctioneer], choices, _SELL_TO + self.leaders[0]))

    def _bidding(self, label: str, first: int) -> list[Choice]:
        if self.end is not None and self._beats(first, self.end):
            return []
        least, most = (first, self.end) if self.direction == 1 else (self.end or 0, first)
        return [Choice("bid", label, least=least, most=most, spends=self.unit == "WT")]

    def _decision(self, kind: str, seats: list[str], choices: list[Choice], timeout: str) -> Decision:
        leaders = " and ".join(map(seat_name, self.leaders))
        standing = f" Leading: {leaders} at {self._standing}." if leaders else ""
        seller = f"{seat_name(self.auctioneer)} is auctioning" if self.names_winner else "Secret bids for"
        return Decision(
            kind=kind,
            seats=seats,
            prompt=f"{seller} {self.lot}.{standing}",
            rule=self.rule,
            choices=choices,
            timeout=timeout,
            about={**self.about, "auctioneer": self.auctioneer, "price": str(self.price)},
            secret=self.style != "open",
        )

    def _bid_for_rivals(self, table: Table) -> None:
        self.bids = {seat: limit for seat, limit in self.bids.items() if self._beats(limit, self.price)}
        if not self.bids:
            return
        best, *others = sorted(self.bids.values(), key=lambda limit: -limit * self.direction)
        runner_up = others[0] if others else self.price
        self.price = best if best == runner_up else runner_up + self.direction
        self.leaders = [seat for seat, limit in self.bids.items() if limit == best]
        for seat in self.leaders:
            self._announce_bid(table, seat)

    def _reveal(self, table: Table, bidders: list[str]) -> None:
        self.bids = {seat: self.bids.get(seat, self.price) for seat in bidders}
        self.price = max(self.bids.values(), key=lambda bid: bid * self.direction)
        self.leaders = [seat for seat, bid in self.bids.items() if bid == self.price]
        shown = ", ".join(f"{seat_name(seat)} {bid}" for seat, bid in self.bids.items())
        table.announce("bids-revealed", None, f"The bids, in {self.unit}: {shown}.", bids=dict(self.bids))

    def _hear_auctioneer(self, table: Table, reply: Reply) -> None:
        if reply.amount is None:
            self._sell(reply.choice.removeprefix(_SELL_TO))
        elif self.style == "open":
            self._bid_openly(table, self.auctioneer, reply.amount)
            self.step = "table"
        else:
            rival = self.leaders[0]
            limit = self._affordable(table, rival, self.bids[rival])
            if self._beats(limit, reply.amount):
                self.price = reply.amount + self.direction
                self._sell(rival)
            else:
                self.price = limit
                self._sell(self.auctioneer)

    def _bid_openly(self, table: Table, seat: str, amount: int) -> None:
        if self._beats(amount, self.price):
            self.price, self.leaders, self.passed = amount, [], []
        if seat in self.leaders:
            self.passed.append(seat)
        elif amount == self.price:
            self.leaders.append(seat)
            self._announce_bid(table, seat)

    def _announce_bid(self, table: Table, seat: str) -> None:
        table.announce("bid", seat, f"{seat_name(seat)} bids {self._standing}.", amount=self.price)

    def _affordable(self, table: Table, seat: str, amount: int) -> int:
        """A deal struck since the bid was sealed may have left the bidder poorer."""
        return min(amount, table.wealth(seat)) if self.unit == "WT" else amount

    def _beats(self, bid: int, other: int) -> bool:
        return (bid - other) * self.direction > 0

    def _sell(self, seat: str) -> None:
        self.winner = seat
        self.finish()
