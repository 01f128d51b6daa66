"""A seat's hand and stacks."""

from collections.abc import Iterator
from contextlib import suppress

from render.cards import blocks
from render.cards.blocks import Block, column, row, text
from render.cards.figures import fraction
from render.cards.pictures import supports_in_play
from render.cards.tile import tile
from render.emblems import emblem_of
from render.mat.fuel_gauge import fuel_gauge
from render.mat.panels import FULL, GAP, HALF, STACK_DETAILS, THIRD, Panel, titled
from render.style import BURN, HAZARD, INK, MUTED, RAISED, signed
from rules.components import Cards, Face, FuelStrip
from rules.engine import Refusal, Total, View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.solar.flight.launch import Launch, ignite
from rules.solar.hooks import SIDE_UP, Use
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import describe_tank
from rules.solar.stacks.model import ROCKET, Piece, Stack, Stacks


def stacks_of(view: View, seat: str) -> list[Stack]:
    """The rocket comes first."""
    shown = (stack for stack in view[Stacks].of(seat) if emblem_of(view, stack).on_mat)
    return sorted(shown, key=lambda stack: (stack.kind != ROCKET, stack.id))


def hand_faces(view: View, seat: str) -> list[Face]:
    """The side that each card is known by."""
    cards = [view[Cards][card] for card in view.game.hands[seat]]
    return [card.faces.get(SIDE_UP.of(view, "", card.id), card.front) for card in cards]


def piles(view: View, stack: Stack) -> list[list[Piece]]:
    """Each card alone, but a seat's like tokens together."""
    alike: dict[tuple[Face, str], list[Piece]] = {}
    for piece in stack.cards:
        alike.setdefault((cargo.face_of(view, piece), piece.owner), []).append(piece)
    return list(alike.values())


def fuel_words(view: View, stack: Stack) -> str:
    steps = cargo.fuel_steps(view, stack)
    return f"{count(steps, 'step')} of {stack.tank.grade}" if stack.tank and steps else "no fuel"


def hand_panel(view: View, seat: str) -> Iterator[Panel]:
    """A patent shows both sides, since either may be played."""
    faces, supports, pairs = hand_faces(view, seat), supports_in_play(view), []
    for face in sorted(faces, key=lambda face: face.kind == "crew"):
        card = view[Cards][face.card]
        sides = [face] if face.kind == "crew" or face.contract else card.faces.values()
        pairs.append(column((tile(card, side, THIRD, supports) for side in sides), 3))
    body = titled(
        "Hand", count(len(faces), "card") if faces else "empty", FULL, blocks.flow(pairs, FULL, GAP, 14)
    )
    yield Panel(body, f"Hand: {listed(face.name for face in faces)}.")


def stack_panels(view: View, seat: str) -> Iterator[Panel]:
    stacks = stacks_of(view, seat)
    if not view[Stacks].get(seat, ROCKET):
        yield Panel(titled("Rocket", "not built", FULL, icon="rocket"), "No rocket.")
    for stack in stacks:
        yield _stack_panel(view, stack)


def _stack_panel(view: View, stack: Stack) -> Panel:
    details = STACK_DETAILS.gather(view.game.modules, view, stack)
    width, tile_width = (
        (FULL, THIRD) if stack.tank or details or len(piles(view, stack)) > 2 else (HALF, HALF)
    )
    title = sentence(stack.name) + cargo.whereabouts(view, stack)
    content = [blocks.flow((_pile(view, stack, pile, tile_width) for pile in piles(view, stack)), width, GAP)]
    note, alt = f"mass {cargo.mass_of(view, stack.cards)}", f"{title}: {cargo.names_of(view, stack.cards)}."
    content += [panel.body for panel in details]
    alt = " ".join([alt, *(panel.alt for panel in details)])
    if stack.tank:
        thrusts = list(_thrusts(view, stack))
        content += [fuel_gauge(view[FuelStrip], stack.tank, width), *(panel.body for panel in thrusts)]
        note = fuel_words(view, stack)
        alt = " ".join(
            [alt, f"{sentence(describe_tank(view, stack.tank))}.", *(panel.alt for panel in thrusts)]
        )
    return Panel(titled(title, note, width, *content, icon=emblem_of(view, stack).icons[0]), alt)


def _pile(view: View, stack: Stack, pile: list[Piece], width: float) -> Block:
    piece = pile[0]
    parts = [tile(view[Cards][piece.card], cargo.face_of(view, piece), width, supports_in_play(view))]
    if len(pile) > 1:
        parts.append(text(f"× {len(pile)}", 23, INK, "Bold"))
    if cargo.face_of(view, piece).kind == "radiator" and not piece.heavy:
        parts.append(text("on its light end", 21, MUTED))
    if piece.owner != stack.owner:
        parts.append(
            row([blocks.seat_badge(piece.owner, 24), text(f"{seat_name(piece.owner)}'s card", 21, MUTED)], 6)
        )
    if missing := cargo.lacks(view, stack, piece):
        lacking = blocks.paragraph(f"lacks {listed(missing)}", width - 24, 21, HAZARD, "Semibold")
        parts.append(row([blocks.icon("cross", 17, HAZARD), lacking], 6))
    return column(parts, 2)


def _thrusts(view: View, stack: Stack) -> Iterator[Panel]:
    """Each thruster's net thrust with its arithmetic, or the rules' reason why it cannot fire."""
    for piece in stack.cards:
        face = cargo.face_of(view, piece)
        if face.engine is None:
            continue
        fuel = face.engine.fuel
        for rig in cargo.rigs(view, stack, piece, Use("move"))[:1]:
            fuel *= rig.fuel_factor
        steps = "steps" if fuel > 1 or not fuel else "step"
        extras = [text(f"{fraction(fuel)} {steps} a burn", 22, MUTED)]
        with suppress(Refusal):
            boosted = ignite(view, stack, Launch(piece.card, afterburn=True)).thrust.value
            extras.insert(0, row([blocks.icon("flame", 21, BURN), text(f"{boosted} with afterburn", 22)], 4))
        right = row(extras, 18)
        room = FULL - right.width - 130
        try:
            thrust = ignite(view, stack, Launch(piece.card)).thrust
            figure, why = str(thrust.value), blocks.paragraph(_arithmetic(thrust), room, 22)
            alt = f"Net thrust {thrust.value} with {face.name}."
        except Refusal as refusal:
            figure, why = "–", blocks.paragraph(refusal.reason, room, 22, HAZARD)
            alt = f"{face.name} cannot fire."
        badge = blocks.sized(
            row([text("thrust", 21, MUTED), text(figure, 28, INK, "Black")], 6), 94, align=0.5
        )
        yield Panel(blocks.apart(row([blocks.boxed(badge, RAISED, (4, 0)), why], 12), right, FULL), alt)


def _arithmetic(thrust: Total) -> str:
    base, *changes = thrust.terms
    terms = [f"{signed(change.amount)} {change.source}" for change in changes if change.amount]
    return ", ".join([f"{base.source} {base.amount}", *terms])
