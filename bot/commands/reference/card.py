"""`/card`: both sides of a card, or the sides that fit a filter."""

from typing import Annotated

from bot.commands.reference.finding import Row, find, listing
from bot.commands.reference.setting import view_or_sheets
from bot.kinds import kind_of
from bot.posts.wording import lines
from bot.ui import Button, Context, Item, Option, Reply, command, escape, handler
from render.cards import card_picture, describe_basis, describe_face
from render.cards.figures import is_advanced
from render.cards.pictures import supports_in_play
from rules.catalogue import every_card
from rules.components import Card, Cards, Face
from rules.engine import View
from rules.engine.wording import count, listed
from rules.names import MAX_NAME_LENGTH
from rules.queries import card_language


async def _source(ctx: Context, wanted: str) -> tuple[View | Cards, Cards]:
    """The cards of the game here, unless one that is `wanted` is dealt only in other games."""
    found = await view_or_sheets(ctx)
    every = every_card(found.rules.sheets if isinstance(found, View) else found)
    meant = [wanted] if wanted in every.all else [card for card, _ in every.face_names.matches(wanted)]
    if isinstance(found, View) and all(card in found[Cards].all for card in meant):
        return found, found[Cards]
    return every, every


async def _suggest(ctx: Context, typed: str) -> list[Item]:
    """A filter is offered back as typed, so that choosing the first line does not turn it into a name."""
    _, cards = await _source(ctx, typed)
    names = [cards[card_id].faces[side].name for card_id, side in cards.face_names.suggest(typed)]
    is_filter = card_language(cards).is_attempted(typed) and not cards.names.matches(typed)
    return [Item(name, name) for name in dict.fromkeys([typed[:100]] * is_filter + names)]


@command("card", "Show both sides of a card, or list the cards that fit a filter", dms=True)
async def card(
    ctx: Context,
    name: Annotated[
        str,
        Option(
            'A name, or a filter: "black thrusters thrust 5+"', suggest=_suggest, max_length=MAX_NAME_LENGTH
        ),
    ] = "",
) -> Reply:
    if not name.strip():
        return Reply('Name a card, or give a filter such as "robonauts with ISRU 1 or less".')
    return await card_list(ctx, name, 0)


@handler("card-list", dms=True)
async def card_list(ctx: Context, query: str, page: int) -> Reply:
    subject, cards = await _source(ctx, query)
    if query in cards.all:
        return await show_card(ctx, query)
    supports = supports_in_play(subject)
    sides = {(face.card, face.side): face for each in cards.all.values() for face in each.faces.values()}
    faces, understood = find(query, cards.face_names, card_language(cards, advanced=supports), sides)
    if not understood and len({face.card for face in faces}) == 1:
        return await show_card(ctx, faces[0].card)
    heading = f"{count(len(faces), 'card side')}: {understood}." if understood else "Which card do you mean?"
    rows = [_row(cards[face.card], face, supports) for face in faces]
    return listing(heading, rows, page, lambda number: card_list.call(query, number), show_card.partial())


@handler("card-show", dms=True)
async def show_card(ctx: Context, name: str) -> Reply:
    share = [Button("Share to the channel", share_card.call(name))] if ctx.server_id else []
    return await _both_sides(ctx, name, share)


@handler("card-share", public=True)
async def share_card(ctx: Context, name: str) -> Reply:
    return await _both_sides(ctx, name, [])


async def _both_sides(ctx: Context, card_id: str, buttons: list[Button]) -> Reply:
    subject, cards = await _source(ctx, card_id)
    shown, supports = cards[card_id], supports_in_play(subject)
    return Reply(
        lines(*(lines(_side(shown, face, supports), _notes(subject, face)) for face in shown.faces.values())),
        pictures=await ctx.app.pictures.of(card_picture, subject, card_id),
        buttons=buttons,
    )


def _notes(subject: View | Cards, face: Face) -> str:
    return escape(kind_of(subject.game.preset).card_notes(subject, face)) if isinstance(subject, View) else ""


def _row(shown: Card, face: Face, supports: bool) -> Row:
    figures = describe_face(face, supports).removeprefix(f"{face.name} (").replace("):", ";", 1)
    return Row(shown.id, face.name, f"{shown.letter} {figures}".strip())


def _side(shown: Card, face: Face, supports: bool) -> str:
    needs = [*map(str, face.needs), *([count(face.therms, "therm")] if face.therms else [])]
    return lines(
        f"**{escape(face.name)}**: {escape(_row(shown, face, supports).details)}",
        escape(face.text),
        f"With the Support Module it needs: {listed(needs)}."
        if needs and not is_advanced(face, supports)
        else None,
        f"-# {describe_basis(shown, face, supports)}",
    )
