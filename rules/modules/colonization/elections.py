"""Elections: blind bids that everyone pays, plus colonists' votes (N6, R84)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.engine import Auction, Choice, Decision, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonization import hooks
from rules.modules.colonization.politics import current_spot, describe_spot, in_power, move_politics
from rules.modules.colonization.sunspots import sector
from rules.solar.operations.operation import Operation

MAX_BID = 10
STAY = "stay"


def free_votes(view: View) -> dict[str, int]:
    """Votes for colours that are not candidates are dropped."""
    votes, candidates = hooks.VOTES.ask(view), hooks.CANDIDATES.of(view, view.playing)
    tally = {each: sum(number for colour, number in votes if colour == each) for each in candidates}
    return hooks.TALLY.of(view, tally)


class Election(Procedure, tag="election"):
    """Ends with the `winner`, if any, having moved the Politics or left it."""

    votes: dict[str, int] = {}
    winner: str | None = None

    def advance(self, table: Table) -> None:
        leaders = [seat for seat, votes in self.votes.items() if votes == max(self.votes.values())]
        if self.step == "start":
            self.step = "called"
            hooks.ELECTION_CALLED.fire(table)
        elif self.step == "called":
            self._open(table)
        elif self.winner or len(leaders) == 1:
            self.winner = self.winner or leaders[0]
            if hooks.MANDATE.of(table, self.winner in table.playing, self.winner, self.margin):
                self._ask_where(table, self.winner)
            else:
                self._close(table, mandate=False)
        elif ruler := in_power(table):
            self._ask_tie(table, ruler, leaders)
        else:
            table.announce(
                "election-tied", None, "The vote is tied and nobody is in power, so nothing changes."
            )
            self._close(table, mandate=False)

    @property
    def margin(self) -> int:
        first, second, *_ = sorted([*self.votes.values(), 0], reverse=True)
        return first - second

    def resumed(self, table: Table, child: Procedure) -> None:
        if not isinstance(child, Auction):
            return
        self.step, free = "counted", free_votes(table)
        for seat in table.playing:
            table.pay(seat, None, child.bids.get(seat, 0))
        self.votes = {colour: child.bids.get(colour, 0) + votes for colour, votes in free.items()}
        if any(free.values()):
            tally = ", ".join(f"{seat_name(seat)} {votes}" for seat, votes in self.votes.items())
            table.announce("votes", None, f"With the colonists' votes: {tally}.", votes=dict(self.votes))

    def answered(self, table: Table, decision: Decision) -> None:
        ((seat, reply),) = decision.replies.items()
        if decision.kind == "election-tie":
            self.winner = reply.choice
            table.announce(
                "tie-broken", seat, f"{seat_name(seat)} gives the tie to {seat_name(reply.choice)}."
            )
            return
        if reply.choice == STAY:
            table.announce(
                "politics-kept", seat, f"{seat_name(seat)} wins, and leaves the Politics where it is."
            )
        else:
            move_politics(table, seat, reply.choice)
        self._close(table, mandate=True)

    def _close(self, table: Table, *, mandate: bool) -> None:
        self.finish()
        hooks.ELECTION_HELD.fire(table, self.winner, mandate)

    def _open(self, table: Table) -> None:
        first, *others = table.playing
        table.push(
            Auction(
                lot="the election. Each WT is a vote, and every bid is paid",
                rule="N6",
                auctioneer=first,
                rivals=others,
                price=0,
                end=MAX_BID,
                style="blind",
                names_winner=False,
                about={"election": "yes", "spot": current_spot(table).id},
            )
        )

    def _ask_tie(self, table: Table, ruler: str, leaders: list[str]) -> None:
        table.ask(
            self,
            Decision(
                kind="election-tie",
                seats=[ruler],
                prompt=f"{listed(map(seat_name, leaders))} are tied. {seat_name(ruler)} picks the winner.",
                rule="N6",
                choices=[Choice(seat, seat_name(seat)) for seat in leaders],
                timeout=ruler if ruler in leaders else leaders[0],
            ),
        )

    def _ask_where(self, table: Table, winner: str) -> None:
        here = current_spot(table)
        spots = hooks.ELECTION_MOVES.of(table, list(here.adjacent), winner)
        choices = [Choice(spot, describe_spot(table, spot)) for spot in spots]
        table.ask(
            self,
            Decision(
                kind="move-politics",
                seats=[winner],
                prompt=f"{seat_name(winner)} wins the election and may move the Politics one spot.",
                rule="N6",
                choices=[*choices, Choice(STAY, f"Stay at {here.name}")],
                timeout=STAY,
                about={"spot": here.id},
            ),
        )


class Activism(Operation, tag="activism", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("finance",)

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check_operation(self, view: View, seat: str) -> None:
        if sector(view) != "blue":
            raise Refusal(f"Activism is for the blue sector, and this is the {sector(view)} one.", "N6")

    def describe(self, view: View, seat: str) -> str:
        return "Call an election"

    def operate(self, table: Table, seat: str) -> None:
        table.announce("activism", seat, f"{seat_name(seat)} calls an election.")
        table.push(Election())
