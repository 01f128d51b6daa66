"""Writing a game down as a position."""

import msgspec
from msgspec.structs import replace

from rules.catalogue import PRESETS
from rules.components import Board, Cards, FuelStrip
from rules.engine import Chance, Part, Refusal, View
from rules.modules.bernal.stations import BERNAL, ERSATZ, hull, is_promoted
from rules.modules.colonist.people import Emancipation
from rules.modules.colonization.operators import Roster
from rules.modules.colonization.politics import Politics
from rules.modules.colonization.radiation import Passage
from rules.modules.contracts.ledger import Business
from rules.modules.freighter.fleet import CUBE, Fleet
from rules.modules.gigawatt.isotopes import Isotopes
from rules.modules.spaceborn.union import Shift
from rules.modules.support.running import Heat
from rules.positions.document import HEAVY, Position, SeatPosition
from rules.positions.exomigration import exomigration_fields, has_voted
from rules.positions.placing import start_from
from rules.positions.state import state_of
from rules.solar.achievements import Achievements
from rules.solar.ending import YEAR_LIMIT, Countdown
from rules.solar.factions import POWERSAT, Factions, crew_card
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import FREIGHTER, LEO_STACK, ROCKET, Piece, Stack, Stacks
from rules.solar.turn import Turn

_WHOLE_GAME = "Export the whole game instead."
_OF_ONE_TURN = (Shift.key, Turn.key, Roster.key, Passage.key, Heat.key, Business.key)


def write_position(view: View) -> str:
    """The table as it stands, with the mover's turn to begin afresh. Refuses rather than lose a piece."""
    if Stacks.key not in view.game.parts:
        raise Refusal(f"Only a game in the solar system is written out as a position. {_WHOLE_GAME}")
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
        voted=has_voted(view),
        politics=view[Politics].spot if Politics.key in game.parts else None,
        emancipator=view[Emancipation].by if Emancipation.key in game.parts else None,
        state=state_of(view),
    )


def _seat_position(view: View, seat: str) -> SeatPosition:
    stacks, claims, label = view[Stacks], view[Claims], view[Board].label
    leo, rocket, freighter = (stacks.get(seat, stack) for stack in (LEO_STACK, ROCKET, FREIGHTER))
    crews = [piece for stack in stacks.all if (piece := stack.piece(crew_card(seat)))]
    station, ersatz = stacks.get(seat, BERNAL), stacks.get(seat, ERSATZ)
    seated = view[Fleet].seated if Fleet.key in view.game.parts else {}
    # The big cube seats itself on a bare claim, where a listed factory would be given a small cube.
    under_big_cube = [
        site for site in claims.factories(seat) if freighter and seated.get(site) == freighter.cards[0].card
    ]
    factories = [site for site in claims.factories(seat) if site not in under_big_cube]
    loose = [
        stack
        for stack in stacks.of(seat)
        if stack.kind == CUBE and stack.cards[0].card not in seated.values()
    ]
    fields = {
        **exomigration_fields(view, seat),
        "side": view[Factions].sides[seat],
        "wts": view.game.wts[seat],
        "hand": _names(
            view, [card for card in view.game.hands[seat] if view[Cards][card].kind in view.game.decks]
        )
        + ["crew"] * bool(station and not crews),
        "leo": _stack(view, leo)["cards"] if leo else [],
        "rocket": rocket and _stack(view, rocket),
        "freighter": freighter and _stack(view, freighter),
        "outposts": [_stack(view, outpost) for outpost in stacks.outposts(seat)],
        "claims": [label(site) for site in (*claims.withdrawable(seat), *under_big_cube)],
        "factories": [label(site) for site in factories if not claims.held[site].colony],
        "colonies": [label(site) for site in claims.colonies(seat)],
        "achievements": _names(view, view[Achievements].of(seat)),
        "visited": [label(site) for crew in crews for site in crew.visited],
        "powersat": POWERSAT in view[Factions].earned.get(seat, ()),
        "conceded": seat in view.game.retired,
        "bernal": station and _station(view, station) | {"promoted": is_promoted(view, station)},
        "ersatz": ersatz and _station(view, ersatz)["cards"],
        "cubes": [_stack(view, cube)["at"] for cube in loose],
        "isotope": view[Isotopes].types.get(seat) if Isotopes.key in view.game.parts else None,
    }
    try:
        return msgspec.convert(fields, SeatPosition)
    except msgspec.ValidationError as error:
        raise Refusal(f"This game has pieces that a position cannot describe. {_WHOLE_GAME}") from error


def _stack(view: View, stack: Stack) -> dict[str, object]:
    fields: dict[str, object] = {
        "at": view[Board].spaces[stack.at].name or stack.at,
        "cards": [_piece(view, stack, piece) for piece in stack.cards],
    }
    if stack.tank:
        fields |= {"wet_mass": view[FuelStrip].labels[stack.tank.position], "grade": stack.tank.grade}
    return fields


def _station(view: View, station: Stack) -> dict[str, object]:
    return _stack(view, replace(station, cards=[p for p in station.cards if p is not hull(view, station)]))


def _piece(view: View, stack: Stack, piece: Piece) -> str:
    if piece.card == crew_card(stack.owner):
        return "crew"
    return view[Cards][piece.card].faces[piece.side].name + HEAVY * piece.heavy


def _unnumbered(card: str) -> str:
    return card.partition("#")[0]


def _names(view: View, cards: list[str]) -> list[str]:
    return [view[Cards][card].front.name for card in cards]


def _layout(view: View) -> object:
    """Everything that outlasts a turn, in a form in which order and numbering do not count."""
    stacks = sorted(
        repr(
            (
                stack.owner,
                stack.kind,
                stack.at,
                stack.tank,
                [(_unnumbered(p.card), p.side, p.heavy) for p in stack.cards],
            )
        )
        for stack in view[Stacks].all
    )
    earned = {seat: set(privileges) for seat, privileges in view[Factions].earned.items() if privileges}
    compared_above = (Stacks.key, Factions.key, *_OF_ONE_TURN)
    parts = {key: _lasting(part) for key, part in view.game.parts.items() if key not in compared_above}
    return stacks, earned, parts, {seat: sorted(hand) for seat, hand in view.game.hands.items()}


def _lasting(part: Part) -> object:
    """Without the numbers of tokens, and without what is only left over from earlier play."""
    match part:
        case Fleet():
            seated = {site: _unnumbered(card) for site, card in part.seated.items()}
            return part.promoted, seated, {seat: hold for seat, hold in part.holds.items() if len(hold) > 1}
        case Isotopes():
            return part.types
        case Claims():
            return replace(part, set_aside={seat: marks for seat, marks in part.set_aside.items() if marks})
    return part
