"""Colonies that have lost their factory, or were captured without it (T5, R140)."""

from collections.abc import Iterator

from rules.components import Board
from rules.engine import Action, Consent, Refusal, ScoreLine, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.combat.model import Stranded, StrandedDome
from rules.solar import hooks
from rules.solar.factions import present_at
from rules.solar.scoring import COLONY_VP
from rules.solar.sites.claim_jump import JumpClaim
from rules.solar.sites.claims import Claims
from rules.solar.sites.colonies import FoundColony


def stranded(view: View, seat: str) -> list[str]:
    return [site for site, dome in view[Stranded].domes.items() if dome.owner == seat]


def has_dome(view: View, seat: str, site: str) -> bool:
    return site in view[Claims].colonies(seat) or site in stranded(view, seat)


def count_stranded_domes(view: View, spare: int, seat: str) -> int:
    return spare - len(stranded(view, seat))


def remove_dome(table: Table, seat: str, site: str) -> None:
    if site in stranded(table, seat):
        del table[Stranded].domes[site]
    else:
        table[Claims].held[site].colony = False


def strand_dome(table: Table, seat: str, site: str) -> None:
    table[Stranded].domes[site] = StrandedDome(seat, grace=seat == table.game.active)


def rehouse_domes(table: Table) -> None:
    """A dome is a colony again once its owner has the factory beside it, and is lost with its site."""
    claims = table[Claims]
    for site, dome in list(table[Stranded].domes.items()):
        if site in claims.busted:
            del table[Stranded].domes[site]
        elif site in claims.factories(dome.owner):
            del table[Stranded].domes[site]
            claims.held[site].colony = True
            text = f"{seat_name(dome.owner)}'s colony on {table[Board].label(site)} has a factory to live on."
            table.announce("colony-saved", dome.owner, text, at=site)


def abandon_domes(table: Table, seat: str) -> None:
    for site, dome in list(table[Stranded].domes.items()):
        if dome.owner == seat and dome.grace:
            dome.grace = False
        elif dome.owner == seat or dome.owner not in table.playing:
            del table[Stranded].domes[site]
            text = f"With no factory, {seat_name(dome.owner)}'s colony on {table[Board].label(site)} dies."
            table.announce("colony-abandoned", dome.owner, text, at=site)


def one_dome_to_a_site(view: View, seat: str, action: Action) -> None:
    if isinstance(action, FoundColony) and action.site in view[Stranded].domes:
        raise Refusal(f"{view[Board].label(action.site)} already has a colony, in other hands.", "T5")


def guard_the_claim(view: View, seat: str, action: Action) -> Iterator[Consent]:
    """A stranded colony is still humans, who may prevent a felony."""
    if not isinstance(action, JumpClaim) or not (dome := view[Stranded].domes.get(action.site)):
        return
    unasked = dome.owner in view.playing and dome.owner not in (seat, *present_at(view, action.site))
    if unasked and not hooks.UNSTOPPABLE.of(view, False, seat):
        request = f"to jump the claim on {view[Board].label(action.site)}"
        yield Consent(dome.owner, "felony", request, "Claim Jump", felony=True)


def score_stranded_domes(view: View, seat: str) -> Iterator[ScoreLine]:
    domes = len(stranded(view, seat))
    yield ScoreLine(count(domes, "stranded colony", "stranded colonies"), COLONY_VP * domes)
