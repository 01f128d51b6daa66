"""Enterprises that change work on the ground: prospecting, refuelling, producing and hauling."""

from collections.abc import Iterator
from typing import ClassVar, Self

from rules.components import Board, Cards, Site
from rules.components import contract_effects as effects
from rules.engine import Action, Consent, Modifier, Refusal, Table, View, seat_name
from rules.modules.bernal.stations import dirtsides, stations
from rules.modules.colonization.hooks import Operator
from rules.modules.colonization.operators import Roster, cheapest
from rules.modules.contracts.abilities.flight import is_hazard_called
from rules.modules.contracts.ledger import Business, abilities, check_unused
from rules.modules.freighter.fleet import CUBE
from rules.solar import hooks
from rules.solar.hooks import Fuel, Tap
from rules.solar.operations.operation import Operation
from rules.solar.operations.refuel import FACTORY_TANKS, Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import fuelled_craft
from rules.solar.stacks.model import OUTPOST, Piece, Stack, Stacks, stack_name
from rules.solar.stacks.scrap import check_not_starting_card
from rules.solar.stacks.transfer import check_may_leave, check_room_for_humans, hand_over

_TRANSPORT = "transport"


def lift_the_treaty(view: View, busted: bool, seat: str, site: Site) -> bool:
    return busted and not (site.body == "Luna" and abilities(view, seat, effects.LunaOpen))


def share_luna(view: View, waived: bool, seat: str, action: Action, consent: Consent) -> bool:
    if waived or consent.favour != "refuel" or not isinstance(action, Refuel):
        return waived
    on_luna = all(site.body == "Luna" for site in action.tap(view, seat).sites)
    return on_luna and bool(abilities(view, seat, effects.LunaFactories))


def better_isru(view: View, stack: Stack, piece: Piece, prospecting: bool) -> Iterator[Modifier]:
    board = view[Board]
    if (
        abilities(view, piece.owner, effects.BetterRobonauts)
        and cargo.face_of(view, piece).kind == "robonaut"
    ):
        yield Modifier(-1, "enterprise")
    for effect in abilities(view, piece.owner, effects.Prospectors) if prospecting else ():
        near = [board.sites[at] for at in (stack.at, *board.adjacent(stack.at)) if at in board.sites]
        if near and near[0].body == effect.body:
            yield Modifier(-1, f"enterprise on {effect.body}")


def _trawler(seat: str) -> Operator:
    return Operator(f"trawler-{seat}", "")


def trawler(view: View, seat: str, action: Action) -> Iterator[Operator]:
    if isinstance(action, Refuel) and action.method == "scoop" and abilities(view, seat, effects.FreeScoop):
        yield _trawler(seat)


def trawler_is_free(view: View, may_operate: bool, seat: str) -> bool:
    if may_operate or not abilities(view, seat, effects.FreeScoop):
        return may_operate
    poised = any(view[Board].spaces[craft.at].hazard == "aerobrake" for craft in fuelled_craft(view, seat))
    return poised and cheapest([*view[Roster].shifts, [_trawler(seat)]]) is not None


class Transport(Action, tag="transport", frozen=True):
    """Send cards to the stack `to`, which is `at` the other end of a buggy road or a dirtside's link."""

    cards: tuple[str, ...]
    at: str
    to: str = OUTPOST

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for source in view[Stacks].of(seat) if abilities(view, seat, effects.Transport) else ():
            cards = tuple(piece.card for piece in source.cards if piece.owner == seat)
            for at in transport_links(view, seat, source.at):
                for to in [stack.id for stack in view[Stacks].at(at, seat)] or [OUTPOST]:
                    yield from (cls(load, at, to) for load in dict.fromkeys([cards, *zip(cards)]))

    def check(self, view: View, seat: str) -> None:
        if not abilities(view, seat, effects.Transport):
            raise Refusal("None of your enterprises has the transport ability.", "4B2")
        check_unused(view, _TRANSPORT, "4B2")
        cargo.check_named_once(self.cards, "4B2")
        found, board = [cargo.locate_own(view, seat, card) for card in self.cards], view[Board]
        board.space(self.at)
        for stack, piece in found:
            if stack.owner != seat or stack.at != found[0][0].at:
                raise Refusal("The cards must all be in your stacks in one space.", "4B2")
            if self.at not in transport_links(view, seat, stack.at):
                ends = f"{board.label(stack.at)} and {board.label(self.at)}"
                raise Refusal(f"{ends} share no buggy road, and are not a dirtside and its Bernal.", "4B2")
            check_may_leave(view, stack, piece)
        pieces = [piece for _, piece in found]
        cargo.check_destination(view, seat, self.to, self.at, pieces)
        check_room_for_humans(view, seat, self.to, pieces)

    def describe(self, view: View, seat: str) -> str:
        return f"Transport {self._names(view)} to {view[Board].label(self.at)} ({stack_name(self.to)})"

    def perform(self, table: Table, seat: str) -> None:
        table[Business].used.append(_TRANSPORT)
        text = f"{seat_name(seat)} transports {self._names(table)} to {table[Board].label(self.at)}."
        table.announce("transported", seat, text, cards=list(self.cards), at=self.at)
        hand_over(table, self.cards, seat, self.to, self.at)

    def _names(self, view: View) -> str:
        return cargo.names_of(view, [cargo.locate(view, card)[1] for card in self.cards])


