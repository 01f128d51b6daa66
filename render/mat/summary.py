"""A seat's mat in a few lines, for the picture of the whole table."""

from collections.abc import Sequence

from render.cards import blocks
from render.cards.blocks import Block, column, icon, row, text
from render.cards.tile import name_tag
from render.emblems import emblem_of
from render.mat.holdings import seat_heading
from render.mat.panels import FULL, Panel
from render.mat.stacks import fuel_words, hand_faces, piles, stacks_of
from render.style import INK, MUTED, WATER, seat_style
from rules.components import Board, Face
from rules.engine import View, seat_name
from rules.engine.wording import count
from rules.solar.factions import crew_face
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

_GAP = 5


def summary_panel(view: View, seat: str, player: str) -> Panel:
    claims, stacks, hand = view[Claims], stacks_of(view, seat), hand_faces(view, seat)
    pieces = {"flag": claims.of(seat), "factory": claims.factories(seat), "dome": claims.colonies(seat)}
    tallies = [
        row([icon(mark, 23, seat_style(seat).colour), text(str(len(sites)), 24, INK, "Bold")], 5)
        for mark, sites in pieces.items()
        if sites
    ]
    who = [
        blocks.seat_badge(seat, 30),
        seat_heading(view, seat, player, 25, 440),
        text(crew_face(view, seat).name, 21, MUTED, room=340),
    ]
    groups = [_stack(view, stack) for stack in stacks]
    if hand:
        groups.append(_group(text("Hand", 21, MUTED, "Semibold"), [(face, 1) for face in hand]))
    body = column([blocks.apart(row(who, 10), row(tallies, 16), FULL), blocks.flow(groups, FULL, 22, 5)], 5)
    flying = [f"{stack.name} at {view[Board].label(stack.at)}" for stack in stacks if stack.tank]
    return Panel(body, f"{seat_name(seat)}: {', '.join([count(len(hand), 'card') + ' in hand', *flying])}.")


def _stack(view: View, stack: Stack) -> Block:
    label = [icon(name, 22, MUTED) for name in emblem_of(view, stack).icons]
    label += [text(view[Board].label(stack.at), 21, INK, "Semibold", 330)]
    if stack.tank:
        label.append(text(fuel_words(view, stack), 21, WATER))
    return _group(row(label, 7), [(cargo.face_of(view, pile[0]), len(pile)) for pile in piles(view, stack)])


def _group(label: Block, faces: Sequence[tuple[Face, int]]) -> Block:
    """One line: the cards that do not fit are counted."""
    tags = [name_tag(face, 320, copies) for face, copies in faces]
    line = row([label, blocks.space(), *tags], _GAP)
    while line.width > FULL:
        tags.pop()
        line = row([label, blocks.space(), *tags, text(f"+{len(faces) - len(tags)} more", 21, MUTED)], _GAP)
    return line
