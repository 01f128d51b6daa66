"""A card's side in words, for alt text and for messages."""

from render.cards import figures
from render.cards.basis import Source, source_of
from render.cards.figures import Figure
from rules.components import Card, Face
from rules.engine.wording import listed, sentence


def describe_face(face: Face, supports: bool = False) -> str:
    """The name and the figures in play, without the ability."""
    words = ", ".join(figure.words for figure in _in_play(face, supports))
    return f"{face.name} ({figures.side_name(face)}): {words}."


def uncertain_figures(card: Card, face: Face, supports: bool = False) -> dict[Source, list[str]]:
    """The names of the figures shown that are not from the third edition, by where they do come from."""
    shown = [*_in_play(face, supports), *figures.quiet_figures(face, supports), *figures.text_figure(face)]
    if card.letter:
        shown.append(Figure("letter", "product letter", card.letter))
    # A name is no figure, but one that was made up must not pass for printed.
    if source_of(face, "name") is Source.RECONSTRUCTED:
        shown.append(Figure("name", "name", face.name))
    found: dict[Source, list[str]] = {}
    for source in (source for source in Source if source.mark):
        if names := [figure.name for figure in shown if source_of(face, figure.column) is source]:
            found[source] = list(dict.fromkeys(names))
    return found


def describe_basis(card: Card, face: Face, supports: bool = False) -> str:
    """In a sentence or two, which of a side's figures are not from the third edition."""
    uncertain = uncertain_figures(card, face, supports)
    sentences = [f"{sentence(source.words)}: {listed(names)}." for source, names in uncertain.items()]
    return " ".join(sentences) or "Every figure is from the third edition."


def _in_play(face: Face, supports: bool) -> list[Figure]:
    return [
        *figures.triangle_figures(face),
        *figures.main_figures(face, supports),
        *figures.long_figures(face, supports),
    ]
