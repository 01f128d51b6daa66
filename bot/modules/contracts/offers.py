"""The contracts on offer, and putting one up for auction."""

from bot.commands.turn import PANEL, Player, attempt
from bot.commands.turn.acting import carry_out, cautions
from bot.commands.turn.controls import action_button, back_button
from bot.commands.turn.player import Stamp, mover_of, player_of
from bot.modules.contracts.estimates import how_long
from bot.posts.wording import lines
from bot.ui import Button, Context, Reply, escape, handler
from rules.engine import Refusal, seat_name
from rules.engine.wording import count, sentence
from rules.modules.colonization.policies import Levy
from rules.modules.contracts import wording
from rules.modules.contracts.decks import deck_name, on_offer
from rules.modules.contracts.ledger import Business, Ledger, face_of, terms_of
from rules.modules.contracts.tenders import (
    LONGEST_TERM,
    AuctionContract,
    ReviewContracts,
    check_deck,
    fixed_term,
    open_decks,
    verb,
)
from rules.solar.operations.income import Income


@handler("contract-list")
async def list_button(ctx: Context, stamp: Stamp) -> Reply:
    return await overview(await player_of(ctx, stamp))


@handler("contract-tender")
async def tender_button(ctx: Context, stamp: Stamp, deck: str, burying: bool) -> Reply:
    return await after_income(
        await mover_of(ctx, stamp), (ReviewContracts if burying else AuctionContract)(deck)
    )


async def after_income(player: Player, action: AuctionContract | ReviewContracts) -> Reply:
    view = player.view
    top = check_deck(view, player.seat, action.deck)
    if view[Business].fundraising:
        return await attempt(player, action)
    if refusal := player.refusal(Income()):
        levy = " Taking income from a player counts." * bool(player.legal(player.candidates(Levy)))
        raise Refusal(f"{top.name} can be put up only after income. {refusal.reason}{levy}", refusal.rule)
    if notes := cautions(player, action):
        confirm = action_button(player, "Confirm", Income(), action, style="primary", sure=True)
        text = lines(f"**{escape(player.describe(action))}?**", *notes)
        return Reply(text, buttons=[confirm, back_button(player, "Cancel")], replace=True)
    return await carry_out(player, Income(), action)


@PANEL.screen(AuctionContract, "Contracts")
@PANEL.screen(ReviewContracts, "Contracts")
async def overview(player: Player) -> Reply:
    view, opened = player.view, open_decks(player.view, player.seat)
    text, buttons = ["**Contracts on offer**"], []
    for deck, top in on_offer(view).items():
        terms, state = terms_of(top), "open" if deck in opened else "closed under these Politics"
        text += [
            f"- **{escape(top.name)}** ({deck_name(deck)}, {state}): {terms.advance} WT now, {terms.vp} VP, "
            f"mass {top.mass}{', manned' * terms.manned}. {escape(wording.destination(view, top))}.",
            *[f"  -# {escape(top.text)}"] * bool(top.text),
        ]
        buttons.append(how_long(top, f"How long? {top.name}"))
        if player.has_the_move and _may_tender(player, deck):
            lead = "" if view[Business].fundraising else "Income, then "
            buttons.append(
                Button(
                    sentence(f"{lead}{verb(view)} {top.name}"),
                    tender_button.call(player.stamp, deck, False),
                    style="primary",
                )
            )
            if not view[Business].deck:
                buttons.append(
                    Button(sentence(f"{lead}bury {top.name}"), tender_button.call(player.stamp, deck, True))
                )
    text += [
        f"⏳ {seat_name(owner)}: {escape(face_of(view, job).name)}, {wording.deadline(view, job)}."
        for owner, job in view[Ledger].jobs.items()
    ]
    if (term := fixed_term(view)) is None:
        text.append(f"-# An auction binds you at {LONGEST_TERM} years unless somebody promises fewer (4B3).")
    else:
        text.append(f"-# There is no bidding: every contract allows {count(term, 'year')} (4G1).")
    return Reply(lines(*text), buttons=[*buttons, back_button(player)], replace=True)


def _may_tender(player: Player, deck: str) -> bool:
    try:
        check_deck(player.view, player.seat, deck)
    except Refusal:
        return False
    return player.view[Business].fundraising or not player.refusal(Income())
