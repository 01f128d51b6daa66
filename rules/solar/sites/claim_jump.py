"""The felony of taking another player's claim (Glossary, R91)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board
from rules.engine import Action, Consent, Refusal, Table, View
from rules.solar.factions import check_felony, felony_vetoes
from rules.solar.sites.claims import Claims
from rules.solar.sites.staking import Staking


class JumpClaim(Action, tag="jump-claim", frozen=True):
    site: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(site) for site, claim in view[Claims].held.items() if claim.owner != seat)

    def check(self, view: View, seat: str) -> None:
        site, claims = view[Board].site(self.site), view[Claims]
        claim = claims.held.get(site.id)
        check_felony(view, seat, site.id, "Claim jumping", claim.owner if claim else None)
        if claim is None or claim.owner == seat:
            raise Refusal(f"No other player has a claim on {site.name}.", "Claim Jump")
        if claim.factory:
            raise Refusal(f"{site.name} has a factory, so its claim cannot be jumped.", "Claim Jump")
        if not claims.spare_discs(seat) and not claims.withdrawable(seat):
            raise Refusal("You have no claim disc to spare.", "B6")

    def consents(self, view: View, seat: str) -> list[Consent]:
        site = view[Board].sites[self.site]
        victim = view[Claims].held[site.id].owner
        return felony_vetoes(view, seat, site.id, victim, f"to jump the claim on {site.name}", "Claim Jump")

    def describe(self, view: View, seat: str) -> str:
        return f"Jump the claim on {view[Board].label(self.site)}"

    def perform(self, table: Table, seat: str) -> None:
        table.push(Staking(seat=seat, site=self.site))
