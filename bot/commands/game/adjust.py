"""`/game adjust`: overruling the bot on WTs, cards, pieces, fuel or a card's figures."""

from collections.abc import Callable
from typing import Annotated, Literal

from bot.commands.game import game
from bot.commands.game.motions import begun_match, propose
from bot.commands.game.seats import MaybeSeat, seat_names
from bot.motions.kinds import Adjust, Motion, Refigure
from bot.ui import Context, Option, Reply
from bot.ui.options import Suggest
from rules.components import Board, Cards, Government
from rules.components.cards import SHEETS
from rules.corrections import figure_columns
from rules.engine import Action, Refusal, View
from rules.modules.endgame.printed import PRINTED
from rules.modules.endgame.stars import future_names, futures
from rules.names import Names
from rules.overruling.actions import (
    DECK,
    HAND,
    MOST_WTS,
    MoveCard,
    MoveStack,
    SetFuel,
    SetSite,
    SetWts,
    SiteState,
)
from rules.overruling.colonization import (
    Isotope,
    SetCubes,
    SetEmancipator,
    SetErsatz,
    SetFfts,
    SetIsotope,
    SetPolitics,
    SetStar,
    StarState,
)
from rules.solar.factions import crew_card
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, OUTPOST, ROCKET, Stacks

_HOW = """\
Each adjustment is one of these:
- `seat` and `wts`
- `card` and `to` (hand, deck or a stack), with `seat`, and `at` for a new stack
- `seat`, `stack` and `at`, to move a stack
- `seat` and `wet_mass`, with `stack` and `grade` if need be
- `at` and `site` (open, busted, claim, factory or colony), with `seat`
- `card`, `figure` and `value`, to correct a card for this game
In Colonization, also:
- `politics`, or `heavy` with `card` and `to`
- `seat`, `stack` and `ffts`, with `grade` if need be
- `seat`, `at` and `cubes`
- `seat` and one of `ersatz`, `emancipator` and `isotope`
- `future` and `star` (won, busted or open), with `seat`"""


def _suggesting(names: Callable[[View, str], list[str]]) -> Suggest:
    async def suggest(ctx: Context, typed: str) -> list[str]:
        return names((await ctx.app.games.in_channel(ctx.channel_id)).view(), typed)

    return suggest


def _cards(view: View, typed: str) -> list[str]:
    return [view[Cards][card].faces[side].name for card, side in view[Cards].face_names.suggest(typed)]


def _spaces(view: View, typed: str) -> list[str]:
    return [view[Board].spaces[space].name or space for space in view[Board].names.suggest(typed)]


def _places(view: View) -> Names[str]:
    places = (HAND, DECK, LEO_STACK, ROCKET, FREIGHTER, OUTPOST, *(stack.id for stack in view[Stacks].all))
    return Names("place", {place: [place] for place in places})


def _figures(view: View, *sheets: str) -> Names[str]:
    columns = (column for sheet in sheets for column in figure_columns(view.rules.sheets, sheet))
    return Names("figure", {column: [column] for column in columns})


def _spots(view: View) -> Names[str]:
    return Names("politics spot", {spot.id: [spot.name, spot.id] for spot in view[Government].spots.values()})


def _futures(view: View) -> Names[str]:
    """The printed ones in a game with none, so that the refusal can name the missing module."""
    return future_names(view, futures(view) or PRINTED)


_suggest_futures = _suggesting(lambda view, typed: _futures(view).suggest(typed))
_suggest_spots = _suggesting(lambda view, typed: _spots(view).suggest(typed))
_suggest_places = _suggesting(lambda view, typed: _places(view).suggest(typed))
_suggest_figures = _suggesting(lambda view, typed: _figures(view, *SHEETS.values()).suggest(typed))