def transport_links(view: View, seat: str, at: str) -> list[str]:
    site = view[Board].sites.get(at)
    pairs = [(station.at, near.id) for station in stations(view, seat) for near in dirtsides(view, station)]
    lifts = [end for pair in pairs if at in pair for end in pair if end != at]
    return list(dict.fromkeys([*(site.roads if site else ()), *lifts]))


def ring_factories(view: View, seat: str) -> list[str]:
    """The ring hazards where the seat's mobile factories are at work."""
    if not abilities(view, seat, effects.RingFactories):
        return []
    cubes = [stack.at for stack in view[Stacks].of(seat) if stack.kind == CUBE]
    return [at for at in cubes if is_hazard_called(view[Board].spaces[at], "ring")]


def _check_ring(view: View, seat: str, at: str) -> None:
    if at not in ring_factories(view, seat):
        text = "That needs Ring Industrialization, and a mobile factory of yours on a ring hazard there."
        raise Refusal(text, "4B2")


class RingRefuel(Refuel, tag="ring-refuel", frozen=True):
    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        rings = ring_factories(view, seat)
        return (cls("factory", craft=craft.id) for craft in fuelled_craft(view, seat) if craft.at in rings)

    def tap(self, view: View, seat: str) -> Tap:
        return Tap(self.method, self.grade, ())

    def output(self, view: View, seat: str) -> Fuel:
        _check_ring(view, seat, self.receiver(view, seat).at)
        if (self.method, self.grade, self.hijack) != ("factory", "water", False):
            raise Refusal("A ring factory gives only water, and only as a factory.", "4B2")
        return Fuel(FACTORY_TANKS, f"{FACTORY_TANKS} from the ring factory")

    def consents(self, view: View, seat: str) -> list[Consent]:
        return []


class RingProduce(Operation, tag="ring-produce", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("engineering",)

    card: str
    at: str
    to: str = OUTPOST

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for at in ring_factories(view, seat):
            targets = dict.fromkeys([*(stack.id for stack in view[Stacks].at(at, seat)), OUTPOST])
            yield from (cls(card, at, to) for card in view.game.hands[seat] for to in targets)

    def check_operation(self, view: View, seat: str) -> None:
        _check_ring(view, seat, self.at)
        cargo.check_in_hand(view, seat, [self.card], "H8")
        check_not_starting_card(view, self.card, "produced", "H8")
        card = view[Cards][self.card]
        if card.letter != "C" or "black" not in card.faces or card.kind == "freighter":
            raise Refusal(f"A ring factory makes the black sides of C cards, not {card.front.name}.", "H8")
        hooks.ACQUIRABLE.check(view, seat, [self._piece(seat)])
        cargo.check_destination(view, seat, self.to, self.at, [self._piece(seat)])

    def describe(self, view: View, seat: str) -> str:
        name = cargo.face_of(view, self._piece(seat)).name
        return f"Produce {name} at {view[Board].label(self.at)}, into {stack_name(self.to)}"

    def operate(self, table: Table, seat: str) -> None:
        table.game.hands[seat].remove(self.card)
        stack = cargo.add_cards(table, seat, self.to, self.at, [piece := self._piece(seat)])
        made = f"{cargo.face_of(table, piece).name} at {table[Board].label(self.at)}"
        text = f"{seat_name(seat)} produces {made}, into {stack.title}."
        table.announce("produced", seat, text, card=self.card, at=self.at)

    def _piece(self, seat: str) -> Piece:
        return Piece(self.card, "black", seat)
