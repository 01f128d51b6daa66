"""The chain of supports that runs each card of a stack (O1, O5)."""

from collections.abc import Iterator

from render.cards import blocks
from render.cards.blocks import Block, row, text
from render.cards.tile import name_tag
from render.mat import FULL, STACK_DETAILS, Panel, detail
from render.style import GOOD, HAZARD, MUTED, WATER
from rules.components import Face
from rules.engine import View
from rules.engine.wording import count, listed
from rules.modules.support.module import SUPPORT
from rules.modules.support.running import job_for
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

_SUPPORTS = ("generator", "reactor", "radiator")


def chain_details(view: View, stack: Stack) -> Iterator[Panel]:
    for piece in stack.cards:
        face = cargo.face_of(view, piece)
        use = Use("move" if face.engine else "operate" if face.isru is not None else "ability")
        if face.kind in _SUPPORTS or not (job := job_for(view, stack, piece, use)):
            continue
        if rigs := cargo.rigs(view, stack, piece, use):
            alongside = {unit.card for unit in job.alongside}
            used = [
                other for other in stack.cards if other.card in {*rigs[0].cards, *alongside} - {piece.card}
            ]
            yield _chain(view, face, used, job.vented)
        elif (missing := cargo.lacks(view, stack, piece, use)) != cargo.lacks(view, stack, piece):
            # A card's tile already says what it lacks when idle.
            yield detail("cross", face.name, f"to {use.purpose}, it lacks {listed(missing)}", HAZARD)


def _chain(view: View, root: Face, used: list[Piece], vented: int) -> Panel:
    faces = [cargo.face_of(view, piece) for piece in used]
    parts, waiting, users = [blocks.icon("bolt", 21, GOOD), name_tag(root, 330)], list(faces), [root]
    while users := [face for face in waiting if any(_feeds(face, user) for user in users)]:
        waiting = [face for face in waiting if face not in users]
        parts += [_joined("+" if n else "←", face) for n, face in enumerate(users)]
    parts += [_joined("with", face) for face in waiting if not face.cooling]
    needed, supplied = sum(face.therms for face in (root, *faces)), sum(face.cooling for face in faces)
    heat = f"needs {count(needed, 'therm')}, has {supplied + vented}"
    if needed:
        parts.append(row([blocks.icon("waves", 20, WATER), text(heat, 21, WATER)], 5))
    for piece, face in zip(used, faces, strict=True):
        if face.cooling:
            end = text(f"{'' if piece.heavy else 'light, '}cools {face.cooling}", 21, MUTED)
            parts.append(row([name_tag(face, 330), end], 5))
    line = blocks.flow((blocks.sized(part, height=30) for part in parts), FULL, 8, 3)
    return Panel(line, f"{root.name} runs on {listed(face.name for face in faces)}.")


def _feeds(support: Face, user: Face) -> bool:
    return any(
        supply.kind == need.kind and {*supply.types, *["solar"] * support.solar} & set(need.types)
        for supply in support.provides
        for need in user.needs
    )


def _joined(link: str, face: Face) -> Block:
    return row([text(link, 22, GOOD, "Bold"), name_tag(face, 330)], 8)


STACK_DETAILS.add(SUPPORT.name, chain_details)
