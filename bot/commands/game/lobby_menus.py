"""The lobby's menus for choosing a game and its modules."""

from bot.games import Match
from bot.ui import Call, Item, Select
from rules.catalogue import MODULES, PRESETS, SHELVES, Preset

WHICH_GAME = "Which game"
"""The one heading that lists presets rather than modules."""


def shelved_options(preset: Preset) -> dict[str, list[str]]:
    """The preset's options, by heading."""
    headings: dict[str, list[str]] = {}
    for shelf in SHELVES:
        for module in shelf.options:
            if module.name in preset.options:
                headings.setdefault(shelf.title, []).append(module.name)
    return headings


def headings_menu(match: Match, opened: str | None = None) -> Select:
    preset = PRESETS[match.row.preset]
    items = [Item(WHICH_GAME, WHICH_GAME, f"Now: {preset.title}", opened == WHICH_GAME)]
    for heading, options in shelved_options(preset).items():
        about = ", ".join(MODULES[name].title for name in options)
        items.append(Item(heading, heading, about, opened == heading))
    call = lobby_call("heading", match)
    return Select("Change the game or its modules", call, "heading", items, public=True)


def opened_menu(match: Match, heading: str) -> Select:
    if heading == WHICH_GAME:
        items = [
            Item(f"{each.title} ({each.players})", name, each.summary, name == match.row.preset)
            for name, each in PRESETS.items()
        ]
        return Select(WHICH_GAME, lobby_call("preset", match), "preset", items, public=True)
    modules = [MODULES[name] for name in shelved_options(PRESETS[match.row.preset]).get(heading, ())]
    items = [Item(each.title, each.name, each.summary, each.name in match.row.options) for each in modules]
    call = lobby_call("options", match, heading=heading)
    return Select(heading, call, "chosen", items, least=0, most=len(items), public=True)


def lobby_call(control: str, match: Match, **options: object) -> Call:
    return Call(f"lobby-{control}", {"game_id": match.id, **options})
