"""`doctor`, `backup` and `restore`, as a host types them."""

import io
import json
import sqlite3
import sys
from contextlib import closing

import pytest
from filelock import FileLock

from bot.cli import main

TWO_GAMES = b"".join(
    f"ann#{room}: /game new\nbob#{room}: /game join\nann#{room}: /game start\n".encode() for room in "ab"
)


@pytest.fixture(autouse=True)
def fresh_machine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DISCORD_TOKEN", "never.in.output")
    monkeypatch.setenv("DATABASE_URL", "sqlite:///games.db")


@pytest.fixture
def two_games(monkeypatch, capsys):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(TWO_GAMES)))
    assert main(["play"]) == 0
    capsys.readouterr()


def test_the_doctor_names_a_damaged_game_and_a_backup_cures_it(two_games, monkeypatch, capsys):
    assert main(["backup", "monday.db"]) == 0
    with closing(sqlite3.connect("games.db")) as database, database:
        database.execute("UPDATE games SET state = x'00' WHERE id = 2")
    assert main(["doctor"]) == 1
    out, err = capsys.readouterr()
    assert "Game 2 cannot be loaded" in out and "1 of 2 load" in out and "never.in.output" not in out
    assert err == "Needs attention: game 2, games.\n"

    monkeypatch.setenv("DATABASE_URL", "sqlite:///cured.db")
    assert main(["restore", "monday.db"]) == 0
    assert "Restored 2 games" in capsys.readouterr().out
    assert main(["doctor", "--json"]) == 0
    assert {"verdict": "ok", "subject": "games", "text": "2 of 2 load."} in json.loads(
        capsys.readouterr().out
    )


def test_the_doctor_goes_on_past_a_row_that_makes_no_sense(two_games, capsys):
    with closing(sqlite3.connect("games.db")) as database, database:
        database.execute("UPDATE games SET status = 'ODD' WHERE id = 1")
    assert main(["doctor"]) == 1
    assert "1 of 2 load" in capsys.readouterr().out


def test_a_damaged_backup_is_blamed_and_no_database_is_begun(two_games, tmp_path, monkeypatch, capsys):
    assert (tmp_path / "games.db").stat().st_mode & 0o077 == 0
    assert main(["backup", "monday.db"]) == 0
    (tmp_path / "monday.db").write_bytes((tmp_path / "monday.db").read_bytes()[:-4096] + b"\xff" * 4096)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///new.db")
    assert main(["restore", "monday.db"]) == 1
    assert "backup monday.db" in capsys.readouterr().err and not (tmp_path / "new.db").exists()


def test_a_second_bot_is_refused_before_it_touches_the_tables(tmp_path, capsys):
    with FileLock("games.db-lock"):
        assert main(["run"]) == 1
    assert "already running" in capsys.readouterr().err and not (tmp_path / "games.db").exists()


def test_with_no_database_yet_none_is_created(tmp_path, capsys):
    assert (main(["doctor"]), main(["backup", "monday.db"])) == (0, 1)
    out, err = capsys.readouterr()
    assert "creates its tables" in out and "nothing to back up" in err
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("setting", "value", "cause"),
    [
        ("SHARD_IDS", "0, 1", "numbered 0 to 0"),
        ("SHARD_IDS", "first", "SHARD_IDS is not usable"),
        ("LOG_LEVEL", "loud", "LOG_LEVEL is not usable"),
        ("DATABASE_URL", "sqlite:///no/such/folder/games.db", "no folder"),
        ("DATABASE_URL", "mysql://ann:hunter2@localhost/games", "only sqlite and postgresql"),
        ("DATABASE_URL", "sqlite://", "nothing would be kept"),
        ("DATABASE_URL", "postgresql://ann:my@hunter2@127.0.0.1/games", "as %40"),
        (
            "DATABASE_URL",
            "postgresql://ann:hunter2@127.0.0.1/games?channel_binding=require",
            "channel_binding",
        ),
    ],
)
def test_the_doctor_names_a_bad_setting(monkeypatch, capsys, setting, value, cause):
    monkeypatch.setenv(setting, value)
    assert main(["doctor"]) == 1
    said = "".join(capsys.readouterr())
    assert cause in said and "hunter2" not in said
