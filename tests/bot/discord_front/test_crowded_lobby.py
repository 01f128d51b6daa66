"""The lobby is edited in place, so it has one message and one page of controls."""

from bot.commands.game.lobby_menus import headings_menu
from bot.commands.game.lobby_post import lobby_post
from bot.discord_front.components import build_view
from bot.discord_front.fitting import LONGEST_MESSAGE
from bot.games.factions import crews
from bot.games.match import Match, Seat
from bot.storage.tables.games import GameRow
from bot.ui.tickets import TicketIssuer
from rules.catalogue import PRESETS


def test_every_preset_fits_with_a_full_table_and_every_option_on():
    for preset in PRESETS.values():
        wordiest = sorted(crews(preset.name).items(), key=lambda each: len(each[1].text))
        sides = list({faction.colour: faction.side for faction, _ in wordiest}.items())[: preset.most_players]
        seats = {colour: Seat(colour, side, False, 1, 1, "n" * 32) for colour, side in sides}
        match = Match(GameRow(id=10**6, preset=preset.name, options=list(preset.options)), seats, None)
        for heading in headings_menu(match).items:
            post = lobby_post(match, opened=heading.value)
            assert len(post.text) <= LONGEST_MESSAGE, preset.name
            view = build_view(post, TicketIssuer({}, None))
            labels = [getattr(item, "label", "") for item in view.children]
            assert "Previous" not in labels, (preset.name, heading.value)
