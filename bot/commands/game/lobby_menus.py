"""The lobby's menus for choosing a game and its modules."""

from bot.games import Match
from bot.ui import Call, Item, Select
from rules.catalogue import MODULES, PRESETS, SHELVES, Preset

_GAMES = {
    "Games for a group": [preset for preset in PRESETS.values() if preset.most_players > 1],
    "Games for one": [preset for preset in PRESETS.values() if preset.least_players == 1],
}
"""The headings that list presets rather than modules."""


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
    contents = {heading: [each.title for each in presets] for heading, presets in _GAMES.items()}
    for heading, options in shelved_options(preset).items():
        contents[heading] = [MODULES[name].title for name in options]
    items = [Item(each, each, ", ".join(titles), opened == each) for each, titles in contents.items()]
    call = lobby_call("heading", match)
    return Select("Change the game or its modules", call, "heading", items, public=True)


def opened_menu(match: Match, heading: str) -> Select:
    if heading in _GAMES:
        items = [
            Item(f"{each.title} ({each.players})", each.name, each.summary, each.name == match.row.preset)
            for each in _GAMES[heading]
        ]
        return Select(heading, lobby_call("preset", match), "preset", items, public=True)
    modules = [MODULES[name] for name in shelved_options(PRESETS[match.row.preset]).get(heading, ())]
    items = [Item(each.title, each.name, each.summary, each.name in match.row.options) for each in modules]
    call = lobby_call("options", match, heading=heading)
    return Select(heading, call, "chosen", items, least=0, most=len(items), public=True)


def lobby_call(control: str, match: Match, **options: object) -> Call:
    return Call(f"lobby-{control}", {"game_id": match.id, **options})
