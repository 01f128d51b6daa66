"""Putting a claim disc on a site, withdrawing another first when none is spare (B6, R66)."""

from typing import ClassVar

from rules.components import Board
from rules.engine import Choice, Decision, Procedure, Table, seat_name
from rules.solar import hooks
from rules.solar.sites.claims import DISCS, Claim, Claims, withdraw_claim


class Staking(Procedure, tag="staking"):
    committed: ClassVar[bool] = True

    seat: str
    site: str

    def advance(self, table: Table) -> None:
        claims, board = table[Claims], table[Board]
        if claims.spare_discs(self.seat):
            self._stake(table)
            return
        choices = [Choice(site, f"Withdraw {board.label(site)}") for site in claims.withdrawable(self.seat)]
        table.ask(
            self,
            Decision(
                kind="withdraw-claim",
                seats=[self.seat],
                prompt=f"All {DISCS} claim discs are in use. Withdraw one to claim {board.label(self.site)}?",
                rule="B6",
                choices=[*choices, Choice("forgo", "Forgo the new claim")],
                timeout="forgo",
                about={"site": self.site},
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        if decision.reply.choice == "forgo":
            self.finish()
            text = f"{seat_name(self.seat)} has no disc spare and forgoes {table[Board].label(self.site)}."
            table.announce("claim-forgone", self.seat, text, at=self.site)
        else:
            withdraw_claim(table, self.seat, decision.reply.choice)

    def _stake(self, table: Table) -> None:
        self.finish()
        claims, site = table[Claims], table[Board].sites[self.site]
        victim = claims.held.get(site.id)
        claims.held[site.id] = Claim(self.seat)
        if site.id in claims.busted:
            claims.busted.remove(site.id)
        name = seat_name(self.seat)
        if victim:
            text = f"{name} jumps {seat_name(victim.owner)}'s claim on {site.name}."
            table.announce("claim-jumped", self.seat, text, at=site.id, victim=victim.owner)
        else:
            table.announce("claimed", self.seat, f"{name} claims {site.name}.", at=site.id)
            hooks.PROSPECTED.fire(table, self.seat, site)
