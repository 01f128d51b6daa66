"""The Support Module (O): what each card runs on or lacks, and `/support`."""

from typing import Annotated

from bot.commands.turn import PANEL, Player, Section, back_button, settle
from bot.commands.turn.naming import cards_in_space, find_card
from bot.modules.gate import mover_in, player_in, suggesting_cards
from bot.posts.wording import lines
from bot.ui import Button, Context, Group, Option, Reply, escape
from rules.components import Face
from rules.engine import Refusal, View
from rules.engine.wording import listed
from rules.modules.support.module import SUPPORT
from rules.modules.support.radiators import Lighten, Vent
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

_MOST_ON_THE_PANEL = 3

support = Group("support", "Generators, reactors and radiators")


@support.command("chains", "See what each of your cards runs on, or what it lacks")
async def chains(ctx: Context) -> Reply:
    player = await player_in(ctx, SUPPORT)
    rows = [_report(player.view, stack, piece) for stack, piece in _dependants(player)]
    text = lines("**Your supports**", *rows) if rows else "None of your cards in space needs a support."
    return Reply(text, buttons=[back_button(player, "Open the panel")], replace=True)


@support.command("lighten", "Turn a heavy radiator to its light end, for good")
async def lighten(
    ctx: Context,
    card: Annotated[
        str | None, Option("Which radiator", suggest=suggesting_cards(Lighten, lambda way: [way.card]))
    ] = None,
) -> Reply:
    player = await mover_in(ctx, SUPPORT)
    ways = player.candidates(Lighten)
    if card:
        ways = [Lighten(find_card(player.view, card, cards_in_space(player, "radiator")))]
    return await settle(
        player, "Which radiator?", ways, Refusal("You have no heavy radiator in space.", "O4")
    )


@support.command("vent", "Afterburn a missile robonaut without moving, for a therm of cooling this turn")
async def vent(
    ctx: Context,
    card: Annotated[
        str | None, Option("Which robonaut", suggest=suggesting_cards(Vent, lambda way: [way.card]))
    ] = None,
) -> Reply:
    player = await mover_in(ctx, SUPPORT)
    ways = (
        [Vent(find_card(player.view, card, cards_in_space(player, "robonaut")))]
        if card
        else player.candidates(Vent)
    )
    nothing = Refusal("None of your robonauts is just one therm short.", "Open-Cycle Cooling")
    return await settle(player, "Which robonaut?", ways, nothing)


async def dead_cards(player: Player) -> Section:
    """A Bernal's own section says what it lacks."""
    view = player.view
    dead = [
        _report(view, stack, piece)
        for stack, piece in _dependants(player)
        if (face := cargo.face_of(view, piece)).kind != "bernal"
        and cargo.lacks(view, stack, piece, _use(face))
    ]
    if len(dead) <= _MOST_ON_THE_PANEL:
        return Section(dead)
    shown = dead[: _MOST_ON_THE_PANEL - 1]
    return Section(
        [*shown, f"💤 {len(dead) - len(shown)} more cards lack supports."],
        [Button("Supports…", chains.call())],
    )


def _dependants(player: Player) -> list[tuple[Stack, Piece]]:
    """The cards that need something, with those that are only supports themselves last.

    A support that works in another card's chain is left out: alone, it might seem to lack cooling.
    """
    view = player.view
    faces = [(cargo.face_of(view, piece), stack, piece) for stack, piece in cargo.in_play(view, player.seat)]
    faces.sort(key=lambda found: bool(found[0].provides or found[0].cooling))
    serving = {card for _, stack, piece in faces for card in _chain(view, stack, piece)}
    return [
        (stack, piece)
        for face, stack, piece in faces
        if (face.needs or face.therms or cargo.lacks(view, stack, piece))
        and not (piece.card in serving and _use(face) == Use())
    ]


def _chain(view: View, stack: Stack, piece: Piece) -> tuple[str, ...]:
    """What the card runs on; nothing if it does not work."""
    use = _use(cargo.face_of(view, piece))
    return (
        () if cargo.lacks(view, stack, piece, use) else tuple(cargo.choose_rig(view, stack, piece, use).cards)
    )


def _use(face: Face) -> Use:
    """The job that the card is carried for."""
    if face.kind in ("thruster", "gw-thruster"):
        return Use("move")
    return Use("build") if face.kind == "refinery" else Use("operate") if face.kind == "robonaut" else Use()


def _report(view: View, stack: Stack, piece: Piece) -> str:
    face = cargo.face_of(view, piece)
    name, use = f"{face.name} ({stack.name})", _use(face)
    if missing := cargo.lacks(view, stack, piece, use):
        can_vent = face.engine and face.engine.afterburn
        vented = can_vent and not cargo.lacks(view, stack, piece, Use(use.purpose, True))
        return f"💤 {escape(name)} lacks {escape(listed(missing))}{', unless it afterburns' * bool(vented)}."
    chain = [cargo.locate(view, card)[1] for card in _chain(view, stack, piece)]
    return f"✅ {escape(name)} {escape(f'runs on {cargo.names_of(view, chain)}') if chain else 'works'}."


PANEL.add(SUPPORT.name, dead_cards)
