"""The one list of command modules. Every command and handler that a listed module holds is registered."""

MODULES: list[str] = [
    # One line for each module, such as "bot.commands.game.lobby".
    "bot.commands.game.lobby",
    "bot.commands.game.log",
    "bot.commands.game.settings",
    "bot.commands.game.status",
    "bot.commands.game.undo",
    "bot.commands.turn.panel_commands",
]
