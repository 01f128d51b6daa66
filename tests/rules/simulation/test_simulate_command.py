import json
from pathlib import Path

import pytest

from bot.cli import main

BELT = str(Path(__file__).parent / "positions" / "belt.toml")


def test_json_is_a_line_for_each_game_and_progress_goes_to_standard_error(capsys):
    arguments = "simulate --preset basic --players 2 --games 2 --seed 7 --policy random --max-years 3 --json"
    assert main(arguments.split()) == 0
    out, err = capsys.readouterr()
    games = [json.loads(line) for line in out.splitlines()]
    assert [(game["seed"], game["finished"], game["years"]) for game in games] == [
        (7, False, 3),
        (8, False, 3),
    ]
    assert all(game["actions"]["end-turn"] == 6 and len(game["scores"]) == 2 for game in games)
    assert "0/2" in err


def test_the_text_report_marks_random_seats_and_counts_actions(capsys):
    assert (
        main(["simulate", "--position", BELT, "--random-seats", "4", "--max-years", "1", "--no-checks"]) == 0
    )
    out = capsys.readouterr().out
    assert out.count("(random)") == 4
    assert "0 of 1 games finished." in out and "end-turn 5" in out


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--preset", "chess"], 'no preset called "chess"'),
        (["--option", "slow"], 'no option "slow"'),
        (["--players", "1"], "takes 2 to 5 players"),
        (["--players", "6"], "6 cannot play"),
        (["--games", "0"], "--games"),
        (["--random-seats", "4"], "4 cannot be random"),
        (["--random-seats", "1", "--policy", "random"], "leave out --policy"),
        (["--position", "nowhere.toml"], "Cannot read the position"),
        (["--position", BELT, "--players", "2"], "names its own"),
        (["--position", BELT, "--mix"], "names its own"),
    ],
)
def test_bad_arguments_get_one_plain_line(capsys, arguments, cause):
    assert main(["simulate", *arguments]) != 0
    out, err = capsys.readouterr()
    assert not out and cause in err and len(err.splitlines()) == 1
