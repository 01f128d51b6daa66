"""The blind bid for the pre-game's first turn (V11)."""

from rules.engine import Auction, Procedure, Table, seat_name


class FirstTurnBid(Procedure, tag="first-turn-bid"):
    """Every bid is paid. The `leaders` of a tie bid once more, and then roll until one is highest."""

    leaders: list[str]
    rounds: int = 0

    def advance(self, table: Table) -> None:
        self.leaders = [seat for seat in self.leaders if seat in table.playing] or table.playing
        first, *others = self.leaders
        if not others:
            self.finish()
            table.announce("first-turn", first, f"{seat_name(first)} has the first turn of the pre-game.")
        elif self.rounds < 2:
            lot = "the first turn" + ", on top of the tied bids" * self.rounds + ". Every bid is paid"
            self.rounds += 1
            table.push(
                Auction(
                    lot=lot,
                    rule="V11",
                    auctioneer=first,
                    rivals=others,
                    price=0,
                    style="blind",
                    names_winner=False,
                    about={"first-turn": "yes"},
                )
            )
        else:
            rolls = {
                seat: table.roll(f"{seat_name(seat)}'s claim to the first turn") for seat in self.leaders
            }
            shown = ", ".join(f"{seat_name(seat)} {roll}" for seat, roll in rolls.items())
            table.announce("roll-off", None, f"Dice break the tie: {shown}.")
            self.leaders = [seat for seat, roll in rolls.items() if roll == max(rolls.values())]

    def resumed(self, table: Table, child: Procedure) -> None:
        if isinstance(child, Auction):
            for seat, bid in child.bids.items():
                table.pay(seat, None, bid)
            self.leaders = list(child.leaders)
