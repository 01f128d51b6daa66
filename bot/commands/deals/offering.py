"""`/deal`: listing, drafting, countering and sending offers. A draft travels in its controls."""

from typing import Annotated

from msgspec.structs import replace

from bot.commands.deals.terms import describe_goods, goods_items, goods_of, read_goods
from bot.commands.turn import PANEL, Player, Section, Stamp, action_button, attempt, back_button, player_of
from bot.commands.turn.controls import answer_buttons
from bot.commands.turn.naming import find_seat, rivals, suggesting, suggesting_several
from bot.posts.wording import lines
from bot.ui import Button, Context, Field, Form, Item, Option, Reply, Select, command, escape, handler
from rules.engine import Answer, Refusal, seat_name
from rules.solar.deals import MAX_PROMISE, Goods, Propose, Retract, open_deals

_ROUND_SUMS = (1, 2, 3, 4, 5, 10)


def _tradable(player: Player, seat: str) -> list[Item]:
    names = [item.label for item in goods_items(player.view, seat, Goods())]
    names += [f"{wts} WT" for wts in _ROUND_SUMS if wts <= player.view.game.wts[seat]]
    return [Item(name, name) for name in names]


def _mine(player: Player) -> list[Item]:
    return _tradable(player, player.seat)


def _theirs(player: Player) -> list[Item]:
    return _tradable(player, _partner(player, player.ctx.entered.get("player")))


@command("deal", "Offer a player a deal, or see the open offers. It need not be your turn")
async def deal(
    ctx: Context,
    player: Annotated[str | None, Option("With whom", suggest=suggesting(rivals))] = None,
    give: Annotated[
        str | None, Option("WTs, cards and sites, with commas between", suggest=suggesting_several(_mine))
    ] = None,
    take: Annotated[
        str | None, Option("What you want in return", suggest=suggesting_several(_theirs))
    ] = None,
    promise: Annotated[
        str | None, Option("Written down in public, but never enforced", max_length=MAX_PROMISE)
    ] = None,
) -> Reply:
    me = await player_of(ctx)
    if not (give or take or promise):
        return _drafting(me, Propose(find_seat(me, player))) if player else _open_offers(me)
    to = _partner(me, player)
    goods = read_goods(me.view, me.seat, give or ""), read_goods(me.view, to, take or "")
    return await attempt(me, Propose(to, *goods, _one_line(promise)))


@PANEL.feature
async def dealing(player: Player) -> Section:
    if not rivals(player) or player.seat not in player.view.playing:
        return Section()
    mine = [asked for asked, offer in open_deals(player.view) if offer.proposer == player.seat]
    text = [f"🤝 Awaiting an answer: {escape(d.prompt)}" for d in player.view.game.decisions if d.id in mine]
    return Section(text, [Button("Deals…", list_offers.call(player.stamp))])


@handler("deal-list")
async def list_offers(ctx: Context, stamp: Stamp) -> Reply:
    return _open_offers(await player_of(ctx, stamp))


@handler("deal-draft")
async def begin_draft(ctx: Context, stamp: Stamp, to: str) -> Reply:
    return _drafting(await player_of(ctx, stamp), Propose(to))


@handler("deal-counter")
async def counter(ctx: Context, offer: int) -> Reply:
    player = await player_of(ctx, decision=offer)
    if refusal := player.refusal(Answer(offer, "refuse")):
        raise refusal
    theirs = dict(open_deals(player.view))[offer]
    return _drafting(player, Propose(theirs.proposer, theirs.take, theirs.give, theirs.promise, offer))


@handler("deal-goods")
async def goods_picked(ctx: Context, stamp: Stamp, draft: Propose, giving: bool, picks: list[str]) -> Reply:
    if giving:
        draft = replace(draft, give=goods_of(draft.give.wts, picks))
    else:
        draft = replace(draft, take=goods_of(draft.take.wts, picks))
    return _drafting(await player_of(ctx, stamp), draft)


