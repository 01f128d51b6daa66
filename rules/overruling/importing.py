"""Reading an exported game. Anyone may have edited the file, so nothing in it is trusted."""

import re
from collections.abc import Iterator
from dataclasses import replace

import msgspec

from rules.catalogue import PRESETS, Setup, check_setup, load_state
from rules.components import Board, Cards, FuelStrip, shipped_sheets
from rules.components.faces import GRADES
from rules.corrections import corrected, read_upload
from rules.engine import Answer, Chance, Event, Outcome, Refusal, Sheets, State, View, apply, offers
from rules.interstellar.invariants import fleet_misfits
from rules.invariants import faults
from rules.overruling.actions import MOST_WTS
from rules.overruling.colonization import misfits
from rules.overruling.exporting import FORMAT, Export
from rules.overruling.rulings import take_up
from rules.solar.achievements import Achievements
from rules.solar.factions import Factions
from rules.solar.scoring import score
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import Stacks

MAX_EXPORT_BYTES = 1_000_000
_DEEPEST, _LONGEST_LIST, _LONGEST_TEXT, _LARGEST = 16, 1000, 2000, 10**9
_TRIAL_ANSWERS = 50


def read_export(data: bytes) -> State:
    """A sound state, with stand-in dice, or a refusal that says what is wrong with the file."""
    export = _decode(data)
    _check_size(export.saved, depth=0)
    sheets = _sheets(export)
    try:
        state = load_state(msgspec.json.encode(export.saved), Chance.from_number(0), sheets)
    except ValueError as error:
        raise Refusal(f"That game cannot be loaded: {error}.") from error
    if state.game.result:
        raise Refusal("That game is over, so there is nothing left to play.")
    try:
        unsound = _misfits if Stacks.key in state.game.parts else _voyage_misfits
        if fault := next(unsound(View(state.rules, state.game)), None) or next(iter(faults(state)), None):
            raise Refusal(f"{fault.rstrip('.')}.")
        _try_out(take_up(state).state)
    except Refusal as refusal:
        raise Refusal(f"That file is not a possible game: {refusal.reason}") from refusal
    except (
        LookupError,
        RuntimeError,
        ValueError,
        TypeError,
        AttributeError,
        AssertionError,
        StopIteration,
    ) as error:
        raise Refusal("That file is not a possible game: its parts do not fit together.") from error
    return state


def start_import(state: State, chance: Chance) -> Outcome:
    text = f"The game continues from a file, in year {state.game.year}."
    return replace(take_up(replace(state, chance=chance)), events=[Event("game-started", text)])


def _decode(data: bytes) -> Export:
    if len(data) > MAX_EXPORT_BYTES:
        raise Refusal(f"An exported game can be at most {MAX_EXPORT_BYTES:,} bytes.")
    try:
        export = msgspec.json.decode(data, type=Export)
    except (msgspec.MsgspecError, ValueError) as error:
        raise Refusal(f"That is not a file from `/game export`: {error}.") from error
    except RecursionError as error:
        raise Refusal("That file is nested too deeply.") from error
    if export.format != FORMAT:
        raise Refusal("That is not a file from `/game export`.")
    return export


def _check_size(value: object, depth: int) -> None:
    if depth > _DEEPEST:
        raise Refusal("That file is nested too deeply.")
    if isinstance(value, dict | list):
        if len(value) > _LONGEST_LIST:
            raise Refusal(f"That file has a list of over {_LONGEST_LIST:,} items.")
        for inner in (*value, *value.values()) if isinstance(value, dict) else value:
            _check_size(inner, depth + 1)
    elif isinstance(value, str) and len(value) > _LONGEST_TEXT:
        raise Refusal(f"That file has a text of over {_LONGEST_TEXT:,} characters.")
    elif isinstance(value, int | float) and abs(value) > _LARGEST:
        raise Refusal(f"That file has a number over {_LARGEST:,}.")


