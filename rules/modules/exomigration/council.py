"""The Interplanetary Council: independent colonies trade their claim discs for votes (W1, R159, INT59).

An independent colony keeps its entry among the claims, which is what keeps its site closed and its factory
working; the disc that the entry counts is the one on the Council. A disc that stays there after its colony
has gone is set aside instead.
"""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import Board, Cards, Site
from rules.engine import (
    CONSENTS,
    PERMIT,
    SETTLE,
    Action,
    Choice,
    Consent,
    Decision,
    Module,
    Part,
    Procedure,
    Refusal,
    ScoreLine,
    Table,
    View,
    seat_name,
)
from rules.engine.wording import count
from rules.modules.colonist.people import COLONIST, colonists
from rules.modules.colonization import hooks as colonization
from rules.modules.colonization.politics import at_war
from rules.modules.exomigration.settling import has_just_founded
from rules.solar import hooks
from rules.solar.factions import check_felony, felony_vetoes
from rules.solar.sites.claims import Claims, withdraw_claim
from rules.solar.sites.colonies import DisbandColony
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

COUNCIL = "council"
DISC_VOTES = DISC_VP = 2
_SECESSIONISTS = ("heavy-water-survivalists", "purple")


class Council(Part):
    """The seat whose disc left each independent colony."""

    key: ClassVar[str] = "council"

    independent: dict[str, str] = {}

    def colonies(self, seat: str) -> list[str]:
        return [site for site, owner in self.independent.items() if owner == seat]


def council_discs(view: View, seat: str) -> int:
    return len(view[Council].colonies(seat)) + view[Claims].set_aside.get(seat, []).count(COUNCIL)


def keep_seat(table: Table, seat: str) -> None:
    table[Claims].set_aside.setdefault(seat, []).append(COUNCIL)


def _declare(table: Table, seat: str, site: str) -> None:
    table[Council].independent[site] = seat
    text = f"{table[Board].label(site)} is independent: {seat_name(seat)}'s claim disc joins the Council."
    table.announce("independence", seat, text, at=site)


class Independence(Procedure, tag="independence"):
    seat: str
    site: str

    def advance(self, table: Table) -> None:
        if self.site in table[Council].independent or self.site not in table[Claims].colonies(self.seat):
            self.finish()
            return
        gain = f"Independent: {DISC_VOTES} votes in every election, and 1 VP more"
        table.ask(
            self,
            Decision(
                kind="independence",
                seats=[self.seat],
                prompt=f"Will the colony on {table[Board].label(self.site)} be independent?",
                rule="W1",
                choices=[Choice("independent", gain), Choice("keep", "Keep it: free to trade or disband")],
                timeout="independent",
                about={"site": self.site},
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        if decision.reply.choice == "independent":
            _declare(table, self.seat, self.site)


class Reclaiming(Procedure, tag="reclaiming"):
    """The colony is gone, so its site needs a disc again."""

    committed: ClassVar[bool] = True

    seat: str
    site: str

    def advance(self, table: Table) -> None:
        label = table[Board].label
        others = [site for site in table[Claims].withdrawable(self.seat) if site != self.site]
        table.ask(
            self,
            Decision(
                kind="council-disc",
                seats=[self.seat],
                prompt=f"{label(self.site)} has lost its independent colony. Which disc marks the claim now?",
                rule="W1",
                choices=[
                    Choice(COUNCIL, "One from the Council"),
                    *(Choice(site, f"Withdraw {label(site)}") for site in others),
                ],
                timeout=COUNCIL,
                about={"site": self.site},
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        del table[Council].independent[self.site]
        if decision.reply.choice == COUNCIL:
            text = f"{seat_name(self.seat)} moves a Council disc back to {table[Board].label(self.site)}."
            table.announce("council-left", self.seat, text, at=self.site)
        else:
            withdraw_claim(table, self.seat, decision.reply.choice)
            keep_seat(table, self.seat)


def _offer_independence(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    asking = any(isinstance(frame, Independence) for frame in table.game.frames)
    settles = table[Cards][piece.card].kind == COLONIST and has_just_founded(table, stack.at)
    if settles and not asking:
        table.push(Independence(seat=piece.owner, site=stack.at))


def _revolt(table: Table) -> None:
    for piece in colonists(table) if at_war(table) else ():
        for site in table[Claims].colonies(piece.owner) if (piece.card, piece.side) == _SECESSIONISTS else ():
            if site not in table[Council].independent:
                _declare(table, piece.owner, site)


def _mind_lost_colonies(table: Table) -> None:
    """If the site itself is lost there is nothing to mark, and the disc stays on the Council."""
    for site, seat in list(table[Council].independent.items()):
        claim = table[Claims].held.get(site)
        if claim is None or claim.owner != seat:
            del table[Council].independent[site]
            if table[Claims].spare_discs(seat):
                keep_seat(table, seat)
        elif not claim.colony and not table.game.frames:
            table.push(Reclaiming(seat=seat, site=site))


def _disbands_one(view: View, action: Action) -> str | None:
    return (
        action.site
        if isinstance(action, DisbandColony) and action.site in view[Council].independent
        else None
    )


def _disbanding_is_a_felony(view: View, seat: str, action: Action) -> None:
    if site := _disbands_one(view, action):
        check_felony(view, seat, site, "Disbanding an independent colony")
        if not any(
            stack.at == site and cargo.is_human(view, piece) for stack, piece in cargo.in_play(view, seat)
        ):
            raise Refusal("Disbanding an independent colony needs another of your humans there.", "W1")


def _witnesses(view: View, seat: str, action: Action) -> list[Consent]:
    site = _disbands_one(view, action)
    return felony_vetoes(view, seat, site, seat, "to disband an independent colony", "W1") if site else []


def _nobodys_to_trade(view: View, site: Site) -> None:
    if site.id in view[Council].independent:
        raise Refusal(f"{site.name} is independent, so there is no claim on it to trade.", "W1")


def _votes(view: View) -> Iterator[tuple[str, int]]:
    return ((seat, DISC_VOTES * council_discs(view, seat)) for seat in view.game.seats)


def _score(view: View, seat: str) -> Iterator[ScoreLine]:
    """A standing colony's disc has already scored 1 among the claims."""
    discs = council_discs(view, seat)
    yield ScoreLine(count(discs, "Council seat"), DISC_VP * discs - len(view[Council].colonies(seat)))


INTERPLANETARY_COUNCIL = Module(
    name="interplanetary-council",
    title="Interplanetary Council",
    summary="A colonist's colony may be independent: 2 votes in every election, and 1 VP more.",
    sections=("W1",),
    needs=("colonist",),
    parts=(Council,),
    procedures=(Independence, Reclaiming),
    hooks=(
        hooks.DECOMMISSIONED.on(_offer_independence),
        SETTLE.on(_mind_lost_colonies),
        SETTLE.on(_revolt),
        PERMIT.on(_disbanding_is_a_felony),
        CONSENTS.on(_witnesses),
        hooks.SITE_TRADABLE.on(_nobodys_to_trade),
        colonization.VOTES.on(_votes),
        hooks.SCORE.on(_score),
    ),
)
