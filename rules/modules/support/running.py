"""Answering the game's questions about whether and how a card runs, and what running it costs."""

from collections.abc import Iterator
from fractions import Fraction
from math import prod
from typing import ClassVar

from rules.components.advanced_effects import Heatsink, Lethal
from rules.components.chains import Chain, Job, Unit, chains, shortfall
from rules.engine import Modifier, Part, Table, View
from rules.modules.colonization import hooks
from rules.modules.colonization.radiation import rad_hard
from rules.solar.hooks import OPEN_CYCLE, Rig, Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks


class Heat(Part):
    """Cards `vented` have afterburned this turn and keep that therm (R82). Used heatsinks are `spent`."""

    key: ClassVar[str] = "heat"

    vented: list[str] = []
    spent: list[str] = []


def job_for(view: View, stack: Stack, piece: Piece, use: Use) -> Job | None:
    """None for a card that needs nothing."""
    face = cargo.face_of(view, piece)
    if not (face.needs or face.therms):
        return None
    units = {other.card: Unit(other.card, cargo.face_of(view, other)) for other in stack.cards}
    running = hooks.ALWAYS_RUNNING.ask(view, stack) if use.purpose in ("move", "operate") else []
    return Job(
        root=Unit(piece.card, face),
        stack=tuple(
            unit for unit in units.values() if unit.face.provides or unit.face.cooling or unit.face.effects
        ),
        alongside=tuple(units[other.card] for other in running if other.card != piece.card),
        dark=cargo.in_the_dark(view, stack, piece),
        cooled=use.purpose != "build",
        vented=int(use.afterburning or piece.card in view[Heat].vented),
        fixed=use.purpose == "build" or face.kind == "bernal",
        flushed=_flushed(view, stack, use),
    )


def _flushed(view: View, stack: Stack, use: Use) -> tuple[str, ...]:
    """A move pays for its own flush; an operation has the good of any made this turn."""
    if use.open_cycle:
        return tuple(OPEN_CYCLE.ask(view, stack))
    vented = view[Heat].vented if use.purpose == "operate" else []
    return tuple(card for card in OPEN_CYCLE.ask(view, stack) if card in vented) if vented else ()


def missing_supports(view: View, stack: Stack, piece: Piece, use: Use) -> list[str]:
    job = job_for(view, stack, piece, use)
    return shortfall(job) if job and not chains(job) else []


def support_rigs(view: View, rigs: list[Rig], stack: Stack, piece: Piece, use: Use) -> list[Rig]:
    job = job_for(view, stack, piece, use)
    if job is None:
        return rigs
    sunlight = cargo.solar_modifier(view, stack, piece)

    def drawbacks(chain: Chain) -> tuple[bool, int, Fraction, int]:
        rig = _rig(job, chain)
        thrust = sum(term.amount for term in rig.thrust) + sunlight * (rig.solar and not job.root.face.solar)
        lethal = any(unit.face.having(Lethal) for unit in chain.power) and use.purpose != "move"
        return lethal, -thrust, rig.fuel_factor, len(rig.cards)

    return [_rig(job, chain) for chain in sorted(chains(job), key=drawbacks)]


def _rig(job: Job, chain: Chain) -> Rig:
    cards, solar = (
        tuple(unit.card for unit in chain.power + chain.others),
        any(u.face.solar for u in chain.power),
    )
    # Of all that its supports do, only solar power reaches a gigawatt thruster (R130).
    faces = [] if job.root.face.kind == "gw-thruster" else [unit.face for unit in chain.power]
    thrust = tuple(Modifier(face.thrust_mod, face.name) for face in faces if face.thrust_mod)
    return Rig(cards, thrust, Fraction(prod(face.fuel_mod for face in faces)), solar)


def remember_afterburn(table: Table, stack: Stack, thruster: Piece | None, afterburning: bool) -> None:
    if thruster and afterburning:
        table[Heat].vented.append(thruster.card)


def forget_afterburns(table: Table, seat: str) -> None:
    table[Heat].vented = []


def wear_supports(table: Table, stack: Stack, piece: Piece, rig: Rig) -> None:
    supports = [support for support in stack.cards if support.card in rig.cards]
    faces = [cargo.face_of(table, support) for support in supports]
    table[Heat].spent += [
        s.card for s, face in zip(supports, faces, strict=True) if s.heavy and face.having(Heatsink)
    ]
    for face in faces:
        for lethal in face.having(Lethal):
            if victims := list(_softer_than(table, stack.at, lethal.rad_hard + 1)):
                text = f"{face.name} irradiates {cargo.names_of(table, victims)}."
                table.announce("irradiated", piece.owner, text, at=stack.at)
                cargo.decommission(table, victims, voluntary=False)


def _softer_than(view: View, space: str, level: int) -> Iterator[Piece]:
    for stack in view[Stacks].at(space):
        for piece in stack.cards:
            if (hardness := rad_hard(view, piece)) is not None and hardness < level:
                yield piece


def drain_heatsinks(table: Table) -> None:
    """Not until the move or operation is over, since the heavy end cools the whole of it."""
    while table[Heat].spent and not table.game.frames:
        card = table[Heat].spent.pop()
        if (stack := table[Stacks].holding(card)) and (piece := stack.piece(card)) and piece.heavy:
            piece.heavy = False
            cargo.tidy(table, stack)
            text = f"{cargo.face_of(table, piece).name} is used up and turns to its light end."
            table.announce("lightened", piece.owner, text, card=card, at=stack.at)
