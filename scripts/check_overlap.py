"""List the runs of eight words that the rules reference shares with a rulebook.

    python scripts/check_overlap.py third-edition.txt exodus.txt expansion.txt

The reference must be in our own words. The books are not part of the project, so this is run
by hand. It exits with 1 if it finds a shared run.
"""

import argparse
import re
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

RUN_LENGTH = 8
REFERENCE = Path(__file__).resolve().parent.parent / "rules" / "reference"

Run = tuple[str, ...]


def words_of(text: str) -> list[str]:
    """Case, punctuation and Markdown are ignored: changing them is not rewording."""
    return re.findall(r"[^\W_]+", re.sub("['\u2019]", "", text.casefold()))


def runs_in(words: list[str]) -> list[Run]:
    return [tuple(words[at : at + RUN_LENGTH]) for at in range(len(words) - RUN_LENGTH + 1)]


def shared_passages(text: str, book_runs: set[Run]) -> Iterator[str]:
    """Each stretch of the text made of the book's runs, overlapping runs joined into one."""
    for shared, stretch in groupby(runs_in(words_of(text)), key=book_runs.__contains__):
        if shared:
            first, *rest = stretch
            yield " ".join([*first, *(run[-1] for run in rest)])


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("books", nargs="+", type=Path, help="a rulebook as UTF-8 text")
    parser.add_argument("--reference", type=Path, default=REFERENCE, help="the folder to check")
    arguments = parser.parse_args()

    book_runs: set[Run] = set()
    for book in arguments.books:
        try:
            book_runs.update(runs_in(words_of(book.read_text(encoding="utf-8"))))
        except (OSError, UnicodeDecodeError) as error:
            parser.error(f"cannot read {book}: {error}")
    paths = sorted(p for p in arguments.reference.rglob("*") if p.suffix in {".md", ".txt"})
    if not paths:
        parser.error(f"no .md or .txt files in {arguments.reference}")

    found = [
        f"{path.relative_to(arguments.reference)}: {passage}"
        for path in paths
        for passage in shared_passages(path.read_text(encoding="utf-8"), book_runs)
    ]
    print(*found, f"{len(found)} shared passages in {len(paths)} files", sep="\n")
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
