"""No command or autocomplete fails in a game that has no solar system, nor `/ship` in one that has."""

import logging
from contextlib import nullcontext

import pytest

from bot.throttle import Throttle
from bot.ui import File, User
from bot.ui.registry import load_commands, slash_commands
from tests.support.starship_table import CRUISE, RIVAL

LEAVING = (
    "end",
    "orders queue",
    "game abandon",
    "game leave",
    "game finish",
    "game pause",
    "tutorial",
    "privacy",
)
"""These go last, since they change what the others would mean."""

WORDS = {"passenger": "crew", "card": "crew", "professions": "pilot", "decks": "robot", "player": "red"}


@pytest.fixture(autouse=True)
def unthrottled(monkeypatch):
    monkeypatch.setattr(Throttle, "admitting", lambda self, who: nullcontext())


def sample(parameter):
    if parameter.choices:
        return next(iter(parameter.choices))
    if parameter.kind is int:
        return max(1, parameter.option.least or 0)
    return {bool: "no", User: "red", File: __file__}.get(parameter.kind) or WORDS.get(
        parameter.name, "Sirius"
    )


def lines_for(command):
    """With the required options alone, then with all, then each autocomplete."""
    options = list(command.parameters.values())
    for given in dict.fromkeys(
        [tuple(p.name for p in options if p.required), tuple(p.name for p in options)]
    ):
        yield f"/{command.name} " + " ".join(f"{p.name}:{sample(p)}" for p in options if p.name in given)
    yield from (f"?/{command.name} {p.name}:a" for p in options if p.option.suggest)


async def sweep(table, caplog, commands):
    for command in sorted(commands, key=lambda command: command.name.startswith(LEAVING)):
        for line in lines_for(command):
            await table.attempt(f"white: {line}")
            failures = [record.getMessage() for record in caplog.records if record.levelno >= logging.ERROR]
            assert not failures, line


async def test_every_command_answers_during_a_voyage(table, modules, caplog):
    await table.start_from(CRUISE + RIVAL)
    await sweep(table, caplog, slash_commands(load_commands(modules)).values())


async def test_the_commands_of_play_answer_before_a_shared_ships_launch(table, modules, caplog):
    await table.start_from('preset = "generation-ship"\n[seats.white]\n[seats.red]')
    playing = ("ship", "turn", "do", "end", "map", "mat", "market", "site", "score", "orders queue")
    commands = slash_commands(load_commands(modules))
    await sweep(table, caplog, [command for name, command in commands.items() if name.startswith(playing)])


async def test_commands_of_the_solar_game_point_to_the_panel(table):
    await table.start_from(CRUISE)
    for line in ("/income", "/fly to:Ceres", "/plan", "/bid amount:1", "/orders hazards pay:always"):
        refusal = await table.refused(f"white: {line}")
        assert "this channel has Interstellar" in refusal.text and "/ship" in refusal.text


async def test_ship_commands_are_refused_in_the_solar_system(table, modules):
    await table.start_from("[seats.white]\n[seats.red]")
    for name, command in slash_commands(load_commands(modules)).items():
        if name.startswith("ship "):
            assert (
                "belongs to Interstellar" in (await table.refused(f"white: {next(lines_for(command))}")).text
            )
