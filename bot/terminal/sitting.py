"""One sitting at the terminal table: lines from standard input, until it ends."""

import asyncio
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

from bot.app import App
from bot.terminal.lines import HOW_TO_TYPE
from bot.terminal.printing import Printer
from bot.terminal.table import Exchange, Table
from rules.engine import Refusal


def sit(
    app: App,
    *,
    position: str | None,
    computers: int,
    managers: Sequence[str],
    pictures: Path | None,
    as_json: bool,
) -> None:
    """Input is read between runs of the event loop, so that Ctrl-C at the prompt simply works."""
    table = Table(app, managers)
    printer = Printer(table, pictures)
    at_keyboard = sys.stdin.isatty() and not as_json

    def show(exchange: Exchange) -> None:
        print(printer.as_json(exchange) if as_json else f"{printer.as_text(exchange)}\n", flush=True)

    with asyncio.Runner() as runner:
        try:
            runner.run(app.start())
            opening = runner.run(_open(table, position, computers))
            if at_keyboard:
                with suppress(ImportError):
                    import_module("readline")  # Gives the prompt its history and editing keys.
                print(f"Type commands as you would on Discord. Ctrl-D leaves.\n{HOW_TO_TYPE}\n")
            if opening.messages and not as_json:
                show(opening)
            with suppress(EOFError):
                while True:
                    line = input(f"{table.speaker}> " if at_keyboard else "").strip()
                    if line and not line.startswith("#"):
                        if not (at_keyboard or as_json):
                            print(f"> {line}")
                        show(runner.run(table.say(line)))
        finally:
            runner.run(app.stop())


async def _open(table: Table, position: str | None, computers: int) -> Exchange:
    """A stored game that is still going carries on, rather than a new one against computers."""
    if position is not None:
        await table.open_position(position)
    stored = await table.app.games.find(table.channel_id)
    for seat in stored.seats.values() if stored else ():
        if seat.name:
            table.user(seat.name)
    if computers and not (stored and stored.status.is_live):
        for line in ["/game new", *["/game add-computer"] * computers, "/game start"]:
            exchange = await table.say(line)
            if not exchange.ok:
                raise Refusal(exchange.text)
        return exchange
    return await table.catch_up()
