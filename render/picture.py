"""A finished picture, ready to attach to a message."""

from dataclasses import dataclass, field
from io import BytesIO
from typing import Self

from PIL import Image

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
