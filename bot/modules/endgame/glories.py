"""`/glories`: what each glory and venture still asks of a player, and what exploring has found."""

from collections.abc import Iterator

from bot.commands.looking.onlookers import Share, shown
from bot.commands.orders import orders, own_seat
from bot.commands.orders.standing import Keep, give
from bot.commands.turn import PANEL, Player, Section, action_button
from bot.modules.endgame.checklists import Whose, legal_ways, menu_for, seat_meant, ticked
from bot.posts.wording import lines
from bot.ui import Context, Reply, command, escape
from rules.components import Board, Cards, Face
from rules.engine import Refusal, View, seat_name
from rules.modules.exploration.rewards import Rewards, describe_boon
from rules.modules.exploration.starshots import Starshot
from rules.modules.glories.deeds import Deeds, describe_survey
from rules.modules.glories.deploying import Deploy
from rules.modules.glories.exploring import SearchForLife, SoundOcean
from rules.modules.glories.goals import tasks
from rules.modules.glories.ventures import BuyVenture, claims_towards, price
from rules.orders import Order
from rules.solar.achievements import Achievements, open_to

_DEEDS = (BuyVenture, Deploy, SearchForLife, SoundOcean, Starshot)


@command("glories", "See what each glory and venture still asks of a player")
async def show_glories(ctx: Context, player: Whose = None, share: Share = False) -> Reply:
    match = await ctx.app.games.in_channel(ctx.channel_id)
    view, seat = match.view(), seat_meant(ctx, match, player)
    won = [
        f"🏅 **{escape(view[Cards][card].front.name)}:** {seat_name(holder)}'s"
        for card, holder in view[Achievements].holders.items()
    ]
    text = lines(
        f"### Open to {seat_name(seat)}",
        *(_standing(view, seat, face) for kind in ("glory", "venture") for face in open_to(view, seat, kind)),
        *won,
        *_findings(view),
        "-# `/card` gives a card's whole text.",
    )
    reply = Reply(text, selects=menu_for(ctx, match, seat, _DEEDS))
    return shown(ctx, reply, show_glories.call(seat), share)


@orders.command(
    "ventures", "Buy a venture on your turn as soon as you have its claims and its price", game="basic"
)
async def buy_ventures(ctx: Context, keep: Keep = 0) -> Reply:
    _, _, view = await own_seat(ctx)
    if BuyVenture.kind() not in view.rules.actions:
        raise Refusal("Ventures cost nothing in this game, so they are awarded unasked.", "I2")
    return await give(ctx, Order("venture", choices=("buy",), keep=keep))


def _standing(view: View, seat: str, prize: Face) -> str:
    if prize.kind == "venture":
        held, needed, kind = claims_towards(view, seat, prize)
        goal = f"{kind} claims ({min(held, needed)} of {needed})" + f", then {price(prize)} WT" * bool(
            price(prize)
        )
        steps = [ticked(goal, held >= needed)]
    else:
        steps = [ticked(*task) for task in tasks(view, seat, prize)] if Deeds.key in view.game.parts else []
    return f"**{escape(prize.name)}** ({prize.vp} VP): {' '.join(steps) or escape(prize.text)}"


def _findings(view: View) -> Iterator[str]:
    board, parts = view[Board], view.game.parts
    for survey in view[Deeds].surveys if Deeds.key in parts else ():
        yield f"🔬 {escape(board.label(survey.site))}: {seat_name(survey.seat)}'s {describe_survey(survey)}"
    for boon in view[Rewards].boons if Rewards.key in parts else ():
        yield f"🔭 {escape(describe_boon(view, boon))}"


@PANEL.feature
async def deeds_at_hand(player: Player) -> Section:
    """These are rare and worth points, so each has a button rather than a line in the menu."""
    ways = legal_ways(player, _DEEDS)
    return Section(
        buttons=[action_button(player, player.describe(way), way, style="success") for way in ways]
    )
