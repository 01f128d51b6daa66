"""A finished picture, ready to attach to a message."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from io import BytesIO
from typing import Self, TypeVar

from PIL import Image

T = TypeVar("T")

LONGEST_ALT = 1024  # Discord's limit for an attachment's description


@dataclass(frozen=True, slots=True)
class Picture:
    """`name` is a file name, `data` a PNG, and `alt` says in words what it shows."""

    name: str
    data: bytes = field(repr=False)
    alt: str

    @classmethod
    def of(cls, stem: str, image: Image.Image, alt: str) -> Self:
        if len(alt) > LONGEST_ALT:
            alt = alt[: LONGEST_ALT - 1] + "…"
        return cls(f"{stem}.png", encode(image), alt)


def encode(image: Image.Image) -> bytes:
    """A 256-colour PNG is a third of the size of a full-colour one, and quicker to make."""
    if image.mode != "P":
        image = image.quantize(256, Image.Quantize.FASTOCTREE)
    file = BytesIO()
    image.save(file, "PNG", compress_level=3)
    return file.getvalue()


def stacked(*images: Image.Image) -> Image.Image:
    """Images of one width, from top to bottom."""
    whole, top = Image.new("RGB", (images[0].width, sum(image.height for image in images))), 0
    for image in images:
        whole.paste(image, (0, top))
        top += image.height
    return whole


def thinned(moments: Sequence[T], most: int) -> list[T]:
    """Evenly, keeping both ends."""
    if len(moments) <= most:
        return list(moments)
    return [moments[round(number * (len(moments) - 1) / (most - 1))] for number in range(most)]


def animation(frame: Callable[[int], Image.Image], pauses: list[int]) -> bytes:
    """A GIF with a frame for each pause. With one palette throughout, it holds only what changes."""
    palette = frame(len(pauses) - 1).quantize(255, Image.Quantize.FASTOCTREE)
    first, *rest = (
        frame(number).quantize(palette=palette, dither=Image.Dither.NONE) for number in range(len(pauses))
    )
    file = BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=pauses if rest else pauses[0], loop=0)
    return file.getvalue()
