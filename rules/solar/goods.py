"""What changes hands in a deal: whether it may, and handing it over (D3, R68, R126)."""

from msgspec import Struct

from rules.components import LEO, Board, Cards
from rules.components.cards import is_token
from rules.engine import Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.solar import hooks
from rules.solar.sites.claims import Claims, own_claim, spare_cubes, spare_domes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, OUTPOST, ROCKET, Piece, Stacks
from rules.solar.stacks.scrap import check_not_starting_card
from rules.solar.stacks.transfer import check_may_leave, hand_over


class Goods(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One side of a deal. `cargo` is cards in stacks. A site changes hands whole (R126)."""

    wts: int = 0
    hand: tuple[str, ...] = ()
    cargo: tuple[str, ...] = ()
    sites: tuple[str, ...] = ()

    def describe(self, view: View) -> str:
        items = [f"{self.wts} WT"] if self.wts else []
        items += [f"the patent for {view[Cards][card].front.name}" for card in self.hand]
        items += [cargo.face_of(view, cargo.locate(view, card)[1]).name for card in self.cargo]
        return listed(items + [_holding(view, site) for site in self.sites])


def _holding(view: View, site: str) -> str:
    claim = view[Claims].held[site]
    what = "factory and colony" if claim.colony else "factory" if claim.factory else "claim"
    return f"the {what} on {view[Board].label(site)}"


def check_goods(view: View, giver: str, receiver: str, goods: Goods, in_return: Goods) -> None:
    if goods.wts < 0:
        raise Refusal("WTs in a deal cannot be negative.", "D3")
    if goods.hand:
        cargo.check_in_hand(view, giver, goods.hand, "D3")
    if goods.cargo:
        cargo.check_named_once(goods.cargo, "D3")
    for card in goods.hand + goods.cargo:
        if not is_token(card):
            check_not_starting_card(view, card, "traded", "D3")
    for at, pieces in _by_space(view, giver, goods).items():
        if at != LEO and not view[Stacks].at(at, receiver):
            raise Refusal(
                f"{seat_name(receiver)} has no stack at {view[Board].label(at)} to take the cards.", "D3"
            )
        for piece in pieces:
            check_may_leave(view, *cargo.locate(view, piece.card))
        cargo.check_destination(view, receiver, receiving_stack(view, receiver, at), at, pieces)
    if len(set(goods.sites)) < len(goods.sites):
        raise Refusal("A site is named twice.", "D3")
    gained = [own_claim(view, giver, view[Board].site(site), "D3") for site in goods.sites]
    for site in goods.sites:
        hooks.SITE_TRADABLE.check(view, view[Board].site(site))
    lost = [own_claim(view, receiver, view[Board].site(site), "D3") for site in in_return.sites]
    claims = view[Claims]
    for pieces_name, spare, needed in (
        ("claim discs", claims.spare_discs(receiver), len(gained) - len(lost)),
        ("cubes", spare_cubes(view, receiver), sum(c.factory for c in gained) - sum(c.factory for c in lost)),
        (
            "domes",
            spare_domes(view, receiver),
            sum(c.colony for c in gained) - sum(c.colony for c in lost),
        ),
    ):
        if needed > spare:
            raise Refusal(f"{seat_name(receiver)} has too few spare {pieces_name}.", "B6")


def check_limits(view: View, seat: str, given: Goods, received: Goods) -> None:
    """The cards that a seat gives make room for those that it gets, and cannot also pay its WTs."""
    after = cargo.without(view, given.cargo)
    if given.wts > (wts := after.free_wts(seat)):
        pledged = " that are not bid in the auction" * (wts < after.wealth(seat))
        raise Refusal(f"{seat_name(seat)} has only {max(0, wts)} WT{pledged}.", "D3", wts=wts)
    hooks.ACQUIRABLE.check(after, seat, [cargo.locate(view, card)[1] for card in received.cargo])


def _by_space(view: View, giver: str, goods: Goods) -> dict[str, list[Piece]]:
    spaces: dict[str, list[Piece]] = {}
    for card in goods.cargo:
        stack, piece = cargo.locate_own(view, giver, card)
        spaces.setdefault(stack.at, []).append(piece)
    return spaces


def receiving_stack(view: View, receiver: str, at: str) -> str:
    here = [stack.id for stack in view[Stacks].at(at, receiver)]
    if ROCKET in here:
        return ROCKET
    return LEO_STACK if at == LEO else next((stack for stack in here if stack.startswith(OUTPOST)), OUTPOST)


def deliver(table: Table, giver: str, receiver: str, goods: Goods) -> None:
    for card in goods.hand:
        table.game.hands[giver].remove(card)
        table.game.hands[receiver].append(card)
    for at, pieces in _by_space(table, giver, goods).items():
        hand_over(table, [piece.card for piece in pieces], receiver, receiving_stack(table, receiver, at))
    for site in goods.sites:
        table[Claims].held[site].owner = receiver
    table.pay(giver, receiver, goods.wts)
