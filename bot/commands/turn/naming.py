"""Cards, sites, stacks and seats as a player types them, and autocomplete for each."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeVar

from bot.commands.turn.player import Player, player_of
from bot.ui import Context, Item
from bot.ui.options import Suggest
from rules.components import Board, Cards
from rules.components.cards import spellings
from rules.engine import Refusal, View, seat_name
from rules.names import Names
from rules.solar.stacks import cargo
from rules.solar.stacks.model import LEO_STACK, OUTPOST, ROCKET, Stacks, stack_name

T = TypeVar("T")

ALL = "all"
MOST_NAMES = 40


def card_label(view: View, card: str) -> str:
    """The name of the side that is up."""
    in_play = view[Stacks].holding(card)
    return cargo.names_of(view, [cargo.locate(view, card)[1]]) if in_play else cargo.card_name(view, card)


def card_spellings(view: View, cards: Iterable[str]) -> dict[str, list[str]]:
    return {card: [card_label(view, card), *spellings(view[Cards][card])] for card in cards}


def find_card(view: View, typed: str, likely: Iterable[str]) -> str:
    return _preferring(typed, Names("card", card_spellings(view, likely)), view[Cards].names)


def find_cards(view: View, typed: str, likely: Sequence[str]) -> tuple[str, ...]:
    """Names with commas between, or "all" for every likely card."""
    if typed.strip().lower() == ALL:
        return tuple(likely)
    return tuple(find_card(view, name, likely) for name in split_names(typed))


def find_site(view: View, typed: str, likely: Iterable[str]) -> str:
    board = view[Board]
    names = Names("site", {site: (board.label(site), site) for site in likely if site in board.sites})
    return _preferring(typed, names, board.site_names)


def find_stack(player: Player, typed: str, *more: str) -> str:
    """One of the seat's stacks, or of those that it could form."""
    ids = [*more, ROCKET, LEO_STACK, OUTPOST, *(stack.id for stack in player.view[Stacks].of(player.seat))]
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
    return [Item(card_label(view, card), card_label(view, card)) for card in cards]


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
