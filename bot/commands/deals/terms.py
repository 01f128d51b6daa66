"""One side of a deal: what a seat could put into it, as a menu and as typed."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.commands.turn.loading import tradable_cargo
from bot.commands.turn.naming import card_label, card_spellings, find_tokens, split_names, typed_name
from bot.ui import Item
from rules.components import Board
from rules.engine import View, seat_name
from rules.engine.wording import listed
from rules.names import Names
from rules.solar.deals import Goods
from rules.solar.factions import crew_card
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo

_WTS = re.compile(r"(-?\d{1,6})\s*(?:wts?)?", re.IGNORECASE)


def belongings(view: View, seat: str) -> dict[str, list[str]]:
    """Card and site ids with their spellings. Each key begins with the field of `Goods` that it goes in."""
    cards = {"hand": view.game.hands[seat], "cargo": [piece.card for _, piece in cargo.in_play(view, seat)]}
    found = {
        f"{field} {card}": names
        for field, held in cards.items()
        for card, names in card_spellings(view, held).items()
    }
    return found | {f"sites {site}": [view[Board].label(site), site] for site in view[Claims].of(seat)}


def goods_items(view: View, seat: str, chosen: Goods) -> list[Item]:
    """Without the crew, which is never traded."""
    items, loose = [], tradable_cargo(view, seat)
    for key, names in belongings(view, seat).items():
        field, thing = key.split(" ", 1)
        if thing != crew_card(seat) and (field != "cargo" or thing in loose):
            note = {"hand": "Patent in hand, swapped one for one", "cargo": "In space", "sites": "Site"}[
                field
            ]
            items.append(
                Item(
                    names[0] if field == "sites" else typed_name(view, thing),
                    key,
                    note,
                    thing in getattr(chosen, field),
                )
            )
    return items


def goods_of(wts: int, keys: Sequence[str]) -> Goods:
    pairs = [key.split(" ", 1) for key in keys]
    hand, held, sites = (
        tuple(thing for field, thing in pairs if field == wanted) for wanted in ("hand", "cargo", "sites")
    )
    return Goods(wts, hand, held, sites)


def read_goods(view: View, seat: str, typed: str) -> Goods:
    """From a list such as "3 WT, Mirror Steamer, 2 water FFTs, Ceres"."""
    owned = belongings(view, seat)
    names, wts, keys = Names(f"card or site of {seat_name(seat)}'s", owned), 0, []
    for name in split_names(typed):
        if amount := _WTS.fullmatch(name):
            wts += int(amount[1])
        elif tokens := find_tokens(
            view, name, [c for c in tradable_cargo(view, seat) if f"cargo {c}" not in keys]
        ):
            keys += [f"cargo {token}" for token in tokens]
        else:
            keys.append(names.find(name))
    return goods_of(wts, keys)


def describe_goods(view: View, goods: Goods) -> str:
    """By name alone, since a draft may outlive its cards' places and its claims."""
    names = [f"{goods.wts} WT"] if goods.wts else []
    cards = Counter(card_label(view, card) for card in goods.hand + goods.cargo)
    names += [name if copies == 1 else f"{copies} × {name}" for name, copies in cards.items()]
    return listed(names + [view[Board].label(site) for site in goods.sites])
