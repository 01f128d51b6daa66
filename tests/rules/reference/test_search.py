import csv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules.reference import BASIC_GAME, MAX_QUERY_LENGTH, QueryTooLongError, load_reference

REFERENCE = load_reference()


def found(query, **options):
    return [entry.id for entry in REFERENCE.search(query, **options)]


def suggested(prefix, **options):
    return [entry.id for entry in REFERENCE.suggest(prefix, **options)]


def tuning_questions():
    with Path(__file__).with_name("tuning_questions.csv").open(encoding="utf-8", newline="") as file:
        return {row["question"]: set(row["entries"].split("|")) for row in csv.DictReader(file)}


def test_the_tuning_questions_meet_the_target():
    questions = tuning_questions()
    assert set().union(*questions.values()) <= REFERENCE.entries.keys()
    answers = [(found(question), right) for question, right in questions.items()]
    assert sum(bool(right & set(ids[:1])) for ids, right in answers) >= 0.75 * len(answers)
    assert sum(bool(right & set(ids[:3])) for ids, right in answers) >= 0.90 * len(answers)


def test_a_question_needs_none_of_the_books_words():
    assert found("ship got slower after I filled it up")[0] == "F2"


@pytest.mark.parametrize(
    ("query", "entry_id"), [("indsutrialize", "H7"), ("who wins a tied acution", "H2"), ("PRÖSPECT", "H6")]
)
def test_typos_are_mended(query, entry_id):
    assert found(query)[0] == entry_id


def test_the_rules_in_play_win_close_calls():
    assert found("how does scoring work")[0] == "J2"
    assert found("how does scoring work", prefer={"Y"})[0] == "Y.7E"
    assert found("slingshot", prefer=BASIC_GAME | {"K"})[0] == "K1"
    assert found("slingshot", prefer={"expansion"})[0] == "8.3A"


def test_naming_a_module_reaches_it_when_it_is_not_in_play():
    assert found("how does scoring work in interstellar")[0] == "Y.7E"


def test_a_word_that_two_books_use_means_the_one_in_play():
    assert found("discard")[0] == "D1.7"


@pytest.mark.parametrize(
    "query",
    [
        "",
        "   ",
        "?!",
        "the",
        "🚀🚀",
        "\x00",
        "asdfghjkl",
        "H66",
        "best pizza topping",
        "what's the weather in Paris tomorrow",
        "@everyone <@&123456789>",
        "'; DROP TABLE documents; --",
    ],
)
def test_no_good_match_gives_nothing(query):
    assert found(query) == []


@pytest.mark.parametrize(
    "query", ["**prospect**", "||prospect||", '"prospect', "prospect*", "^prospect OR ("]
)
def test_markup_and_search_syntax_are_only_text(query):
    assert found(query)[0] == "H6"


def test_a_huge_query_is_refused_with_the_limit():
    assert found("fuel".ljust(MAX_QUERY_LENGTH))
    with pytest.raises(QueryTooLongError, match=f"{MAX_QUERY_LENGTH} characters"):
        REFERENCE.search("fuel".ljust(MAX_QUERY_LENGTH + 1))


def test_results_are_limited():
    assert len(found("fuel", limit=2)) == 2
    assert len(suggested("f")) == 25


@settings(max_examples=100, derandomize=True, deadline=None, database=None)
@given(st.text(max_size=MAX_QUERY_LENGTH))
def test_any_text_gives_distinct_entries(text):
    for ids in (found(text), suggested(text)):
        assert len(ids) == len(set(ids))


def test_threads_get_the_same_answers():
    questions = list(tuning_questions())[:40]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(found, questions)) == [found(question) for question in questions]


def test_autocomplete_opens_with_the_chapters_in_play():
    assert suggested("")[:10] == list("ABCDEFGHIJ")
    assert suggested("", prefer={"Y"})[0] == "Y"


def test_autocomplete_finishes_numbers_titles_and_questions():
    assert suggested("h5")[:5] == ["H5", "H5.1", "H5.2", "H5.3", "H5.4"]
    assert suggested("prosp")[0] == "H6"
    assert suggested("who wins a tie in an auct")[0] == "H2"


def test_autocomplete_reads_only_the_start_of_a_huge_text():
    assert suggested("prospect" + " " * 1_000_000 + "auction")[0] == "H6"
