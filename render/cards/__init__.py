"""Cards in our own design, with the source of every figure."""

from render.cards.basis import Source, source_of
from render.cards.figures import describe_basis, describe_face, support_words, uncertain_figures
from render.cards.pictures import card_picture, cards_picture, sides_picture

__all__ = [
    "Source",
    "card_picture",
    "cards_picture",
    "describe_basis",
    "describe_face",
    "sides_picture",
    "source_of",
    "support_words",
    "uncertain_figures",
]
