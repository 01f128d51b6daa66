"""Which Futures a seat pursues, and what they still ask of it.

It chooses those that need least besides the Lab. Each either has a human colonist who travels out in the
Bernal, or cards that the Lab's own factory can make.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from rules.components import Board, Card, Cards, Face, Site
from rules.computer.futures.places import has_landed, lab_ground, lab_site
from rules.computer.missions.supports import Offer, outfits
from rules.engine import PERMIT, Refusal, View
from rules.modules.bernal.promotion import PromoteBernal
from rules.modules.bernal.stations import BERNAL, hull, is_home, is_promoted
from rules.modules.colonist.people import COLONIST, Emancipation, colonist_limit, colonists, is_robot
from rules.modules.colonization.elections import free_votes
from rules.modules.endgame.checklist import open_futures, promoted_futures
from rules.modules.endgame.module import ENDGAME
from rules.modules.endgame.printed.colonists import CULT_LEADER
from rules.solar.operations.produce import can_produce
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack, Stacks

SETI, PROTIUM, VON_NEUMANN = "seti", "protium-fusion", "von-neumann"
_CAMPS = ("Trojan Camp", "Greek Camp")
_TEAM = 2
"""Promoted colonists at the Lab. With the Bernal and a thruster, they make Protium Fusion's four cards."""


@dataclass(frozen=True)
class Agenda:
    """It `keeps` cards that it has, `seeks` others, and needs a factory in each of the `groups` of sites."""

    futures: tuple[str, ...] = ()
    keeps: tuple[str, ...] = ()
    seeks: tuple[str, ...] = ()
    groups: tuple[str, ...] = ()

    @property
    def has_an_epic(self) -> bool:
        return PROTIUM in self.futures or VON_NEUMANN in self.futures

    def __add__(self, other: "Agenda") -> "Agenda":
        return Agenda(
            self.futures + other.futures,
            tuple(dict.fromkeys(self.keeps + other.keeps)),
            tuple(dict.fromkeys(self.seeks + other.seeks)),
            self.groups + other.groups,
        )


def agenda_for(view: View, seat: str) -> Agenda | None:
    """None if the game has no Futures, or none of these is left within the seat's reach."""
    bernal = view[Stacks].get(seat, BERNAL)
    if bernal is None or ENDGAME.name not in view.game.modules:
        return None
    if not is_promoted(view, bernal) and _promotion_is_barred(view, seat):
        return None
    site, claims = lab_site(view, seat), view[Claims]
    hopes = (claims.is_open(s.id) or s.id in claims.of(seat) for s in lab_ground(view, seat))
    if site is None and not (is_home(view, bernal) and any(hopes)):
        return None
    ambitions = _Ambitions(view, seat, bernal, site)
    agenda = ambitions.by_passenger()
    if site is None:
        return agenda
    agenda += ambitions.protium()
    if SETI not in agenda.futures and CULT_LEADER not in agenda.futures:
        agenda += ambitions.von_neumann()
    return agenda + ambitions.power_for(cargo.face_of(view, hull(view, bernal))) if agenda.futures else None


def _promotion_is_barred(view: View, seat: str) -> bool:
    """By some module's rule, which supports alone cannot satisfy."""
    try:
        PERMIT.check(view, seat, PromoteBernal())
    except Refusal:
        return True
    return False


