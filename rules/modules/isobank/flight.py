"""The desperation starship under way, until it is wrecked or gets away (4C3e-g)."""

from collections.abc import Sequence
from dataclasses import replace
from typing import ClassVar

from rules.components import Board, Cards, Face, Government, Space
from rules.engine import Action, Procedure, Refusal, Table, Total, View
from rules.engine.wording import count
from rules.modules.bernal.stations import BERNAL
from rules.modules.colonist.people import COLONIST
from rules.modules.colonization.politics import ANARCHY, current_spot, move_politics
from rules.modules.contracts.terms import is_lawless
from rules.modules.endgame.claiming import LeaveSol
from rules.modules.endgame.departures import Departures, is_at_exit, record_departure
from rules.modules.endgame.stars import future_called
from rules.modules.gigawatt.isotopes import GW_THRUSTER, ISOTOPE
from rules.modules.isobank.launch import of_kind
from rules.modules.isobank.vault import STARSHIP, Starship, starship_of
from rules.solar import hooks
from rules.solar.flight.fly import Fly
from rules.solar.flight.mover import Drive, Terrain
from rules.solar.hooks import Ending, Hull
from rules.solar.scoring import finish_game
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks, Tank

NAME = "Starship Exodus"
PIVOTS = 3
JUPITER_EXIT, SOLAR_OBERTH = "jupiter-sol-jupiter-exit", "solar-oberth-flyby"
_TURNS_AT_SOL = 2
_ESCAPE = Ending("the starship has left the solar system", "4C3")


def is_hulk(view: View, ship: Stack) -> bool:
    return not (of_kind(view, ship.cards, GW_THRUSTER) or of_kind(view, ship.cards, COLONIST))


def hull_of(view: View, hull: Hull | None, stack: Stack) -> Hull | None:
    """A bare face, which is there to be pushed."""
    if stack.id != STARSHIP or is_hulk(view, stack):
        return hull
    blank = view[Cards]["fft"].faces[ISOTOPE]
    return Hull(replace(blank, name=NAME, kind=STARSHIP, pushable=True))


def add_pivots(view: View, drive: Drive, stack: Stack, face: Face | None, thrust: Total) -> Drive:
    return drive._replace(pivots=drive.pivots + PIVOTS) if stack.id == STARSHIP else drive


def keep_off_sites(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    if stack.id != STARSHIP:
        return terrain
    return terrain._replace(closed=terrain.closed | view[Board].landers | frozenset(view[Board].sites))


def explain_closure(view: View, stack: Stack, space: Space) -> None:
    if stack.id == STARSHIP:
        raise Refusal("The starship is far too heavy to land.", "4C3")


def lock_the_hold(view: View, stack: Stack, pieces: Sequence[Piece]) -> None:
    if stack.id == STARSHIP:
        raise Refusal("The starship's cargo is locked. Isotope and augmented colonists may join it.", "4C3")


def keep_aboard(view: View, stack: Stack, piece: Piece) -> None:
    _check_not_aboard(view, piece.card)


def keep_from_scrap(view: View, piece: Piece) -> None:
    _check_not_aboard(view, piece.card)


def check_orders(view: View, seat: str, action: Action) -> None:
    if view[Starship].commander is None:
        return
    if isinstance(action, Fly) and action.craft == STARSHIP and view[Starship].turns is not None:
        raise Refusal("The starship is diving past Sol, and its course is fixed.", "4C3")
    if isinstance(action, LeaveSol):
        _check_not_aboard(view, future_called(view, action.future).card)
    # Whatever else takes a card out of a stack, such as unhitching, selling or swapping, names it so.
    _check_not_aboard(view, getattr(action, "card", None) or "")


def _check_not_aboard(view: View, card: str) -> None:
    if (ship := starship_of(view)) and (piece := ship.piece(card)):
        raise Refusal(f"{cargo.face_of(view, piece).name} is sealed in the starship.", "4C3")


def watch_the_ship(table: Table) -> None:
    state, ship = table[Starship], starship_of(table)
    if state.commander is None or state.exit or table.game.frames:
        return
    if ship is None or is_hulk(table, ship) or state.commander not in table.playing:
        wreck(table)
    elif ship.at == JUPITER_EXIT:
        # This turn's end is counted too.
        ship.at, state.turns = SOLAR_OBERTH, _TURNS_AT_SOL + 1
        text = f"The starship falls towards Sol, where it is exposed for {count(_TURNS_AT_SOL, 'more turn')}."
        table.announce("starship-dives", ship.owner, text, at=ship.at)
    elif not is_lawless(table):
        table.announce("starship-anarchy", None, "There is anarchy for as long as the starship flies.")
        move_politics(table, None, _nearest_anarchy(table))


def _nearest_anarchy(view: View) -> str:
    here = current_spot(view)
    spots = (spot for spot in view[Government].spots.values() if spot.policy == ANARCHY)
    return min(spots, key=lambda spot: abs(spot.x - here.x) + abs(spot.y - here.y)).id


def wreck(table: Table) -> None:
    """A Bernal, which nothing destroys, is left there demoted (Q2)."""
    state = table[Starship]
    if ship := starship_of(table):
        cargo.decommission(table, list(ship.cards), voluntary=False, hazard=True)
        for hull in of_kind(table, ship.cards, BERNAL):
            table[Stacks].all.append(Stack(hull.owner, BERNAL, ship.at, tank=Tank(1, 0)))
            cargo.remove_cards(table, [hull])
            cargo.add_cards(table, hull.owner, BERNAL, ship.at, [hull])
    text = f"The {NAME} is destroyed, with its {count(sum(state.fuel.values()), 'isotope')}."
    table.announce("starship-wrecked", state.commander, f"{text} A new isobank may be founded.")
    table.game.parts[Starship.key] = Starship()


def get_away(table: Table, seat: str) -> None:
    """As the commander's turn ends. The stack stays at its exit, to be scored."""
    state, ship = table[Starship], starship_of(table)
    if ship is None or ship.owner != seat:
        return
    if state.turns is not None:
        state.turns -= 1
        if state.turns:
            return
        if not (of_kind(table, ship.cards, GW_THRUSTER) and of_kind(table, ship.cards, COLONIST)):
            wreck(table)
            return
        ship.at = JUPITER_EXIT
    if is_at_exit(table, ship):
        state.exit = ship.at
        record_departure(table, ship)
        departure = table[Departures].all[-1]
        departure.tanks, departure.grade = sum(state.fuel.values()), ISOTOPE
        text = f"The {NAME} leaves by {table[Board].label(ship.at)}."
        table.announce("left-sol", seat, text, at=ship.at)
        table.push(Getaway())


def ending_now(view: View, ending: Ending | None) -> Ending | None:
    return _ESCAPE if view[Starship].exit else ending


class Getaway(Procedure, tag="getaway"):
    """Closes the game in mid-year, as the end of its last year would."""

    committed: ClassVar[bool] = True

    def advance(self, table: Table) -> None:
        if self.step == "start":
            self.step = "closing"
            hooks.CLOSING.fire(table)
        else:
            verdict = (hooks.ENDING.of(table, None) or _ESCAPE).verdict
            finish_game(table, _ESCAPE._replace(verdict=verdict))
