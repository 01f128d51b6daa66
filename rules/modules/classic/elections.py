"""An election is an open auction that only its winner pays for, and one closes the game (7.3B, 8.5B)."""

from rules.engine import (
    PERMIT,
    PROCEDURE,
    Action,
    Auction,
    Module,
    Procedure,
    Refusal,
    Table,
    View,
    seat_name,
)
from rules.modules.classic.events import from_the_roller
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.anti_trust import AntiTrust
from rules.modules.colonization.elections import Activism, Election
from rules.modules.colonization.politics import current_spot
from rules.solar import hooks


class OpenElection(Election, tag="open-election"):
    """The seat whose turn it is holds the auction, and so wins or settles every tie."""

    def advance(self, table: Table) -> None:
        if self.step == "start":
            self.step = "bidding"
            colonization.ELECTION_CALLED.fire(table)
            auctioneer, *rivals = from_the_roller(table)
            table.push(
                Auction(
                    lot="the election. Only the winner pays, to the pool",
                    rule="8.5B",
                    auctioneer=auctioneer,
                    rivals=rivals,
                    price=0,
                    style="open",
                    about={"election": "yes", "spot": current_spot(table).id},
                )
            )
        else:
            super().advance(table)

    def resumed(self, table: Table, child: Procedure) -> None:
        if isinstance(child, Auction) and child.winner:
            self.step, self.winner, self.votes = "counted", child.winner, {child.winner: child.price}
            table.pay(child.winner, None, child.price)
            text = f"{seat_name(child.winner)} takes the election for {child.price} WT."
            table.announce("election-won", child.winner, text, price=child.price)


def _in_the_open(view: View, procedure: Procedure) -> Procedure:
    return OpenElection() if type(procedure) is Election else procedure


def _no_campaigning(view: View, seat: str, action: Action) -> None:
    if isinstance(action, Activism | AntiTrust):
        raise Refusal("The first edition has no Activism or Anti-Trust: only events bring elections.", "8.5B")


def _final_regime(table: Table) -> None:
    if len(table.playing) > 1:
        table.announce("final-election", None, "The game ends with an election for the final regime.")
        table.push(Election())


OPEN_ELECTION = Module(
    name="open-election",
    title="Open elections",
    summary="Elections are open auctions that only the winner pays for. One more ends the game.",
    sections=("8.5B", "7.3B"),
    needs=("colonization",),
    procedures=(OpenElection,),
    hooks=(PROCEDURE.on(_in_the_open), PERMIT.on(_no_campaigning), hooks.CLOSING.on(_final_regime)),
)
