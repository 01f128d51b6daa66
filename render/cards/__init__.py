"""Cards in our own design, with the source of every figure."""

from render.cards.basis import Source, source_of
from render.cards.pictures import card_picture, cards_picture, sides_picture
from render.cards.wording import describe_basis, describe_face, uncertain_figures

__all__ = [
    "Source",
    "card_picture",
    "cards_picture",
    "describe_basis",
    "describe_face",
    "sides_picture",
    "source_of",
    "uncertain_figures",
]
