"""The Support Module's declaration, and the free supports that come with research (O3)."""

from rules.components import Cards
from rules.engine import SETTLE, Module, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonization import hooks as colonization
from rules.modules.support import running
from rules.modules.support.radiators import Lighten, Vent, shed_the_heavy_end
from rules.solar import hooks
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece


def support_decks(view: View, card: str) -> list[str]:
    """One card from each deck that the face-up side names, suitable or not (R27)."""
    face = view[Cards][card].front
    named = [*(need.kind for need in face.needs), *["radiator"] * bool(face.therms)]
    return [deck for deck in dict.fromkeys(named) if view.game.decks.get(deck)]


def free_supports(view: View, seat: str, card: str) -> list[str]:
    return support_decks(view, card) if colonization.FREE_SUPPORTS.of(view, True, seat) else []


def _deal_supports(table: Table, seat: str, card: str) -> None:
    if drawn := [table.draw(deck) for deck in free_supports(table, seat, card)]:
        table.game.hands[seat] += drawn
        names = listed(table[Cards][support].front.name for support in drawn)
        table.announce("supports-drawn", seat, f"With it {seat_name(seat)} gets {names}.", cards=drawn)


def _advanced_mass(view: View, mass: int, piece: Piece) -> int:
    return cargo.face_of(view, piece).advanced_mass


SUPPORT = Module(
    name="support",
    title="Support Module",
    summary="Thrusters, robonauts and refineries need generators, reactors and radiators.",
    sections=("O",),
    needs=("colonization",),
    decks=("generator", "reactor", "radiator"),
    parts=(running.Heat,),
    actions=(Lighten, Vent),
    hooks=(
        hooks.MASS.on(_advanced_mass),
        hooks.CARD_WON.on(_deal_supports),
        hooks.LACKS.on(running.missing_supports),
        hooks.RIGS.on(running.support_rigs),
        hooks.DEPARTED.on(running.remember_afterburn),
        hooks.TURN_ENDED.on(running.forget_afterburns),
        hooks.USED.on(running.wear_supports),
        hooks.REMAINS.on(shed_the_heavy_end),
        SETTLE.on(running.drain_heatsinks),
    ),
)