@handler("deal-ask", form=True)
async def ask_figures(_: Context, stamp: Stamp, draft: Propose) -> Reply:
    fields = [
        Field("give", "WTs that you give", str(draft.give.wts), required=False),
        Field("take", "WTs that you get", str(draft.take.wts), required=False),
        Field("promise", "A promise: written down, never enforced", draft.promise, required=False),
    ]
    return Reply(form=Form("WTs and a promise", figures_given.partial(stamp=stamp, draft=draft), fields))


@handler("deal-figures")
async def figures_given(
    ctx: Context,
    stamp: Stamp,
    draft: Propose,
    give: Annotated[int, Option(least=0)] = 0,
    take: Annotated[int, Option(least=0)] = 0,
    promise: Annotated[str, Option(max_length=MAX_PROMISE)] = "",
) -> Reply:
    gives, takes = replace(draft.give, wts=give), replace(draft.take, wts=take)
    draft = replace(draft, give=gives, take=takes, promise=_one_line(promise))
    return _drafting(await player_of(ctx, stamp), draft)


def _open_offers(player: Player) -> Reply:
    view, offers = player.view, dict(open_deals(player.view))
    text, buttons = [], []
    for decision in (each for each in view.game.decisions if each.id in offers):
        text.append(f"- **#{decision.id}** {escape(decision.prompt)}")
        if player.seat in decision.seats:
            buttons += answer_buttons(player, decision, f" #{decision.id}")
            buttons.append(Button(f"Counter #{decision.id}", counter.call(decision.id)))
            if refusal := player.refusal(Answer(decision.id, "accept")):
                text.append(f"-# You cannot accept it now. {escape(str(refusal))}")
    withdrawals = player.legal(map(Retract, offers))
    last_row = [action_button(player, f"Withdraw #{way.offer}", way) for way in withdrawals]
    first, *rest = [*last_row, back_button(player)]
    return Reply(
        lines("**Open offers**", *text)
        if text
        else "No offers are open. Deals can be made at any time (D3).",
        buttons=[*buttons, replace(first, new_row=True), *rest],
        selects=[Select("Make an offer to…", begin_draft.partial(stamp=player.stamp), "to", rivals(player))],
        replace=True,
    )


def _drafting(player: Player, draft: Propose) -> Reply:
    view, stamp, partner = player.view, player.stamp, seat_name(draft.to)
    if draft.to == player.seat:
        raise Refusal("A deal is made with another player in the game.", "D3")
    refusal = player.refusal(draft)
    is_blank = draft == Propose(draft.to)
    text = lines(
        f"**{'An offer' if draft.counters is None else 'A counter-offer'} to {partner}**, not yet sent",
        f"- You give: {escape(describe_goods(view, draft.give))}",
        f"- You get: {escape(describe_goods(view, draft.take))}",
        draft.promise and f"- Promised, but not binding: {escape(draft.promise)}",
        f"⚠️ {escape(str(refusal))}" if refusal and not is_blank else None,
    )
    menus = []
    for title, seat, goods in (("You give", player.seat, draft.give), ("You get", draft.to, draft.take)):
        if items := goods_items(view, seat, goods):
            call = goods_picked.partial(stamp=stamp, draft=draft, giving=seat == player.seat)
            menus.append(Select(title, call, "picks", items, least=0, most=len(items)))
    send = replace(action_button(player, "Send", draft, style="primary"), disabled=refusal is not None)
    buttons = [
        send,
        Button("WTs and a promise…", ask_figures.call(stamp, draft)),
        back_button(player, "Cancel"),
    ]
    return Reply(text, buttons=buttons, selects=menus, replace=True)


def _partner(player: Player, typed: str | None) -> str:
    others = [item.value for item in rivals(player)]
    if typed is None and len(others) != 1:
        raise Refusal(f"Say which player the deal is with: {', '.join(map(seat_name, others))}.", "D3")
    return others[0] if typed is None else find_seat(player, typed)


def _one_line(promise: str | None) -> str:
    """A line break would let a promise pose as one of the referee's own lines."""
    return " ".join((promise or "").split())
