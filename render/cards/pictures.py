"""Pictures of one card, and of several together."""

from collections.abc import Sequence

from render.cards import blocks
from render.cards.basis import Source
from render.cards.blocks import CONTENT_WIDTH, Block, column, row, text
from render.cards.face import GAP, mark, side_by_side
from render.cards.figures import is_advanced
from render.cards.tile import tile, tile_key
from render.cards.typed_text import plain
from render.cards.wording import describe_basis, describe_face, uncertain_figures
from render.picture import Picture
from render.style import INK, MUTED
from rules.components import Card, Cards, Face
from rules.engine import View

MOST_SIDES = 60
_MOST_AT_FULL_SIZE = 6

Side = tuple[Card, Face]


def supports_in_play(subject: View | Cards) -> bool:
    """Outside a game, cards are shown as the Basic Game uses them."""
    return isinstance(subject, View) and any(deck.endswith("generator") for deck in subject.game.decks)


def card_picture(subject: View | Cards, card_id: str) -> Picture:
    """Both sides. A figure that is not from the third edition is marked."""
    card, supports = _cards(subject)[card_id], supports_in_play(subject)
    faces = list(card.faces.values())
    sentences = [f"{describe_face(face, supports)} {face.text}".strip() for face in faces]
    if card.letter:
        sentences.append(f"Product letter {card.letter}.")
    sentences += [f"{face.name}: {describe_basis(card, face, supports)}" for face in faces]
    sheet = _at_full_size([(card, face) for face in faces], supports)
    return Picture.of(f"card-{card.id}", blocks.painted(sheet), " ".join(sentences))


def cards_picture(subject: View | Cards, card_ids: Sequence[str], title: str = "", note: str = "") -> Picture:
    """Both sides of each card, as for a hand."""
    sides = [(card_id, side) for card_id in card_ids for side in _cards(subject)[card_id].faces]
    return sides_picture(subject, sides, title, note)


def sides_picture(
    subject: View | Cards, sides: Sequence[tuple[str, str]], title: str = "", note: str = ""
) -> Picture:
    """Card ids, each with a side, as for a design. More than a few are drawn in miniature."""
    cards, supports = _cards(subject), supports_in_play(subject)
    shown = [(cards[card_id], cards[card_id].faces[side]) for card_id, side in sides[:MOST_SIDES]]
    if not shown:
        body = text("No cards.", 26, MUTED)
    elif len(shown) <= _MOST_AT_FULL_SIZE:
        body = _at_full_size(shown, supports)
    else:
        body = _in_miniature(shown, supports)
    more = f"The first {MOST_SIDES} of {len(sides)} sides." if len(sides) > MOST_SIDES else ""
    sheet = column([_title(title, note), body, *([text(more, 22, MUTED)] if more else [])], 12)
    describe = describe_face if len(shown) <= _MOST_AT_FULL_SIZE else lambda face, _: f"{face.name}."
    sentences = [
        title and f"{title}.",
        note and f"{note}.",
        more,
        *(describe(face, supports) for _, face in shown),
    ]
    return Picture.of("cards", blocks.painted(sheet), " ".join(filter(None, sentences)) or "No cards.")


def _cards(subject: View | Cards) -> Cards:
    return subject[Cards] if isinstance(subject, View) else subject


def _title(title: str, note: str) -> Block:
    if not title and not note:
        return blocks.space()
    heading = text(plain(title), 32, INK, "Bold", CONTENT_WIDTH * 0.6)
    return blocks.apart(
        heading, text(plain(note), 24, MUTED, room=CONTENT_WIDTH - heading.width - 24), CONTENT_WIDTH
    )


def _at_full_size(sides: Sequence[Side], supports: bool) -> Block:
    pairs = [side_by_side(sides[first : first + 2], supports) for first in range(0, len(sides), 2)]
    used = {source for card, face in sides for source in uncertain_figures(card, face, supports)}
    key = [row([mark(source.mark), text(source.words, 22, MUTED)], 6) for source in Source if source in used]
    unmarked = (
        "unmarked figures are from the third edition" if used else "Every figure is from the third edition"
    )
    footnote = blocks.flow([*key, text(unmarked, 22, MUTED)], CONTENT_WIDTH, 36, 2)
    return column([*pairs, blocks.sized(footnote, CONTENT_WIDTH, align=0.5)], GAP)


def _in_miniature(sides: Sequence[Side], supports: bool) -> Block:
    """Two to a row, so that a card's sides stay together."""
    width = blocks.share(CONTENT_WIDTH, 2, 10)
    return column(
        [
            blocks.flow((tile(card, face, width, supports) for card, face in sides), CONTENT_WIDTH),
            tile_key(any(is_advanced(face, supports) for _, face in sides)),
        ],
        12,
    )
