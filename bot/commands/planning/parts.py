"""The cards that a design can use, as they are typed or picked."""

from bot.commands.turn import Player, player_of
from bot.commands.turn.naming import find_card, split_names
from bot.plans.designs import CardSide
from bot.ui import Context, Item
from rules.components import Cards
from rules.engine import Refusal, View
from rules.names import Names, plain
from rules.solar.operations.boost import as_boosted
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece

_CREW = "crew"
_PRIZES = ("glory", "venture")


def own_parts(player: Player) -> list[CardSide]:
    view, seat = player.view, player.seat
    pieces = [as_boosted(view, seat, card) for card in view.game.hands[seat]]
    pieces += [piece for _, piece in cargo.in_play(view, seat)]
    return [(piece.card, piece.side) for piece in pieces]


def market_parts(view: View) -> list[CardSide]:
    return [(cards[0], view[Cards][cards[0]].front.side) for cards in view.game.decks.values() if cards]


def part_name(view: View, part: CardSide) -> str:
    return view[Cards][part[0]].faces[part[1]].name


def part_item(player: Player, part: CardSide, selected: bool) -> Item:
    view = player.view
    face = view[Cards][part[0]].faces[part[1]]
    facts = [face.kind, f"mass {cargo.mass_of(view, [Piece(*part, player.seat)])}"]
    facts += [f"thruster {face.engine}"] if face.engine else []
    facts += [f"ISRU {face.isru}"] if face.isru is not None else []
    return Item(face.name, " ".join(part), ", ".join([*facts, *face.platforms]), selected)


def read_parts(player: Player, typed: str) -> tuple[CardSide, ...]:
    return tuple(_read_part(player, name) for name in split_names(typed))


async def suggest_parts(ctx: Context, typed: str) -> list[str]:
    """Completes the last name of the list: the seat's cards and the market's first, then any."""
    player = await player_of(ctx)
    view, (*named, last) = player.view, (name.strip() for name in typed.split(","))
    near = [*own_parts(player), *market_parts(view)]
    parts = [part for part in near if plain(last) in plain(part_name(view, part))]
    parts += [part for part in view[Cards].face_names.suggest(last) if last and _flies(view, part[0])]
    names = dict.fromkeys(part_name(view, part) for part in parts)
    return [", ".join([*named, name]) for name in names if name not in named]


def _read_part(player: Player, typed: str) -> CardSide:
    """The name chooses the side, and "crew" is the seat's own."""
    view, near = player.view, dict([*market_parts(player.view), *own_parts(player)])
    crews = [card for card in near if view[Cards][card].kind == _CREW]
    if plain(typed) == _CREW and crews:
        return crews[0], near[crews[0]]
    card = view[Cards][find_card(view, typed, near)]
    if not _flies(view, card.id):
        raise Refusal(f"{card.front.name} is a {card.kind}, so it cannot be part of a rocket.", "E4")
    sides = Names("side", {side: (face.name, *face.aliases) for side, face in card.faces.items()}).matches(
        typed
    )
    return card.id, sides[0] if len(sides) == 1 else near.get(card.id, card.front.side)


def _flies(view: View, card: str) -> bool:
    return view[Cards][card].kind not in _PRIZES
