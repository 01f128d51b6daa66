"""Accuracy on questions that the search was never tuned on. Do not add their wording to the vocabulary."""

import csv
from pathlib import Path

from rules.reference import BASIC_GAME, load_reference

COLONIZATION = BASIC_GAME | set("KLMNOPQRSTU")
GAMES = [
    BASIC_GAME,
    COLONIZATION,
    COLONIZATION | set("VWX"),
    COLONIZATION | {"Y"},
    COLONIZATION | {"exodus", *(f"4{letter}" for letter in "ABCDEFGHI")},
    BASIC_GAME | {"expansion"},
]


def questions():
    with Path(__file__).with_name("unseen_questions.csv").open(encoding="utf-8", newline="") as file:
        return [(row["question"], row["entries"].split("|")) for row in csv.DictReader(file)]


def smallest_game_with(entry):
    return next(game for game in GAMES if entry.is_within(game))


def rates(game_of):
    """The shares of questions answered first, and in the first three."""
    reference, first, in_three = load_reference(), [], []
    for question, answers in questions():
        found = reference.search(question, game_of(reference.entries[answers[0]]), limit=3)
        right = [entry.id in answers for entry in found]
        first.append(any(right[:1]))
        in_three.append(any(right))
    return sum(first) / len(first), sum(in_three) / len(in_three)


def test_every_label_is_an_entry():
    assert len(questions()) == 200
    assert {answer for _, answers in questions() for answer in answers} <= load_reference().entries.keys()


def test_questions_asked_in_a_game_that_has_the_rule():
    first, in_three = rates(smallest_game_with)
    assert first >= 0.75
    assert in_three >= 0.90


def test_questions_asked_with_no_game():
    first, in_three = rates(lambda _: BASIC_GAME)
    assert first >= 0.75
    assert in_three >= 0.90
