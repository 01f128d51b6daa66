"""`/colonization`: politics, promotion and the cycler."""

from typing import Annotated

from bot.commands.turn import PANEL, Player, attempt, back_button, settle
from bot.commands.turn.naming import cards_in_space, find_card, find_seat, rivals, suggesting
from bot.modules.colonization import colonization
from bot.modules.colonization.panel import policy_words, politics_line, sunspot_line
from bot.modules.gate import mover_in, player_in, suggesting_cards
from bot.posts.wording import lines
from bot.ui import Context, Option, Reply, escape
from rules.components import Board, Government
from rules.engine import Action, Refusal, seat_name
from rules.modules.colonization.anti_trust import AntiTrust
from rules.modules.colonization.elections import Activism, free_votes
from rules.modules.colonization.labs import Promote
from rules.modules.colonization.module import COLONIZATION
from rules.modules.colonization.politics import current_spot, describe_spot
from rules.modules.colonization.radiation import AskCycler
from rules.solar.flight.fly import Fly


@colonization.command("politics", "See the sector, the policy, and where an election could lead")
async def politics(ctx: Context) -> Reply:
    player = await player_in(ctx, COLONIZATION)
    view, spots = player.view, player.view[Government].spots
    if len(view.game.seats) == 1:
        text = lines(sunspot_line(view), politics_line(view), "A solitaire has no elections.")
        return Reply(text, buttons=[back_button(player, "Open the panel")])
    votes = ", ".join(f"{seat_name(seat)} {votes}" for seat, votes in free_votes(view).items() if votes)
    text = lines(
        sunspot_line(view),
        politics_line(view),
        "**An election's winner could move to:**",
        *(
            f"- {escape(describe_spot(view, to))}: {policy_words(view, spots[to].policy)}"
            for to in current_spot(view).adjacent
        ),
        votes and f"Colonists' votes: {votes}.",
        "-# The links between spots, and every price but the centre's, are stand-ins for the printed chart.",
    )
    return Reply(text, buttons=[back_button(player, "Open the panel")])


@colonization.command("activism", "Operation: call an election, in the blue sector")
async def activism(ctx: Context) -> Reply:
    return await attempt(await mover_in(ctx, COLONIZATION), Activism())


@colonization.command("anti-trust", "Operation, in power: take a card from a player who holds two of a kind")
async def anti_trust(
    ctx: Context, victim: Annotated[str | None, Option("From whom", suggest=suggesting(rivals))] = None
) -> Reply:
    player = await mover_in(ctx, COLONIZATION)
    victims = [find_seat(player, victim)] if victim else [item.value for item in rivals(player)]
    return await settle(player, "Against whom?", map(AntiTrust, victims))


@colonization.command("promote", "Operation: turn a colonist, freighter or GW thruster purple, in a Lab")
async def promote(
    ctx: Context,
    card: Annotated[
        str | None, Option("Which card", suggest=suggesting_cards(Promote, lambda way: [way.card]))
    ] = None,
    hijack: Annotated[bool, "Use a rival's Lab without leave, which is a felony"] = False,
) -> Reply:
    player = await mover_in(ctx, COLONIZATION)
    cards = cards_in_space(player, "colonist", "freighter", "gw-thruster")
    cards = [find_card(player.view, card, cards)] if card else cards
    nothing = Refusal("You have no colonist, freighter or GW thruster in space to promote.", "N2")
    return await settle(player, "What will you promote?", [Promote(each, hijack) for each in cards], nothing)


@colonization.command("cycler", "Ask for safe passage through Earth's radiation belts this turn")
async def cycler(ctx: Context) -> Reply:
    player = await mover_in(ctx, COLONIZATION)
    nothing = Refusal("Nobody has a working cycler.", "K2")
    return await settle(player, "Whom will you ask?", player.candidates(AskCycler), nothing)


@PANEL.remedy
def ride_the_cycler(player: Player, action: Action) -> list[AskCycler]:
    view = player.view
    crosses = isinstance(action, Fly) and any(
        view[Board].spaces[at].radiation == "earth" for at in action.path
    )
    if crosses and isinstance(action, Fly) and action.course(view, player.seat).damage_chance(view):
        return player.candidates(AskCycler)
    return []
