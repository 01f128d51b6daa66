"""The isobank and its starship (4C), as `/isobank`."""

from typing import Annotated

from bot.commands.turn import PANEL, Player, Section, attempt, back_button, settle
from bot.commands.turn.controls import menus_of
from bot.commands.turn.naming import (
    card_items,
    find_cards,
    find_seat,
    find_stack,
    rivals,
    stack_items,
    suggesting,
    suggesting_several,
)
from bot.modules.gate import mover_in, only_in, player_in
from bot.ui import Context, Group, Item, Option, Reply, escape
from rules.engine import Action, Refusal, seat_name
from rules.engine.wording import listed
from rules.modules.colonization.ffts import ffts
from rules.modules.exodus.starshot import Project, starshot
from rules.modules.exodus.wording import fueling, medals
from rules.modules.gigawatt.isotopes import ISOTOPE
from rules.modules.isobank import wording
from rules.modules.isobank.founding import FoundIsobank
from rules.modules.isobank.launch import JoinStarship, LaunchStarship, at_the_isobank
from rules.modules.isobank.module import ISOBANK_MODULE
from rules.modules.isobank.teller import BuyIsotopes, DepositIsotopes, SellIsotopes, WithdrawIsotopes
from rules.modules.isobank.vault import Vault, banked, counter, isototal, starship_of
from rules.solar.stacks.model import OUTPOST, Stacks

_LABEL = "Isotope: buy, sell, deposit or withdraw"
_TELLER: dict[type[Action], str] = {
    BuyIsotopes: "Buy",
    SellIsotopes: "Sell",
    DepositIsotopes: "Deposit",
    WithdrawIsotopes: "Withdraw",
}
_MOST = 999

Isotopes = Annotated[int, Option("How many", least=1, most=_MOST)]

isobank = Group("isobank", "Isotope as money, the isobank, and the starship")


@isobank.command("status", "Show everyone's isotope, the isobank and the starshot")
async def status(ctx: Context) -> Reply:
    view = (await player_in(ctx, ISOBANK_MODULE)).view
    lines = [wording.bank_status(view), wording.market_status(view)]
    lines += [f"- {seat_name(seat)}: {wording.holdings(view, seat)}" for seat in view.game.seats]
    lines.append(fueling(view, isototal(view)))
    if Project.key in view.game.parts and (shot := starshot(view)):
        lines.append(f"Medals as things stand: {listed(medals(shot) or ['none'])}.")
    return Reply("\n".join(lines))


@isobank.command("buy", "Buy isotope for 10 WT each, or ask a rival's price")
async def buy(
    ctx: Context,
    isotopes: Isotopes = 1,
    seller: Annotated[str | None, Option("A rival to buy from", suggest=suggesting(rivals))] = None,
) -> Reply:
    player = await mover_in(ctx, ISOBANK_MODULE)
    return await attempt(player, BuyIsotopes(isotopes, find_seat(player, seller) if seller else None))


@isobank.command("sell", "Sell banked isotope for 10 WT each")
async def sell(
    ctx: Context,
    isotopes: Isotopes = 1,
    broker: Annotated[str | None, Option("Who sells for the isobanker", suggest=suggesting(rivals))] = None,
) -> Reply:
    player = await mover_in(ctx, ISOBANK_MODULE)
    if broker or player.seat != player.view[Vault].banker:
        return await attempt(player, SellIsotopes(isotopes, find_seat(player, broker) if broker else None))
    ways = [SellIsotopes(isotopes, seat) for seat in player.view.playing if seat != player.seat]
    return await settle(player, "Who is to sell for you?", ways or [SellIsotopes(isotopes)])


@isobank.command("deposit", "Pay isotope FFTs into the bank")
async def deposit(
    ctx: Context,
    isotopes: Annotated[int | None, Option("How many; all if left out", least=1, most=_MOST)] = None,
    stack: Annotated[str | None, Option("Which stack has them", suggest=suggesting(stack_items))] = None,
) -> Reply:
    player = await mover_in(ctx, ISOBANK_MODULE)
    held = {each.id: len(ffts(player.view, each, ISOTOPE)) for each in player.view[Stacks].of(player.seat)}
    sources = [find_stack(player, stack)] if stack else [each for each in held if held[each]]
    ways = [DepositIsotopes(isotopes or held.get(each) or 1, each) for each in sources]
    nothing = Refusal("You have no isotope FFTs. Fuel in a tank must first be bottled.", "K6")
    return await settle(player, "From which stack?", ways, nothing)


@isobank.command("withdraw", "Draw isotope from the bank as FFTs, to carry or pour")
async def withdraw(
    ctx: Context,
    isotopes: Isotopes = 1,
    to: Annotated[str | None, Option("Which stack takes them", suggest=suggesting(stack_items))] = None,
) -> Reply:
    player = await mover_in(ctx, ISOBANK_MODULE)
    there = [each.id for each in player.view[Stacks].at(counter(player.view, player.seat), player.seat)]
    targets = [find_stack(player, to)] if to else [*there, OUTPOST]
    return await settle(player, "Into which stack?", [WithdrawIsotopes(isotopes, each) for each in targets])


@isobank.command("found", "Make your Bernal the isobank, or take over a stranded one")
async def found(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, ISOBANK_MODULE), FoundIsobank())


def _ready(player: Player) -> list[str]:
    return [piece.card for piece in at_the_isobank(player.view)]


def _ready_items(player: Player) -> list[Item]:
    return card_items(player.view, _ready(player))


@isobank.command("launch", "In a war, turn the isobank into a starship and flee with everyone's isotope")
async def launch(
    ctx: Context,
    cards: Annotated[
        str | None,
        Option(
            "Its equipment and passengers, with commas between",
            suggest=only_in(ISOBANK_MODULE, suggesting_several(_ready_items)),
        ),
    ] = None,
) -> Reply:
    player = await mover_in(ctx, ISOBANK_MODULE)
    if cards:
        return await attempt(player, LaunchStarship(find_cards(player.view, cards, _ready(player))))
    return await settle(player, "With what?", player.candidates(LaunchStarship) or [LaunchStarship(())])


@isobank.command("board", "Add isotope FFTs or an augmented colonist to the starship")
async def board(ctx: Context) -> Reply:
    player = await mover_in(ctx, ISOBANK_MODULE)
    nothing = Refusal("You have no isotope FFT or augmented colonist beside a starship.", "4C3")
    return await settle(player, "What goes aboard?", player.candidates(JoinStarship), nothing)


@PANEL.screen(BuyIsotopes, _LABEL)
@PANEL.screen(SellIsotopes, _LABEL)
@PANEL.screen(DepositIsotopes, _LABEL)
@PANEL.screen(WithdrawIsotopes, _LABEL)
async def teller(player: Player) -> Reply:
    text = f"**You have {wording.holdings(player.view, player.seat)}.** `/isobank` takes any number."
    return Reply(text, selects=menus_of(player, _TELLER), buttons=[back_button(player)], replace=True)


async def standing(player: Player) -> Section:
    view, lines = player.view, []
    if view[Vault].at or starship_of(view):
        lines.append(f"🏦 {escape(wording.bank_status(view))}")
    if banked(view, player.seat):
        lines.append(f"🟡 **You have** {wording.holdings(view, player.seat)}.")
    return Section(lines)


PANEL.add(ISOBANK_MODULE.name, standing)
