"""The lobby as a message. Its controls are handled in `lobby`."""

from bot.commands.game.lobby_menus import headings_menu, lobby_call, opened_menu
from bot.games import Match, Status
from bot.games.factions import Faction, crews
from bot.games.preferences import pace_text
from bot.games.seating import clash, sides_of
from bot.posts.wording import DISCS, lines, seat_label
from bot.ui import Button, Call, Item, Reply, Select, escape
from rules.catalogue import MODULES, PRESETS
from rules.engine import seat_name
from rules.solar.ending import YEAR_LIMIT

QUICK_START = "quick-start"
_ROOM = 2000
"""The lobby is edited in place, so it must fit one message."""


def lobby_post(match: Match, *, opened: str | None = None, replace: bool = False) -> Reply:
    """`opened` is the heading whose menu of presets or modules is showing."""
    if match.status is Status.ABANDONED:
        return Reply("Everyone has left, so the lobby is closed. `/game new` opens another.", replace=replace)
    text = _text(match, brief=False)
    if len(text) > _ROOM:
        text = _text(match, brief=True)
    if match.status is not Status.LOBBY:
        return Reply(text, replace=replace)
    return Reply(text, buttons=_buttons(match), selects=_menus(match, opened), replace=replace)


def _text(match: Match, *, brief: bool) -> str:
    """If `brief`, privileges and summaries are left to the menus."""
    preset = PRESETS[match.row.preset]
    text = [f"**Game {match.id}: {preset.title}** · {preset.summary}"]
    for seat in match.seats.values():
        crew = crews(preset.name)[Faction(seat.colour, seat.side)]
        text += [f"{seat_label(match, seat.colour)}: {escape(crew.name)}"]
        text += [f"-# {escape(crew.text)}"] * bool(crew.text and match.kind.has_privileges and not brief)
    text += [f"-# Faction privileges play no part in {match.kind.title}."] * (not match.kind.has_privileges)
    text += [*options_text(match, brief=brief), f"{pace_text(match)} `/game settings` changes this."]
    if match.status is not Status.LOBBY:
        return lines(*text)
    missing = preset.least_players - len(match.seats)
    if missing > 0:
        text.append(f"Needs {missing} more to start: **Join**, or **Add a computer**.")
    elif problem := clash(sides_of(match), preset):
        text.append(f"⚠️ **Not ready:** {escape(str(problem))}")
    return lines(*text)


def options_text(match: Match, *, brief: bool = False) -> list[str]:
    chosen = [MODULES[name] for name in match.row.options]
    text = [f"**{module.title}** is on. {module.summary}" for module in chosen]
    if chosen and brief:
        text = [f"**On:** {', '.join(module.title for module in chosen)}."]
    if limit := match.row.settings.get(YEAR_LIMIT):
        text.append(f"**Year limit:** the game ends after year {limit} at the latest.")
    offered = PRESETS[match.row.preset].options
    if match.status is Status.LOBBY and QUICK_START in offered and QUICK_START not in match.row.options:
        text.append("**Playing by post? Use the Quick Start:** it saves weeks of opening auctions.")
    return text


def faction_item(faction: Faction, preset: str = "basic") -> Item:
    crew = crews(preset)[faction]
    label = f"{DISCS[faction.colour]} {seat_name(faction.colour)}, {faction.side}: {crew.name}"
    return Item(label, f"{faction.colour} {faction.side}", crew.text)


def _buttons(match: Match) -> list[Button]:
    buttons = [
        Button("Join", lobby_call("join", match), style="primary", public=True),
        Button("Add a computer", lobby_call("computer", match), public=True),
    ]
    if len(match.seats) >= PRESETS[match.row.preset].most_players:
        buttons.clear()
    if QUICK_START in PRESETS[match.row.preset].options:
        is_on = QUICK_START in match.row.options
        label = "Use the standard start" if is_on else "Use the Quick Start"
        call = lobby_call("quick-start", match, on=not is_on)
        buttons.append(Button(label, call, style="plain" if is_on else "primary", public=True))
    return [
        *buttons,
        Button("Start", lobby_call("start", match), style="success", public=True),
        Button(
            "Compare factions",
            Call("lobby-factions", {"preset": match.row.preset}),
            public=True,
            new_row=True,
        ),
        Button("Pace and settings", Call("game settings"), public=True),
        Button("Leave", lobby_call("leave", match), public=True),
    ]


def _menus(match: Match, opened: str | None) -> list[Select]:
    computers = [seat.colour for seat in match.seats.values() if seat.computer]
    factions = [
        faction_item(faction, match.row.preset) for faction in crews() if faction.colour not in computers
    ]
    removals = [Item(f"Remove the {colour} computer", colour) for colour in computers]
    menus = [
        Select("Choose your faction", lobby_call("join", match), "faction", factions, public=True),
        headings_menu(match, opened),
        # A message has five rows, so these two take turns in the last.
        opened_menu(match, opened)
        if opened
        else Select("Remove a computer", lobby_call("remove", match), "colour", removals, public=True),
    ]
    return [menu for menu in menus if menu.items]
