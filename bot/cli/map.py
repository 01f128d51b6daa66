"""`highfrontier map`."""

from pathlib import Path
from typing import Annotated

import typer


def map(
    out: Annotated[Path, typer.Option(metavar="FILE", help="Where to write the PNG.")],
    around: Annotated[
        str | None, typer.Option(metavar="SPACE", help='A site, another space, a region or "legend".')
    ] = None,
) -> None:
    """Draw the board, or one part of it."""
    from render import map_picture

    picture = map_picture(None, around)
    out.write_bytes(picture.data)
    print(f"{out}: {picture.alt}")
