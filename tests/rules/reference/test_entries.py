import re
from pathlib import Path

import pytest

import rules.reference
from rules.reference import Reference, load_reference
from rules.reference.entries import parse_entries, read_entries, read_lists

FOLDER = Path(rules.reference.__file__).parent
ENTRIES = load_reference().entries

SAMPLE = """# H. Operations

Not part of any entry.

## H6 · Prospect

Roll a die.

**Ruling R48.** Crews may prospect.

**Command:** `/prospect`
**See also:** H7, Raygun Prospecting

## Raygun Prospecting

At range.

**See also:** Adjacent, H6
"""


def write_entries(folder, markdown):
    (folder / "third-edition").mkdir(parents=True)
    (folder / "third-edition" / "h.md").write_text(markdown, encoding="utf-8")


def test_a_section_is_read_into_its_fields():
    prospect, _ = parse_entries(SAMPLE, "third-edition")
    assert (prospect.id, prospect.title, prospect.chapter) == ("H6", "Prospect", "H")
    assert prospect.heading == "H6 · Prospect"
    assert prospect.text == "Roll a die.\n\n**Ruling R48.** Crews may prospect."
    assert prospect.related == ("H7", "Raygun Prospecting")
    assert prospect.command == "`/prospect`"
    assert prospect.rulings == {48: "Crews may prospect."}


def test_a_term_belongs_to_the_first_section_it_refers_to():
    _, raygun = parse_entries(SAMPLE, "glossary")
    assert raygun.id == raygun.title == raygun.heading == "Raygun Prospecting"
    assert (raygun.section, raygun.chapter, raygun.command) == ("H6", "H", None)


def test_a_term_that_refers_to_no_section_is_refused():
    with pytest.raises(ValueError, match='"Orphan" needs a section number'):
        list(parse_entries("## Orphan\n\nAlone.\n", "glossary"))


def test_a_repeated_id_is_refused(tmp_path):
    write_entries(tmp_path, SAMPLE + SAMPLE)
    with pytest.raises(ValueError, match="second entry for H6"):
        read_entries(tmp_path)


def test_vocabulary_for_a_missing_entry_is_refused(tmp_path):
    write_entries(tmp_path / "entries", SAMPLE)
    (tmp_path / "vocabulary").mkdir()
    (tmp_path / "vocabulary" / "h.txt").write_text("H6: scan\nH66: survey\n")
    with pytest.raises(ValueError, match="no entry, for H66"):
        Reference(tmp_path)


@pytest.mark.parametrize(
    ("entry_id", "part", "within"),
    [
        ("H5.2", "H", True),
        ("H5.2", "H5", True),
        ("H5", "H5.2", False),
        ("V10", "V1", False),
        ("Y.4A", "Y.4", True),
        ("4B5", "4B", True),
        ("4B5", "B", False),
        ("4B5", "exodus", True),
        ("8.3C", "8", True),
        ("Vats", "Y", True),
        ("Dirtside", "H", False),
    ],
)
def test_what_an_entry_falls_under(entry_id, part, within):
    assert ENTRIES[entry_id].is_within({part}) is within


def test_every_heading_is_an_entry_with_an_id_of_its_own():
    texts = [path.read_text(encoding="utf-8") for path in (FOLDER / "entries").rglob("*.md")]
    assert sum(text.count("\n## ") for text in texts) == len(ENTRIES)


def test_every_chapter_has_an_entry():
    assert {*"ABCDEFGHIJKLMNOPQRSTUVWXY", *(f"4{letter}" for letter in "ABCDEFGHI"), "8.0"} <= ENTRIES.keys()


def test_every_see_also_exists():
    assert [(e.id, other) for e in ENTRIES.values() for other in e.related if other not in ENTRIES] == []


def test_every_entry_has_vocabulary_and_all_vocabulary_has_an_entry():
    assert read_lists(*(FOLDER / "vocabulary").glob("*.txt")).keys() == ENTRIES.keys()


def test_every_topic_names_part_of_the_reference():
    parts = [part for line in read_lists(FOLDER / "topics.txt") for part in line.split()]
    assert [part for part in parts if not any(e.is_within({part}) for e in ENTRIES.values())] == []


def test_every_ruling_is_stated():
    assert {number for entry in ENTRIES.values() for number in entry.rulings} == set(range(1, 175))


def test_entries_use_only_markdown_that_discord_shows():
    table_heading_or_link = re.compile(r"^\||^#|\]\(", re.MULTILINE)
    assert [e.id for e in ENTRIES.values() if not e.text or table_heading_or_link.search(e.text)] == []
