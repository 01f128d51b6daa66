import io
import json
import sys

import pytest

from bot.cli import main
from bot.commands import MODULES


@pytest.fixture(autouse=True)
def fresh_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_URL"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def type_in(monkeypatch):
    return lambda lines: monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(lines)))


@pytest.fixture
def sample_commands():
    real, MODULES[:] = MODULES[:], ["tests.support.sample_commands"]
    yield
    MODULES[:] = real


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("run", "discord.com/developers"),
        ("dance", "No such command"),
        ("play --seed many", "--seed"),
        ("play --dice 3,7", "from 1 to 6"),
        ("play --position absent.toml", "No such file"),
    ],
)
def test_a_failure_is_one_plain_line(arguments, cause, capsys):
    assert main(arguments.split()) != 0
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and cause in err


def test_an_unusable_database_is_one_plain_line(monkeypatch, capsys, type_in):
    monkeypatch.setenv("DATABASE_URL", "sqlite+aiosqlite:///no/such/folder/games.db")
    type_in(b"")
    assert main(["play"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert line.startswith("There is no folder no/such/folder")


def test_json_is_a_line_for_each_input(sample_commands, type_in, capsys, tmp_path):
    type_in(b"ann: /land thrust:4\n\n# A comment.\n/land thrust:1\n\xff\n")
    assert main(["play", "--json", "--pictures", "out"]) == 0
    landed, refused, garbled = map(json.loads, capsys.readouterr().out.splitlines())
    assert (landed["ok"], landed["buttons"]) == (True, ["Mine", "Anyone's"])
    assert (tmp_path / landed["pictures"][0]).read_bytes() == b"png"
    assert (refused["ok"], refused["rule"], garbled["ok"]) == (False, "G1", False)
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


def test_text_shows_what_to_type_next(sample_commands, type_in, capsys):
    type_in(b"ann: /shop browse items:1 buttons:1\n")
    assert main(["play"]) == 0
    assert capsys.readouterr().out.splitlines()[1:6] == [
        "(only ann sees this)",
        "Wares",
        "[!1 Buy 0]",
        "[!2=… Pick]",
        "    w0: Ware 0",
    ]


def test_a_public_menu_is_listed_once_and_only_a_file_asked_for_is_saved(type_in, capsys, tmp_path):
    type_in(b"ann: /game new\nbob: /game join\n/game start\n/game leave\n!Concede\n/game export\n")
    assert main(["play"]) == 0
    out = capsys.readouterr().out
    assert (out.count("Choose your faction]"), out.count("red legacy:")) == (2, 1)
    assert "game-1-rolls.json (not saved" in out
    assert [path.name for path in tmp_path.iterdir()] == ["001-game-1-year-1.json"]


def test_a_bad_position_is_one_plain_line(tmp_path, capsys, type_in):
    (tmp_path / "bad.toml").write_text('year = "soon"')
    type_in(b"")
    assert main(["play", "--json", "--position", "bad.toml"]) == 1
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1) and "year" in err


def test_with_no_token_make_run_explains_and_opens_a_game_against_a_computer(type_in, capsys):
    type_in(b"/game status\n")
    assert main(["run", "--or-play"]) == 0
    advice, status = capsys.readouterr().out.split("> /game status")
    assert "discord.com/developers" in advice
    assert "(you)" in status and "(computer)" in status
