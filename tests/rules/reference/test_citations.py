import pytest

from rules.reference import load_reference

REFERENCE = load_reference()


def test_every_id_finds_itself():
    for entry in REFERENCE.entries.values():
        assert REFERENCE.lookup(entry.id) is entry
        assert REFERENCE.lookup(entry.id.lower()) is entry
        assert REFERENCE.search(entry.id)[0] is entry
        assert REFERENCE.suggest(entry.id)[0] is entry


@pytest.mark.parametrize(
    ("typed", "entry_id"),
    [
        ("h6", "H6"),
        (" H 6. ", "H6"),
        ("§H6", "H6"),
        ("rule h6", "H6"),
        ("`H6`", "H6"),
        ("D1.5", "D1.5"),
        ("d15", "D1.5"),
        ("d1.10", "D1.10"),
        ("y4", "Y.4"),
        ("y4a", "Y.4A"),
        ("4b5", "4B5"),
        ("4B3g", "4B3"),
        ("4B3(g)", "4B3"),
        ("V0b", "V0"),
        ("M4.4", "M4"),
        ("section 8.3c", "8.3C"),
        ("open cycle cooling", "Open-Cycle Cooling"),
        ("Epic Hazard Op.", "Epic Hazard Op"),
    ],
)
def test_a_citation_is_found_however_it_is_typed(typed, entry_id):
    assert REFERENCE.lookup(typed).id == entry_id
    assert REFERENCE.search(typed)[0].id == entry_id


@pytest.mark.parametrize("typed", ["", "H66", "Z1", "4Z", "r175", "r0", "prospcet", "H6 " * 500])
def test_lookup_never_guesses(typed):
    assert REFERENCE.lookup(typed) is None


def test_every_ruling_number_finds_an_entry_that_states_it():
    for number in range(1, 175):
        assert number in REFERENCE.lookup(f"ruling {number}").rulings
    assert 57 in REFERENCE.lookup("r57").rulings


def test_r3_is_a_section_first_and_a_ruling_second():
    section, *others = REFERENCE.search("r3")
    assert section.id == "R3"
    assert "H2" in [entry.id for entry in others]


def test_a_section_named_in_a_question_comes_first():
    assert REFERENCE.search("what does g3 say about fuel")[0].id == "G3"


def test_a_mass_in_a_question_is_not_a_section():
    assert REFERENCE.search("what weight class is wet mass 8.5")[0].book != "expansion"
