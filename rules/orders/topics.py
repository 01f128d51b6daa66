"""The decisions that can take a standing order. A module's new kind of decision needs one line here."""

from collections.abc import Callable
from typing import NamedTuple

from rules.components import Board, Cards, Government
from rules.components.cards import spellings
from rules.engine import Action, Decision, Reply, View, seat_name
from rules.interstellar.ship.passengers import PROFESSIONS
from rules.orders import combat, ventures
from rules.orders.order import Order
from rules.orders.replies import (
    Asked,
    Vocabulary,
    by_rank,
    down_to_limit,
    next_pick,
    opening_at,
    up_to_limit,
    within_ceiling,
)

Words = Callable[[View], Vocabulary]

FAVOURS = {
    "assist": "factory assist",
    "refuel": "factory refuel",
    "powersat": "beamed power",
    "transfer": "cargo transfer",
    "thruster": "use of a passenger's thruster",
    "market": "sale at a Bernal",
    "cycler": "cycler passage",
    "lab": "use of a Lab",
    "implant": "implant at a Bernal",
    "beam": "power for a solar Bernal",
    "robots": "work by unattended robots",
    "control": "orders that touch your passengers on a shared ship",
    "contract": "passing a contract",
    "partner": "partnership in an enterprise",
    "bailout": "bailout from Budget Cuts",
    "broker": "selling isotope for the isobanker",
    "isotopes": "handing over banked isotope",
    "starship": "launching or joining the starship",
}

GRAVE_FAVOURS = ("contract", "isotopes", "starship")
"""Too much is at stake for an order about favours in general to answer these."""


def seats(view: View) -> Vocabulary:
    return {seat: [seat_name(seat)] for seat in view.game.seats}


def decks(view: View) -> Vocabulary:
    return {deck: [deck] for deck in view.game.decks}


def cards(view: View) -> Vocabulary:
    return {card.id: spellings(card) for card in view[Cards].all.values()}


def patents(view: View) -> Vocabulary:
    return {card.id: spellings(card) for card in view[Cards].all.values() if card.deck in view.game.decks}


def spots(view: View) -> Vocabulary:
    return {spot.id: [spot.name] for spot in view[Government].spots.values()}


def sites(view: View) -> Vocabulary:
    return {site.id: [site.name] for site in view[Board].sites.values()}


def _picks(view: View) -> Vocabulary:
    return {**decks(view), "start": ["start"], **patents(view)}


def _fixed(**labels: str) -> Words:
    return lambda view: {choice: [label, choice] for choice, label in labels.items()}


class Topic(NamedTuple):
    """`id` is the decision's kind, unless `marked` names a key of `about` that sets these decisions apart.

    `words` are the choices that an order may rank; `amount` words its number, if it takes one.
    `filters` are the keys of `about` that an order may depend on, the most telling first.
    A topic that can `act` answers nothing: it takes a free action on the seat's own turn.
    """

    id: str
    title: str
    words: Words = _fixed()
    reply: Callable[[Asked, Order], Reply | None] = by_rank
    amount: str | None = None
    filters: tuple[str, ...] = ()
    marked: tuple[str, str] | None = None
    act: Callable[[View, str, Order], Action | None] | None = None


_LOT = ("card", "deck")
_FRONT = ("at", "asker")
_TARGETS, _COOLING = _fixed(**combat.TARGETS), "(up to {} steps of fuel for cooling)"
_LEAVE = {"allow": "allow", "refuse": "refuse"}

