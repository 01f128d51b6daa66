import subprocess
import sys
from pathlib import Path

SCRIPT = Path(__file__).parents[3] / "scripts" / "check_overlap.py"


def check(tmp_path, entry):
    book = tmp_path / "book"
    book.write_text("Zero one two three four five six seven eight nine ten.")
    (tmp_path / "entry.md").write_text(entry)
    command = [sys.executable, SCRIPT, book, "--reference", tmp_path]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_a_shared_passage_is_listed_once_whatever_its_markup(tmp_path):
    result = check(tmp_path, "So: One, **two** three four\n- five six seven eight nine")
    assert result.returncode == 1
    assert result.stdout.splitlines()[:-1] == ["entry.md: one two three four five six seven eight nine"]


def test_seven_shared_words_pass(tmp_path):
    assert check(tmp_path, "So one two three four five six seven go").returncode == 0