def _sheets(export: Export) -> Sheets:
    """Its figures pass the same checks as an upload of corrections."""
    sheets = shipped_sheets()
    for name, text in export.sheets.items():
        if text != sheets.files.get(name):
            upload = read_upload(text.encode(), sheets)
            if upload.problems:
                raise Refusal(f"That game's {name[:40]} cannot be used. {upload.problems[0]}")
            sheets = corrected(sheets, upload.corrections, "this game")
    return sheets


def _misfits(view: View) -> Iterator[str]:
    """What play itself could never bring about, and so the invariants do not look for."""
    game, claims, stacks, board = view.game, view[Claims], view[Stacks].all, view[Board]
    pieces, seats = [piece for stack in stacks for piece in stack.cards], set(game.seats)
    fixed = PRESETS[game.preset].modules if game.preset in PRESETS else ()
    options = tuple(name for name in game.modules if name not in fixed)
    rules = check_setup(Setup(game.preset, options, view[Factions].sides), view.rules.sheets)
    owners = {game.active, *game.retired, *view[Achievements].holders.values()}
    owners.update(stack.owner for stack in stacks)
    owners.update(piece.owner for piece in pieces)
    owners.update(claim.owner for claim in claims.held.values())
    sites = {
        *claims.held,
        *claims.busted,
        *claims.surveyed,
        *(at for piece in pieces for at in piece.visited),
    }
    tanks, spots = [stack.tank for stack in stacks if stack.tank], range(len(view[FuelStrip].labels))
    sound = {
        "its modules are not its preset's": rules.modules == view.rules.modules,
        "its decks are not its preset's": set(game.decks) == set(rules.decks),
        "its lists of seats disagree": sorted(game.seats)
        == sorted(game.wts)
        == sorted(game.hands)
        == sorted(view[Factions].sides),
        "something belongs to a colour that has no seat": owners <= seats,
        "nobody is playing": game.active in seats and bool(view.playing),
        "its year is out of range": 1 <= game.year <= 9999,
        "a seat has too many WTs": all(wts <= MOST_WTS for wts in game.wts.values()),
        "it names a site that is not on the map": sites <= board.sites.keys(),
        "a stack is not on the map": all(stack.at in board.spaces for stack in stacks),
        "a stack has a strange name": all(re.fullmatch(r"[a-z0-9-]{1,40}", stack.id) for stack in stacks),
        "a card shows a side that it lacks": all(p.side in view[Cards][p.card].faces for p in pieces),
        "a tank is off the Fuel Strip": all(
            tank.position in spots and tank.grade in GRADES for tank in tanks
        ),
        "a question is malformed": len({asked.id for asked in game.decisions}) == len(game.decisions)
        and all(
            asked.seats and set(asked.seats) <= seats and re.fullmatch(r"[\w .-]{0,40}", asked.rule)
            for asked in game.decisions
        ),
    }
    yield from (fault for fault, holds in sound.items() if not holds)
    yield from misfits(view)


def _voyage_misfits(view: View) -> Iterator[str]:
    game = view.game
    options = tuple(name for name in game.modules if name not in PRESETS[game.preset].modules)
    rules = check_setup(Setup(game.preset, options, dict.fromkeys(game.seats, "legacy")), view.rules.sheets)
    if rules.modules != view.rules.modules:
        yield "its modules are not its preset's"
    yield from fleet_misfits(view)


def _try_out(state: State) -> None:
    """Half-done procedures can only be judged by running them, on a copy that is thrown away."""
    for _ in range(_TRIAL_ANSWERS):
        if not state.game.decisions:
            break
        asked = state.game.decisions[0]
        state = apply(state, asked.seats[0], Answer(asked.id, asked.timeout)).state
    if found := faults(state):
        raise Refusal(f"{found[0].rstrip('.')}.")
    for seat in state.game.seats:
        score(state.view(seat), seat)
        offers(state.view(seat), seat)