class _Ambitions:
    def __init__(self, view: View, seat: str, bernal: Stack, site: Site | None) -> None:
        self._view, self._seat, self._bernal, self._site = view, seat, bernal, site
        self._landed, self._hand = has_landed(view, seat), view.game.hands[seat]
        self._taken = {card for hand in view.game.hands.values() for card in hand}
        self._taken |= {piece.card for _, piece in cargo.in_play(view)}
        self._open = {future.id: view[Cards][future.card] for future in open_futures(view, seat)}
        self._colonists = view[Cards].of_kind(COLONIST) if COLONIST in view.game.decks else []

    def by_passenger(self) -> Agenda:
        """Failing a colonist with a cheap Future, a scientist, whom Protium Fusion can use."""
        view, humans = self._view, [card for card in self._colonists if card.is_human]
        boarding = is_home(view, self._bernal) and self._has_a_berth()
        promising = {
            self._open[future].id: future for future in (SETI, CULT_LEADER) if self._is_promising(future)
        }
        leaders = [card for card in humans if card.id in promising]
        held = self._held(leaders, from_hand=boarding)
        if not held and not (boarding and self._in_decks(leaders)):
            leaders = [card for card in humans if _is_scientist(card)]
            held = self._held(leaders, from_hand=boarding)
        if not held:
            return Agenda(seeks=self._in_decks(leaders) if boarding else ())
        if (future := promising.get(held[0].id)) is None:
            return Agenda(keeps=(held[0].id,))
        return Agenda((future,), (held[0].id,)) + (self._voters() if future == CULT_LEADER else self._camps())

    def protium(self) -> Agenda:
        thruster = self._makeable(PROTIUM)
        team = self._team([card for card in self._colonists if _is_scientist(card)])
        if thruster is None or team is None:
            return Agenda()
        if not self._held([thruster], from_hand=True):
            return Agenda((PROTIUM,), seeks=self._in_decks([thruster]) * self._landed) + team
        return Agenda((PROTIUM,), (thruster.id,)) + team + self.power_for(_promoted(thruster))

    def von_neumann(self) -> Agenda:
        leader = self._makeable(VON_NEUMANN)
        if leader is None or self._view[Emancipation].by not in (None, self._seat):
            return Agenda()
        team = self._team([leader], robots_only=True)
        return Agenda((VON_NEUMANN,)) + team if team else Agenda()

    def power_for(self, tool: Face) -> Agenda:
        """The supports that run it at the Lab, or one to make there that would complete them."""
        if not self._landed:
            return Agenda()
        view = self._view
        aboard = [cargo.face_of(view, piece) for piece in self._bernal.cards]
        aboard = [face for face in aboard if not face.solar and (face.provides or face.cooling)]

        def runs(*more: Face) -> bool:
            return bool(outfits((tool,), tuple(Offer(face, 0) for face in (*aboard, *more))))

        if not cargo.lacks(view, self._bernal, hull(view, self._bernal)) and (tool.kind == BERNAL or runs()):
            return Agenda()
        supports = [
            card for kind in ("generator", "reactor", "radiator") for card in view[Cards].of_kind(kind)
        ]
        made = [(card, card.faces["black"]) for card in supports if self._is_made_here(card)]
        useful = [card for card, face in made if not face.solar and runs(face.heavy or face)]
        held = [card.id for card in useful if card.id in self._hand]
        return Agenda(keeps=(held[0],)) if held else Agenda(seeks=self._in_decks(useful))

    def _is_promising(self, future: str) -> bool:
        if future not in self._open:
            return False
        if future == SETI:
            return all(self._may_build_in(camp) for camp in _CAMPS)
        if promoted_futures(self._view, self._seat, "election"):
            return leads_the_vote(self._view, self._seat) or bool(self._deciding_voters())
        follows = _promoted(self._open[CULT_LEADER]).loyalty
        return follows == self._seat or follows not in self._view.playing

    def _may_build_in(self, group: str) -> bool:
        claims = self._view[Claims]
        return any(
            claims.is_open(site) or site in claims.of(self._seat) for site in sites_in(self._view, group)
        )

    def _camps(self) -> Agenda:
        built = set(self._view[Claims].factories(self._seat))
        return Agenda(groups=tuple(camp for camp in _CAMPS if built.isdisjoint(sites_in(self._view, camp))))

    def _voters(self) -> Agenda:
        """A loyal colonist votes from anywhere, once the Lab's water has made room for a second human."""
        view, seat = self._view, self._seat
        if not promoted_futures(view, seat, "election") or leads_the_vote(view, seat):
            return Agenda()
        voters = self._deciding_voters()
        held = tuple(card.id for card in voters if card.id in self._hand)
        return Agenda(keeps=held[:1], seeks=() if held else self._in_decks(voters))

    def _deciding_voters(self) -> list[Card]:
        """The colonists still to be had, any of whom would give the seat the most ballots."""
        loyal = [card for card in self._colonists if card.front.loyalty == self._seat and self._has_a_berth()]
        free = [card for card in loyal if card.id in self._hand or card.id not in self._taken]
        return [card for card in free if leads_the_vote(self._view, self._seat, card.front.votes)]

    def _team(self, leaders: list[Card], *, robots_only: bool = False) -> Agenda | None:
        """One of the leaders and one more colonist. None if there are not two to be had."""
        robots = [card for card in self._colonists if not card.is_human and self._is_made_here(card)]
        aboard = (
            [] if robots_only else [c for c in self._colonists if c.is_human and self._bernal.piece(c.id)]
        )
        team: list[Card] = []
        seeks: tuple[str, ...] = ()
        for choices in [leaders] + [self._colonists] * (_TEAM - 1):
            others = [card for card in aboard + robots if card in choices and card not in team]
            if held := self._held(others, from_hand=True):
                team.append(held[0])
            elif wanted := self._in_decks(others):
                seeks += wanted
            else:
                return None
        return Agenda(keeps=tuple(card.id for card in team), seeks=seeks * self._landed)

    def _makeable(self, future: str) -> Card | None:
        """The card that bears this Future, if the Lab's factory makes it and no rival has it in play."""
        card = self._open.get(future)
        if card is None or not self._is_made_here(card):
            return None
        return card if self._bernal.piece(card.id) or not self._view[Stacks].holding(card.id) else None

    def _is_made_here(self, card: Card) -> bool:
        return self._site is not None and can_produce(self._view, self._seat, card, self._site)

    def _has_a_berth(self) -> bool:
        view, seat = self._view, self._seat
        return sum(not is_robot(view, piece) for piece in colonists(view, seat)) < colonist_limit(view, seat)

    def _held(self, cards: list[Card], *, from_hand: bool) -> list[Card]:
        """Those aboard the Bernal come first."""
        aboard = [card for card in cards if self._bernal.piece(card.id)]
        return aboard + [card for card in cards if from_hand and card.id in self._hand]

    def _in_decks(self, cards: Iterable[Card]) -> tuple[str, ...]:
        """Hands are open, so a card that is nowhere to be seen is in its deck or up for auction."""
        return tuple(card.id for card in cards if card.id not in self._taken)


def leads_the_vote(view: View, seat: str, gaining: int = 0) -> bool:
    votes = free_votes(view)
    return all(votes[seat] + gaining > votes[rival] for rival in votes if rival != seat)


def sites_in(view: View, group: str) -> list[str]:
    return [site.id for site in view[Board].sites.values() if site.group == group]


def _promoted(card: Card) -> Face:
    return card.faces["purple"]


def _is_scientist(card: Card) -> bool:
    return "science" in _promoted(card).specialties
