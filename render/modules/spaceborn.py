"""A seat's augmentations and child on its mat, and the Spacer Union on the market (4D)."""

from collections.abc import Iterator

from render.cards import blocks
from render.cards.blocks import Block, icon, row, text
from render.mat import HALF, MARKET_PANELS, MAT_PANELS, Panel, titled
from render.style import GOLD, GOOD, INK, MUTED, RULE
from rules.components.contracts import CYBERNETICS
from rules.engine import View, seat_name
from rules.engine.wording import listed
from rules.modules.spaceborn import union
from rules.modules.spaceborn.chits import Augmentations, augmented, wearer
from rules.modules.spaceborn.implant import spare_chits
from rules.modules.spaceborn.module import SPACEBORN_MODULE
from rules.solar.stacks import cargo

_ICONS = dict(zip(CYBERNETICS, ("drop", "bolt", "person", "dome", "buggy", "radiation"), strict=True))


def augmentations_panel(view: View, seat: str) -> Iterator[Panel]:
    spare, is_member = spare_chits(view, seat), union.in_union(view, seat)
    wearers = {chit: cargo.face_of(view, p).name for chit in CYBERNETICS if (p := wearer(view, seat, chit))}
    if not (spare or wearers or is_member):
        return
    children = [
        f"The child of {cargo.face_of(view, piece).name} comes of age in year {year}."
        for piece in augmented(view, seat)
        if (year := view[Augmentations].children.get(piece.card))
    ]
    rows = [_chit(chit, wearers.get(chit), chit in spare) for chit in CYBERNETICS]
    rows += [blocks.paragraph(child, HALF, 22, GOLD) for child in children]
    note = "Spacer Union" if is_member else f"{len(wearers)} of {len(CYBERNETICS)}"
    worn = listed(f"{chit} on {name}" for chit, name in wearers.items()) if wearers else "none"
    words = [f"Augmentations: {worn}.", *children, *["In the Spacer Union."] * is_member]
    yield Panel(titled("Augmentations", note, HALF, *rows), " ".join(words))


def queues_panel(view: View, brief: bool) -> Iterator[Panel]:
    """The queues' top cards lie among the decks. This says who may take them."""
    if brief:
        return
    rows, words = [], []
    for deck, name in union.QUEUES.items():
        seats = [seat for seat in view.playing if not union.why_barred(view, seat, deck)]
        badges = [blocks.seat_badge(seat, 28) for seat in seats] or [text("nobody", 22, MUTED)]
        title = f"{name.capitalize()}{f' ({deck} deck)' * (name != deck)}"
        rows.append(blocks.apart(text(title, 23, INK, "Semibold"), row(badges, 5), HALF))
        words.append(f"The {name} queue is open to {listed(map(seat_name, seats)) if seats else 'nobody'}.")
    standing = union.standing(view)
    body = titled("Colonist queues", "open to", HALF, *rows, blocks.paragraph(standing, HALF, 22, MUTED))
    yield Panel(body, " ".join([*words, standing]))


def _chit(chit: str, name: str | None, spare: bool) -> Block:
    sign = icon(_ICONS[chit], 24, GOOD if name else GOLD if spare else RULE)
    label = row([blocks.sized(sign, 28, 28, 0.5), text(chit.capitalize(), 22, INK if name else MUTED)], 8)
    state = name or ("in reserve" if spare else "no icon yet")
    return blocks.apart(label, text(state, 22, INK if name else MUTED, room=HALF - label.width - 16), HALF)


MAT_PANELS.add(SPACEBORN_MODULE.name, augmentations_panel)
MARKET_PANELS.add(SPACEBORN_MODULE.name, queues_panel)
