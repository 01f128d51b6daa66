"""Enterprises that bring money, votes, people and protection."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board, Cards
from rules.components import contract_effects as effects
from rules.engine import (
    Action,
    Choice,
    Consent,
    Decision,
    Procedure,
    Refusal,
    ScoreLine,
    Table,
    View,
    seat_name,
)
from rules.modules.bernal.stations import is_settled, stations
from rules.modules.colonist.people import COLONIST
from rules.modules.colonization.events import cycle_decks
from rules.modules.colonization.politics import ANARCHY, current_spot
from rules.modules.contracts.ledger import Ledger, abilities
from rules.solar.achievements import Achievements
from rules.solar.operations.research import Research, price_tag
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import Stacks
from rules.solar.turn import Turn


def income(view: View, wts: int, seat: str) -> int:
    return wts + sum(effect.wts for effect in abilities(view, seat, effects.IncomeBonus))


def score_glories(view: View, seat: str) -> Iterator[ScoreLine]:
    glories = sum(view[Cards][card].kind == "glory" for card in view[Achievements].of(seat))
    yield ScoreLine("glories on show", glories * sum(e.vp for e in abilities(view, seat, effects.GloryBonus)))


def pay_ocean_royalties(table: Table) -> None:
    """Only a site's first colony pays, or one colony could be disbanded and founded again every turn."""
    for site in map(table[Board].site, table[Turn].founded):
        if "ocean" in site.traits and site.id not in table[Ledger].oceans:
            table[Ledger].oceans.append(site.id)
            for seat in table.playing:
                if wts := sum(effect.wts for effect in abilities(table, seat, effects.OceanRoyalty)):
                    table.pay(None, seat, wts)
                    text = f"{seat_name(seat)} takes {wts} WT for the ocean colony on {site.name}."
                    table.announce("royalty", seat, text, wts=wts)


def delegates(view: View) -> Iterator[tuple[str, int]]:
    yield from view[Ledger].votes.items()
    for seat in view.playing:
        yield from ((seat, effect.votes) for effect in abilities(view, seat, effects.StandingVotes))


def dismiss_delegates(table: Table, winner: str | None, mandate: bool) -> None:
    table[Ledger].votes = {}


def quarters(view: View, limit: int, seat: str) -> int:
    roaming = sum(not is_settled(view, station) for station in stations(view, seat))
    limit += roaming * bool(abilities(view, seat, effects.RoamingQuarters))
    return limit + sum(effect.colonists for effect in abilities(view, seat, effects.ExtraQuarters))


def rescue_service(view: View, allowed: bool, seat: str, at: str | None) -> bool:
    return allowed or bool(abilities(view, seat, effects.RescueService))


def keeps_privilege(view: View, keeps: bool, seat: str) -> bool:
    return keeps or bool(abilities(view, seat, effects.Secured))


def guard(view: View, felon: str, space: str) -> None:
    if current_spot(view).policy != ANARCHY:
        return
    claim = view[Claims].held.get(space)
    for seat in [*([claim.owner] if claim else ()), *(stack.owner for stack in view[Stacks].at(space))]:
        if seat != felon and abilities(view, seat, effects.Secured):
            text = f"{seat_name(seat)} is secured, so in anarchy no felony can be committed at"
            raise Refusal(f"{text} {view[Board].label(space)}.", "4B2")


def bailout(view: View, spared: bool, seat: str) -> bool:
    return spared or seat in view[Ledger].bailed_out or bool(abilities(view, seat, effects.Bailout))


def end_bailouts(table: Table, event: str) -> None:
    if event == "budget-cuts":
        table[Ledger].bailed_out = []


class AskBailout(Action, tag="ask-bailout", frozen=True):
    """It is asked for ahead of time, so that the event itself waits for nobody."""

    owner: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(owner) for owner in view.playing if abilities(view, owner, effects.Bailout))

    def check(self, view: View, seat: str) -> None:
        if bailout(view, False, seat):
            raise Refusal("The next Budget Cuts will already pass you by.", "4B2")
        if self.owner not in view.playing or not abilities(view, self.owner, effects.Bailout):
            raise Refusal(f"{seat_name(self.owner)} has no bailout to lend.", "4B2")

    def consents(self, view: View, seat: str) -> list[Consent]:
        return [Consent(self.owner, "bailout", "to be bailed out of the next Budget Cuts", "4B2")]

    def describe(self, view: View, seat: str) -> str:
        return f"Ask {seat_name(self.owner)} for a bailout from the next Budget Cuts"

    def perform(self, table: Table, seat: str) -> None:
        table[Ledger].bailed_out.append(seat)
        text = f"{seat_name(self.owner)} will bail {seat_name(seat)} out of the next Budget Cuts."
        table.announce("bailout-lent", seat, text)


class InsightResearch(Research, tag="insight-research", frozen=True):
    """Bury this deck's top card, and then auction the top card of any patent deck (4B2g)."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(cls, view.game.decks if abilities(view, seat, effects.Insight) else ())

    def check_deck(self, view: View) -> None:
        super().check_deck(view)
        if self.deck not in _patent_decks(view):
            raise Refusal("Insight works on the patent decks, not on colonists.", "4B2")

    def check_operation(self, view: View, seat: str) -> None:
        if not abilities(view, seat, effects.Insight):
            raise Refusal("None of your enterprises gives you insight.", "4B2")
        super().check_operation(view, seat)

    def describe(self, view: View, seat: str) -> str:
        return f"Insight: bury {_top_name(view, self.deck)} ({self.deck}), then research"

    def operate(self, table: Table, seat: str) -> None:
        buried = _top_name(table, self.deck)
        cycle_decks(table, [self.deck])
        text = f"{seat_name(seat)}'s insight buries {buried}, and turns up {_top_name(table, self.deck)}."
        table.announce("insight", seat, text, deck=self.deck)
        table.push(InsightChoice(seat=seat, deck=self.deck, bid=self.bid))


class InsightChoice(Procedure, tag="insight-choice"):
    seat: str
    deck: str
    bid: int

    def advance(self, table: Table) -> None:
        prices = {
            deck: price_tag(table, self.seat, table.game.decks[deck][0]) for deck in _patent_decks(table)
        }
        table.ask(
            self,
            Decision(
                kind="insight",
                seats=[self.seat],
                prompt="Which deck's top card goes up for auction?",
                rule="4B2",
                choices=[
                    Choice(deck, f"{_top_name(table, deck)} ({deck}){tag}") for deck, tag in prices.items()
                ],
                timeout=self.deck,
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        Research(decision.reply.choice, self.bid).operate(table, self.seat)

    def frozen_wts(self, seat: str) -> int:
        return self.bid if seat == self.seat and self.step == "start" else 0


def _patent_decks(view: View) -> list[str]:
    """Those with a card left. The colonist queues have their own rules of access (4D2)."""
    return [
        deck for deck, cards in view.game.decks.items() if cards and view[Cards][cards[0]].kind != COLONIST
    ]


def _top_name(view: View, deck: str) -> str:
    return view[Cards][view.game.decks[deck][0]].front.name