TOPICS = {
    topic.id: topic
    for topic in (
        Topic("bid", "Others' auctions", reply=up_to_limit, amount="bid up to {} WT", filters=_LOT),
        Topic("last-word", "Your auctions", reply=up_to_limit, amount="keep it up to {} WT", filters=_LOT),
        Topic("hazard", "Hazards", _fixed(pay="pay", roll="roll", stop="stop short"), filters=("humans",)),
        Topic("steer", "After a loss in flight", _fixed(plan="go on", stop="stop here")),
        Topic("reroll", "A buggy's re-roll", _fixed(reroll="roll again", accept="save it")),
        Topic("withdraw-claim", "The claim to give up for a new one", sites),
        Topic(
            "favour", "Favours", _fixed(**_LEAVE, price="charge"), amount="{} WT", filters=("asker", "favour")
        ),
        Topic("favour-price", "The price of a favour", reply=within_ceiling, amount="pay up to {} WT"),
        Topic("felony", "Felonies", _fixed(allow="allow", refuse="prevent"), filters=("asker",)),
        Topic("deal", "Offers", _fixed(accept="accept", refuse="refuse"), filters=("gift", "asker")),
        Topic("idea", "Quick Start picks", _picks, next_pick),
        Topic(
            "election",
            "Election bids",
            reply=up_to_limit,
            amount="bid {} WT",
            filters=("spot",),
            marked=("bid", "election"),
        ),
        Topic(
            "own-election",
            "Open elections that you hold",
            reply=up_to_limit,
            amount="bid up to {} WT",
            filters=("spot",),
            marked=("last-word", "election"),
        ),
        Topic(
            "contract-bid",
            "Others' contract auctions",
            reply=down_to_limit,
            amount="bid down to {} years",
            filters=("card",),
            marked=("bid", "contract"),
        ),
        Topic(
            "contract-last-word",
            "Your contract auctions",
            reply=down_to_limit,
            amount="keep it down to {} years",
            filters=("card",),
            marked=("last-word", "contract"),
        ),
        Topic(
            "first-turn",
            "The bid for the pre-game's first turn",
            _fixed(**{"pass": "pass"}),
            marked=("bid", "first-turn"),
        ),
        *(
            Topic(
                f"factory-{kind}",
                f"{whose} pre-game factory auctions",
                reply=up_to_limit,
                amount="bid up to {} WT",
                filters=("spectral",),
                marked=(kind, "spectral"),
            )
            for kind, whose in (("bid", "Others'"), ("last-word", "Your"))
        ),
        Topic("symposium", "The decks to turn over at a Symposium", decks),
        Topic("late-fee", "A contract's late fee", _fixed(pay="pay", refuse="pay nothing")),
        Topic("ransom", "A rival contract's demand", _fixed(**{"pay": "pay", "yield": "give way"})),
        Topic("contract-colonist", "The colonist that a contract takes", cards),
        Topic("insight", "The deck to auction after insight", decks),
        Topic("election-tie", "Breaking a tied election", seats),
        Topic("move-politics", "Moving the politics after an election", spots),
        Topic("independence", "A colonist's new colony", _fixed(independent="independent", keep="keep it")),
        Topic("council-disc", "The claim to give up rather than a Council disc", sites),
        Topic("declare-war", "Declaring war", spots),
        Topic(
            "bloc",
            "The bloc to join in a Union War",
            _fixed(loyalist="Loyalist", independence="Independence"),
        ),
        Topic(
            "regime-change",
            "Changing an event with a delegate",
            _fixed(accept="let it stand", authority="Regime Change", unity="Sol Unification"),
        ),
        Topic("intercept", "Interceptions", _fixed(**combat.INTERCEPTIONS), combat.intercept, filters=_FRONT),
        Topic("raygun", "Rayguns", _TARGETS, combat.pick_target, _COOLING, _FRONT),
        Topic("missile", "Missiles", _TARGETS, combat.pick_target, _COOLING, _FRONT),
        Topic("buggy", "Buggies", _TARGETS, combat.pick_target, _COOLING, _FRONT),
        Topic("chase", "Buggy chases", _fixed(hold="no fuel"), combat.sprint, "up to {} steps", _FRONT),
        Topic("venture", "Ventures", _fixed(buy="buy when able"), act=ventures.buy),
        Topic("lose-card", "The card to lose to an event", cards),
        Topic("discard-card", "The card to discard to Budget Cuts", cards),
        Topic("anti-trust", "The card to give up to anti-trust", cards),
        Topic("recruit", "The colonist to auction", cards),
        Topic("opening-bid", "The colonist that you auction", reply=opening_at, amount="open at {} WT"),
        Topic("deck-search", "The card to auction from a searched deck", patents),
        Topic("queue", "The queue for a free colonist", decks),
        Topic("keep-robot", "The robot to keep from the queue", cards),
        Topic("wunderkind", "The colonist that a child becomes", cards),
        Topic("terawatt-trial", "The hazard of promoting a GW thruster", _fixed(pay="pay", roll="roll")),
        Topic("first-player", "The first player of a new cycle", seats),
        Topic("into-the-vats", "The passenger to put in the vats when berths run short", cards),
        Topic("war-victim", "The passenger to lose in a war aboard", cards),
        Topic("colonist-draft", "The colonist to keep, of those drawn aboard", cards),
        Topic(
            "first-profession", "A child's first profession", _fixed(**{each: each for each in PROFESSIONS})
        ),
        Topic("succession", "The cube that succeeds a lost freighter", sites),
    )
}


def topic_of(decision: Decision) -> Topic | None:
    for topic in TOPICS.values():
        if topic.marked and topic.marked[0] == decision.kind and topic.marked[1] in decision.about:
            return topic
    return TOPICS.get(decision.kind)
