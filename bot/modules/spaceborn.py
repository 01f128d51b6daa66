"""The Spaceborn module (4D): `/spaceborn`, and a seat's augmentations on the panel."""

from collections.abc import Iterator
from typing import Annotated

from bot.commands.looking.onlookers import Share, shown
from bot.commands.turn import PANEL, Player, Section, attempt, settle
from bot.commands.turn.naming import card_items, find_card, suggesting
from bot.modules.endgame.checklists import Whose, menu_for, seat_meant
from bot.modules.gate import mover_in
from bot.posts.wording import lines
from bot.ui import Button, Context, Group, Item, Option, Reply, escape
from rules.components.contracts import CYBERNETICS
from rules.engine import Refusal, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonist.people import colonists
from rules.modules.colonist.recruiting import Recruit
from rules.modules.spaceborn import union
from rules.modules.spaceborn.chits import SUMMARIES, Augmentations, augmentations, augmented, wearer
from rules.modules.spaceborn.implant import Implant, spare_chits
from rules.modules.spaceborn.module import SPACEBORN_MODULE
from rules.modules.spaceborn.promotion import NEEDED
from rules.solar.stacks import cargo

spaceborn = Group("spaceborn", "The two colonist queues, and augmentations")


def _own_colonists(player: Player) -> list[str]:
    return [piece.card for piece in colonists(player.view, player.seat)]


def _colonist_items(player: Player) -> list[Item]:
    return card_items(player.view, _own_colonists(player))


Taker = Annotated[str | None, Option("The colonist that takes it", suggest=suggesting(_colonist_items))]


@spaceborn.command("implant", "Operation, at a Bernal: put augmentations on your colonists")
async def implant(
    ctx: Context,
    isotope: Taker = None,
    battery: Taker = None,
    life_support: Taker = None,
    jars: Taker = None,
    warden: Taker = None,
    shield: Taker = None,
) -> Reply:
    player = await mover_in(ctx, SPACEBORN_MODULE)
    takers = zip(CYBERNETICS, (isotope, battery, life_support, jars, warden, shield), strict=True)
    own = _own_colonists(player)
    if chits := tuple((chit, find_card(player.view, typed, own)) for chit, typed in takers if typed):
        return await attempt(player, Implant(chits))
    text = "An implant needs a colonist in space, and an enterprise with the icon of a chit that it can take."
    return await settle(player, "Which implant?", player.candidates(Implant), Refusal(text, "4D4"))


@spaceborn.command("recruit", "Operation: turn up three of the spaceborn queue, and auction one of them")
async def recruit(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, SPACEBORN_MODULE), Recruit(union.SPACEBORN))


@spaceborn.command("status", "See the queues, the Spacer Union, and a player's six augmentations")
async def status(ctx: Context, player: Whose = None, share: Share = False) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    view = match.view()
    if SPACEBORN_MODULE.name not in view.game.modules:
        raise Refusal(f"{SPACEBORN_MODULE.title} is not part of this game.", "4D")
    seat = seat_meant(ctx, match, player)
    needed = "a colonist {} (its own), a freighter {}, a Bernal {}, a GW thruster {}".format(*NEEDED.values())
    text = lines(
        *_queue_lines(view, seat),
        union.standing(view),
        f"### {seat_name(seat)}'s augmentations",
        *(_chit_line(view, seat, chit) for chit in CYBERNETICS),
        *_child_lines(view, seat),
        f"-# Augmentations that a promotion needs: {needed}.",
    )
    reply = Reply(text, selects=menu_for(ctx, match, seat, [Implant]))
    return shown(ctx, reply, status.call(seat), share)


def _queue_lines(view: View, seat: str) -> Iterator[str]:
    for deck, name in union.QUEUES.items():
        cards, barred = view.game.decks[deck], union.why_barred(view, seat, deck)
        top = f"{len(cards)} left, {escape(cargo.card_name(view, cards[0]))} on top" if cards else "empty"
        access = barred.reason if barred else f"Open to {seat_name(seat)}."
        yield f"**{name.capitalize()} queue:** {top}. {access}"


def _chit_line(view: View, seat: str, chit: str) -> str:
    if piece := wearer(view, seat, chit):
        sign, where = "✅", f"On {escape(cargo.face_of(view, piece).name)}"
    elif chit in spare_chits(view, seat):
        sign, where = "🟨", "In reserve, with its icon in the portfolio"
    else:
        sign, where = "⬜", "Needs an enterprise with its icon"
    return f"{sign} **{chit.capitalize()}:** {SUMMARIES[chit]}. {where}."


def _child_lines(view: View, seat: str) -> Iterator[str]:
    for piece in augmented(view, seat):
        if year := view[Augmentations].children.get(piece.card):
            yield f"👶 The child of {escape(cargo.face_of(view, piece).name)} comes of age in year {year}."


async def implants(player: Player) -> Section:
    view, seat = player.view, player.seat
    facts = [
        f"{escape(cargo.face_of(view, piece).name)} has {listed(augmentations(view, piece.card))}."
        for piece in augmented(view, seat)
    ]
    if spare := spare_chits(view, seat):
        facts.append(f"Your portfolio allows {listed(spare)}.")
    if union.in_union(view, seat):
        facts.append("You are in the Spacer Union.")
    if not facts:
        return Section()
    summary = f"🦾 **Augmentations:** {' '.join(facts)}"
    return Section([summary, *_child_lines(view, seat)], [Button("Augmentations", status.call(seat))])


PANEL.add(SPACEBORN_MODULE.name, implants)