@game.command("adjust", "Overrule the bot on WTs, cards, pieces, fuel or figures, if the table agrees")
async def adjust(
    ctx: Context,
    seat: MaybeSeat = None,
    wts: Annotated[int | None, Option("The seat's new total of WTs", least=0, most=MOST_WTS)] = None,
    card: Annotated[str | None, Option("A card, by the side to show", suggest=_suggesting(_cards))] = None,
    to: Annotated[str | None, Option("Where the card goes", suggest=_suggest_places)] = None,
    stack: Annotated[str | None, Option("The stack to move or fuel", suggest=_suggest_places)] = None,
    at: Annotated[str | None, Option("A space or site", suggest=_suggesting(_spaces))] = None,
    site: Annotated[SiteState | None, "What that site becomes"] = None,
    wet_mass: Annotated[str | None, Option("A spot on the Fuel Strip, such as 4 2/3", max_length=20)] = None,
    grade: Annotated[Literal["dirt", "water", "isotope"] | None, "The fuel's grade"] = None,
    figure: Annotated[str | None, Option("The card's figure to correct", suggest=_suggest_figures)] = None,
    value: Annotated[str | None, Option("The figure's new value; - for none", max_length=400)] = None,
    heavy: Annotated[bool, "The card is a radiator on its heavy end"] = False,
    politics: Annotated[str | None, Option("A spot of the Space Government", suggest=_suggest_spots)] = None,
    ffts: Annotated[int | None, Option("The stack's new number of FFTs", least=0)] = None,
    cubes: Annotated[int | None, Option("The seat's spare mobile factories there", least=0)] = None,
    ersatz: Annotated[bool | None, "Whether the seat has an Ersatz-Bernal"] = None,
    emancipator: Annotated[bool | None, "True for this seat; false for nobody"] = None,
    isotope: Annotated[Isotope | None, "The spectral type of the seat's isotope"] = None,
    future: Annotated[str | None, Option("A Future, or its card", suggest=_suggest_futures)] = None,
    star: Annotated[StarState | None, "What that Future's star becomes"] = None,
) -> Reply:
    match = await begun_match(ctx)
    view = match.view()
    board, owner = view[Board], seat_names(match).find(seat) if seat else None
    options = (wts, card, to, stack, at, site, wet_mass, grade, figure, value)
    given = sum(
        option is not None
        for option in (*options, politics, ffts, cubes, ersatz, emancipator, isotope, future, star)
    )
    stack_id = _places(view).find(stack) if stack else ROCKET
    action: Action
    if heavy and not (card and to):
        raise Refusal("The heavy option goes with card and to, to put a radiator in a stack.")
    if card and figure and value and given == 3:
        return await propose(ctx, match, _refigure(view, _face(view, card, owner), figure, value))
    if owner and wts is not None and given == 1:
        action = SetWts(owner, wts)
    elif card and to and given == 2 + bool(at):
        action = MoveCard(
            *_face(view, card, owner), _places(view).find(to), owner, board.find(at) if at else None, heavy
        )
    elif owner and stack and at and given == 2:
        action = MoveStack(owner, stack_id, board.find(at))
    elif owner and wet_mass and given == 1 + bool(stack) + bool(grade):
        action = SetFuel(owner, " ".join(wet_mass.split()), stack_id, grade)
    elif at and site and given == 2:
        action = SetSite(board.site_names.find(at), site, owner)
    elif politics and given == 1:
        action = SetPolitics(_spots(view).find(politics))
    elif owner and ffts is not None and given == 1 + bool(stack) + bool(grade):
        action = SetFfts(owner, stack_id, ffts, grade or "water")
    elif owner and at and cubes is not None and given == 2:
        action = SetCubes(owner, board.find(at), cubes)
    elif owner and ersatz is not None and given == 1:
        action = SetErsatz(owner, ersatz)
    elif (emancipator is False or (owner and emancipator)) and given == 1:
        action = SetEmancipator(owner if emancipator else None)
    elif owner and isotope and given == 1:
        action = SetIsotope(owner, isotope)
    elif future and star and given == 2:
        action = SetStar(_futures(view).find(future), star, owner)
    elif given or seat:
        raise Refusal(_HOW.replace("`", "").replace("- ", "• "))
    else:
        return Reply(_HOW)
    return await propose(ctx, match, Adjust(action.fields()))


def _face(view: View, typed: str, owner: str | None) -> tuple[str, str]:
    """The word "crew" means the seat's own."""
    is_crew = owner and typed.strip().casefold() == "crew"
    return view[Cards].face_names.find(cargo.card_name(view, crew_card(owner or "")) if is_crew else typed)


def _refigure(view: View, face: tuple[str, str], figure: str, value: str) -> Motion:
    # A module may have moved the card to another deck than its sheet's.
    sheet = SHEETS[Cards.of(view.rules.sheets).all.get(face[0], view[Cards][face[0]]).deck]
    return Refigure(sheet, " ".join(face), _figures(view, sheet).find(figure), "" if value == "-" else value)
