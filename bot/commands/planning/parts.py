"""The cards that a design can use, as they are typed or picked."""

import re

from bot.commands.turn import Player, player_of
from bot.commands.turn.naming import card_spellings, find_card, split_names
from bot.ui import Context, Item
from rules.components import Cards
from rules.engine import Refusal, View
from rules.names import Names, plain
from rules.planning import Fitting
from rules.solar.operations.boost import as_boosted
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

_CREW = "crew"
_NOT_CARGO = ("glory", "venture", "bernal")
_END = re.compile(r"^(heavy|light)\s+|\s\(?(heavy|light)\)?$", re.IGNORECASE)


def own_parts(player: Player) -> list[Fitting]:
    """A radiator is listed with each end that it could fly on."""
    view, seat = player.view, player.seat
    parts = [
        end for card in view.game.hands[seat] for end in _ends(view, Fitting.of(as_boosted(view, seat, card)))
    ]
    for _, piece in cargo.in_play(view, seat):
        parts += [end for end in _ends(view, Fitting.of(piece)) if end.heavy <= piece.heavy]
    return [part for part in parts if view[Cards][part.card].kind not in _NOT_CARGO]


def market_parts(view: View) -> list[Fitting]:
    tops = [view[Cards][cards[0]].front for cards in view.game.decks.values() if cards]
    return [end for face in tops for end in _ends(view, Fitting(face.card, face.side))]


def whereabouts(player: Player, part: Fitting) -> str:
    view, kind = player.view, player.view[Cards][part.card].kind
    if part.card in view.game.hands[player.seat]:
        return "in hand"
    if (stack := view[Stacks].holding(part.card)) and stack.owner == player.seat:
        return f"in your {stack.name}"
    return f"on top of the {kind} deck" if part.card in view.game.decks.get(kind, ())[:1] else "not yours"


def part_key(part: Fitting) -> str:
    return f"{part.card} {part.side}{' heavy' * part.heavy}"


def part_from_key(key: str) -> Fitting:
    card, side, *heavy = key.split()
    return Fitting(card, side, bool(heavy))


def part_item(player: Player, part: Fitting, selected: bool) -> Item:
    face = part.face(player.view)
    facts = [*map(str, face.provides)] or [face.kind]
    facts.append(f"mass {cargo.mass_of(player.view, [part.piece(player.seat)])}")
    facts += [f"thruster {face.engine}"] if face.engine else []
    facts += [f"ISRU {face.isru}"] if face.isru is not None else []
    facts += [f"cools {face.cooling}"] if face.cooling else []
    return Item(face.name, part_key(part), ", ".join([*facts, *face.platforms]), selected)


def read_parts(player: Player, typed: str) -> tuple[Fitting, ...]:
    return tuple(_read_part(player, name) for name in split_names(typed))


async def suggest_parts(ctx: Context, typed: str) -> list[str]:
    """Completes the last name of the list: the seat's cards and the market's first, then the decks'."""
    player = await player_of(ctx)
    view, (*named, last) = player.view, (name.strip() for name in typed.split(","))
    near = [*own_parts(player), *market_parts(view)]
    parts = [part for part in near if plain(last) in plain(part.face(view).name)]
    if last:
        faces = [
            face
            for kind in view.game.decks
            for card in view[Cards].of_kind(kind)
            for face in card.faces.values()
        ]
        spelt = Names("card", {Fitting(face.card, face.side): (face.name, *face.aliases) for face in faces})
        parts += [end for part in spelt.suggest(last) for end in _ends(view, part)]
    names = dict.fromkeys(part.face(view).name for part in parts)
    return [", ".join([*named, name]) for name in names if name not in named]


def _read_part(player: Player, typed: str) -> Fitting:
    """The name chooses the side, "heavy" a radiator's end, and "crew" is the seat's own."""
    view = player.view
    near = {part.card: part.side for part in (*market_parts(view), *own_parts(player))}
    crews = [card for card in near if view[Cards][card].kind == _CREW]
    if plain(typed) == _CREW and crews:
        return Fitting(crews[0], near[crews[0]])
    end = _END.search(typed)
    radiators = Names("card", card_spellings(view, (card.id for card in view[Cards].of_kind("radiator"))))
    # Other cards' names may hold those words.
    end = end if end and radiators.matches(_END.sub("", typed)) else None
    name = _END.sub("", typed) if end else typed
    card = view[Cards][find_card(view, name, near)]
    if card.kind in _NOT_CARGO:
        raise Refusal(f"{card.front.name} is a {card.kind} card, so it cannot be part of a rocket.", "E4")
    if card.id not in near and card.kind not in (*view.game.decks, _CREW) and not card.front.contract:
        raise Refusal(f"{card.front.name} is a {card.kind}, and this game has no {card.kind} deck.")
    spelt = Names("side", {side: (face.name, *face.aliases) for side, face in card.faces.items()})
    sides = spelt.matches(name)
    side = sides[0] if len(sides) == 1 else near.get(card.id, card.front.side)
    return Fitting(card.id, side, bool(end and "heavy" in end[0].lower()))


def _ends(view: View, part: Fitting) -> list[Fitting]:
    light = part._replace(heavy=False)
    return [light, light._replace(heavy=True)] if light.face(view).heavy else [light]
