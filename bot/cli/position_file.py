"""Reading the file named by `--position`."""

from pathlib import Path

from rules.engine import Refusal


def read_position(path: Path) -> str:
    """Of a file that is too long, just enough for the rules to say so."""
    from rules.positions import MAX_POSITION_BYTES

    try:
        with path.open(encoding="utf-8-sig") as file:
            return file.read(MAX_POSITION_BYTES + 1)
    except OSError as error:
        raise Refusal(f"Cannot read the position {path}: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise Refusal(f"The position {path} is not UTF-8 text.") from None
