"""Writing a game down as a position."""

import msgspec

from rules.catalogue import PRESETS
from rules.components import Board, Cards, FuelStrip
from rules.engine import Chance, Refusal, View
from rules.positions.document import Position, SeatPosition
from rules.positions.placing import start_from
from rules.solar.achievements import Achievements
from rules.solar.ending import YEAR_LIMIT, Countdown
from rules.solar.factions import POWERSAT, Factions, crew_card
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, ROCKET, Stack, Stacks
from rules.solar.turn import Turn

_WHOLE_GAME = "Export the whole game instead."


def write_position(view: View) -> str:
    """The table as it stands, with the mover's turn to begin afresh. Refuses rather than lose a piece."""
    if view.blocking:
        raise Refusal(f"A position cannot hold an open question. {_WHOLE_GAME}")
    text = msgspec.toml.encode(_position_of(view)).decode()
    try:
        read_back = _layout(start_from(text, Chance.from_number(0), view.rules.sheets).state.view())
    except Refusal:
        read_back = None
    if read_back != _layout(view):
        raise Refusal(f"This game has pieces that a position cannot describe. {_WHOLE_GAME}")
    return text


def _position_of(view: View) -> Position:
    game, claims, label = view.game, view[Claims], view[Board].label
    return Position(
        seats={seat: _seat_position(view, seat) for seat in game.seats},
        preset=game.preset,
        options=[name for name in game.modules if name not in PRESETS[game.preset].modules],
        year=game.year,
        turn=game.active,
        last_year=view[Countdown].last_year,
        year_limit=game.settings.get(YEAR_LIMIT),
        decks={deck: _names(view, cards[:1]) for deck, cards in game.decks.items() if cards},
        busted=[label(site) for site in claims.busted],
        surveyed={label(site): kept for site, kept in claims.surveyed.items()},
    )


def _seat_position(view: View, seat: str) -> SeatPosition:
    stacks, claims, label = view[Stacks], view[Claims], view[Board].label
    leo, rocket, freighter = (stacks.get(seat, stack) for stack in (LEO_STACK, ROCKET, FREIGHTER))
    crews = [piece for stack in stacks.all if (piece := stack.piece(crew_card(seat)))]
    fields = {
        "side": view[Factions].sides[seat],
        "wts": view.game.wts[seat],
        "hand": _names(view, [card for card in view.game.hands[seat] if card != crew_card(seat)]),
        "leo": _stack(view, leo)["cards"] if leo else [],
        "rocket": rocket and _stack(view, rocket),
        "freighter": freighter and _stack(view, freighter),
        "outposts": [_stack(view, outpost) for outpost in stacks.outposts(seat)],
        "claims": [label(site) for site in claims.withdrawable(seat)],
        "factories": [label(site) for site in claims.factories(seat) if not claims.held[site].colony],
        "colonies": [label(site) for site in claims.colonies(seat)],
        "achievements": _names(view, view[Achievements].of(seat)),
        "visited": [label(site) for crew in crews for site in crew.visited],
        "powersat": POWERSAT in view[Factions].earned.get(seat, ()),
        "conceded": seat in view.game.retired,
    }
    try:
        return msgspec.convert(fields, SeatPosition)
    except msgspec.ValidationError as error:
        raise Refusal(f"This game has pieces that a position cannot describe. {_WHOLE_GAME}") from error


def _stack(view: View, stack: Stack) -> dict[str, object]:
    fields: dict[str, object] = {
        "at": view[Board].spaces[stack.at].name or stack.at,
        "cards": [
            "crew" if piece.card == crew_card(stack.owner) else view[Cards][piece.card].faces[piece.side].name
            for piece in stack.cards
        ],
    }
    if stack.tank:
        fields |= {"wet_mass": view[FuelStrip].labels[stack.tank.position], "grade": stack.tank.grade}
    return fields


def _names(view: View, cards: list[str]) -> list[str]:
    return [view[Cards][card].front.name for card in cards]


def _layout(view: View) -> object:
    """Everything that outlasts a turn, in a form in which order and numbering do not count."""
    stacks = sorted(
        repr(
            (stack.owner, stack.kind, stack.at, stack.tank, [(p.card, p.side, p.heavy) for p in stack.cards])
        )
        for stack in view[Stacks].all
    )
    earned = {seat: set(privileges) for seat, privileges in view[Factions].earned.items() if privileges}
    compared_above = (Stacks.key, Factions.key, Turn.key)
    parts = {key: part for key, part in view.game.parts.items() if key not in compared_above}
    return stacks, earned, parts, {seat: sorted(hand) for seat, hand in view.game.hands.items()}
