"""Cards, sites, stacks and seats as a player types them, and autocomplete for each."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Annotated, TypeVar

from bot.commands.turn.player import Player, player_of
from bot.ui import Context, Item, Option
from bot.ui.options import Suggest
from rules.components import Board, Cards
from rules.components.cards import is_token, spellings
from rules.engine import Refusal, View, seat_name
from rules.engine.wording import sentence
from rules.names import Names
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, OUTPOST, Stacks, stack_name

T = TypeVar("T")

ALL = "all"
MOST_NAMES = 40
_COUNTED = re.compile(r"(\d{1,6})\s*[x×]?\s+(.+)", re.IGNORECASE)


def card_label(view: View, card: str) -> str:
    """The name of the side that is up."""
    in_play = view[Stacks].holding(card)
    return cargo.names_of(view, [cargo.locate(view, card)[1]]) if in_play else cargo.card_name(view, card)


def card_spellings(view: View, cards: Iterable[str]) -> dict[str, list[str]]:
    return {card: [card_label(view, card), *spellings(view[Cards][card])] for card in cards}


def find_card(view: View, typed: str, likely: Iterable[str]) -> str:
    return _preferring(typed, Names("card", card_spellings(view, likely)), view[Cards].names)


def find_cards(view: View, typed: str, likely: Sequence[str]) -> tuple[str, ...]:
    """Names with commas between, or "all" for every likely card. Tokens may be counted: "2 water FFTs"."""
    if typed.strip().lower() == ALL:
        return tuple(likely)
    found: list[str] = []
    for name in split_names(typed):
        left = [card for card in likely if card not in found]
        found += find_tokens(view, name, left) or [find_card(view, name, likely)]
    return tuple(found)


def find_tokens(view: View, typed: str, likely: Sequence[str]) -> list[str]:
    """Empty if the name is not a token's. Tokens that are alike differ only in their stack."""
    counted = _COUNTED.fullmatch(typed)
    wanted, name = (int(counted[1]), counted[2]) if counted else (1, typed)
    piles: dict[str, list[str]] = {}
    for card in likely:
        piles.setdefault(typed_name(view, card), []).append(card)
    plural = {pile: [pile, pile.replace(" (", "s (")] for pile in piles}
    names = Names("pile", plural)
    meant = names.matches(name)
    if not meant or not all(is_token(piles[pile][0]) for pile in meant):
        return []
    pile = names.find(name)
    if not 1 <= wanted <= len(piles[pile]):
        raise Refusal(f"You can name from 1 to {len(piles[pile])} of {pile}.")
    return piles[pile][:wanted]


def typed_name(view: View, card: str) -> str:
    """A name that tells this card from all those that are not just like it."""
    stack = view[Stacks].holding(card) if is_token(card) else None
    return card_label(view, card) + (f" ({stack.name})" if stack else "")


def find_site(view: View, typed: str, likely: Iterable[str]) -> str:
    board = view[Board]
    names = Names("site", {site: (board.label(site), site) for site in likely if site in board.sites})
    return _preferring(typed, names, board.site_names)


def find_stack(player: Player, typed: str, *more: str) -> str:
    """One of the seat's stacks, or of those that it could form."""
    own = [stack.id for stack in player.view[Stacks].of(player.seat)]
    ids = [*more, *cargo.rockets(player.view), LEO_STACK, OUTPOST, *own]
    return Names("stack", {each: (stack_label(each), each) for each in ids}).find(typed)


def stack_label(stack_id: str) -> str:
    return "new outpost" if stack_id == OUTPOST else stack_name(stack_id)


def find_seat(player: Player, typed: str) -> str:
    """By colour, or by the name of whoever holds it."""
    seats = player.match.seats
    names = {seat: filter(None, (seat_name(seat), seats[seat].name)) for seat in player.view.game.seats}
    return Names("player", names).find(typed)


def split_names(typed: str) -> list[str]:
    names = [name.strip() for name in typed.split(",") if name.strip()]
    if len(names) > MOST_NAMES:
        raise Refusal(f"That list is too long: the limit is {MOST_NAMES} names.")
    return names


def suggesting(items_for: Callable[[Player], Iterable[Item]]) -> Suggest:
    """Autocomplete from whatever a seat's view offers."""

    async def suggest(ctx: Context, typed: str) -> list[Item]:
        return best_items(items_for(await player_of(ctx)), typed)

    return suggest


def suggesting_several(items_for: Callable[[Player], Iterable[Item]]) -> Suggest:
    """As `suggesting`, but completing the last name of a list."""

    async def suggest(ctx: Context, typed: str) -> list[Item]:
        *named, last = (name.strip() for name in typed.split(","))
        left = [item for item in items_for(await player_of(ctx)) if item.value not in named]
        # A suggestion that is picked and then added to arrives as its label, so that is all it shows.
        lists = [", ".join([*named, item.value]) for item in best_items(left, last)]
        return [Item(names, names) for names in lists]

    return suggest


def best_items(items: Iterable[Item], typed: str) -> list[Item]:
    by_value = {item.value: item for item in items}
    names: Mapping[str, list[str]] = {value: [item.label, value] for value, item in by_value.items()}
    return [by_value[value] for value in Names("choice", names).suggest(typed)]


def card_items(view: View, cards: Iterable[str]) -> list[Item]:
    piles = Counter(typed_name(view, card) for card in cards)
    names = [f"{n} × {name}" if n > 1 else name for name, most in piles.items() for n in sorted({1, most})]
    return [Item(name, name) for name in names]


def cards_in_space(player: Player, *kinds: str) -> list[str]:
    """The seat's own, of these kinds or of any."""
    cards = [piece.card for _, piece in cargo.in_play(player.view, player.seat)]
    return [card for card in cards if not kinds or player.view[Cards][card].kind in kinds]


def support_cards(player: Player) -> list[str]:
    faces = {p.card: cargo.face_of(player.view, p) for _, p in cargo.in_play(player.view, player.seat)}
    return [card for card, face in faces.items() if face.provides or face.cooling]


def find_supports(player: Player, typed: str | None) -> tuple[str, ...] | None:
    return find_cards(player.view, typed, support_cards(player)) if typed else None


def stack_items(player: Player) -> list[Item]:
    board, stacks = player.view[Board], player.view[Stacks].of(player.seat)
    return [Item(f"{sentence(each.name)} at {board.label(each.at)}", each.id) for each in stacks]


def site_items(view: View, sites: Iterable[str]) -> list[Item]:
    return [Item(view[Board].label(site), view[Board].label(site)) for site in sites]


def rivals(player: Player) -> list[Item]:
    others = [player.match.seats[seat] for seat in player.view.playing if seat != player.seat]
    return [Item(f"{seat_name(seat.colour)} ({seat.name or 'computer'})", seat.colour) for seat in others]


def _preferring(typed: str, likely: Names[T], everything: Names[T]) -> T:
    """A name that better fits something else means that, so that the rules can say why it will not do."""
    near, anywhere = likely.matches(typed), everything.matches(typed)
    is_likely = near and (not anywhere or set(near) & set(anywhere))
    return (likely if is_likely else everything).find(typed)


Supports = Annotated[
    str | None,
    Option(
        "Use only these supports; the best are chosen if left out",
        suggest=suggesting_several(lambda player: card_items(player.view, support_cards(player))),
    ),
]
