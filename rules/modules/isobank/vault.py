"""Who keeps the isobank and where, and everyone's isotopes (4C1, 4C2, 4C4a).

An isotope in a bank is a number with no spectral type. Anywhere else it is an FFT, or a tank of fuel.
"""

from typing import ClassVar

from rules.components import Board, FuelStrip
from rules.engine import Part, Refusal, Table, View, seat_name
from rules.modules.colonization.ffts import FFT, ffts
from rules.modules.contracts import terms
from rules.modules.endgame.departures import Departure, Departures
from rules.modules.gigawatt.isotopes import ISOTOPE
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks

STARSHIP = "starship"
"""The id of the stack."""


class Vault(Part):
    """`deposits` are at the isobank, or at each seat's depot while there is none.

    The isobank is `at` the `berth` of the `banker`'s Bernal, or on a dirtside; it has no berth once that
    Bernal has gone. `builders` have had a GW thruster, and `war_year` is the last year that saw War.
    """

    key: ClassVar[str] = "isobank"
    in_positions: ClassVar[bool] = True

    monetized: bool = False
    builders: list[str] = []
    deposits: dict[str, int] = {}
    banker: str | None = None
    at: str | None = None
    berth: str | None = None
    war_year: int | None = None

    def check(self, view: View) -> None:
        for space in filter(None, (self.at, self.berth)):
            view[Board].space(space)
        if found := faults(view):
            raise Refusal(found[0], "4C2")

    def close(self) -> int:
        """The isobank is no more. Returns all that it held."""
        held = sum(self.deposits.values())
        self.deposits, self.banker, self.at, self.berth = {}, None, None, None
        return held


class Starship(Part):
    """The desperation starship, while there is a `commander`. `fuel` is by the seat that it counts for.

    One that is diving past Sol has so many more of its commander's `turns` to wait there.
    `exit` is the one that it has left by.
    """

    key: ClassVar[str] = "starship"

    commander: str | None = None
    fuel: dict[str, int] = {}
    turns: int | None = None
    exit: str | None = None


def faults(view: View) -> list[str]:
    vault = view[Vault]
    named = [*vault.deposits, *vault.builders, *filter(None, [vault.banker])]
    found = [f'"{seat}" is not at the table.' for seat in named if seat not in view.game.seats]
    found += [f"{seat_name(seat)} has {n} isotopes." for seat, n in vault.deposits.items() if n < 0]
    if (vault.banker is None) != (vault.at is None) or (vault.berth and not vault.at):
        found.append("An isobank needs both a banker and a space.")
    if vault.banker and view[Starship].commander:
        found.append("The isobank and the starship are one token, and cannot both exist.")
    return found


def iso_standard(view: View, seat: str) -> str | None:
    """The seat's isotope type, once it has built a GW thruster (R173)."""
    return terms.iso_standard(view, seat) if seat in view[Vault].builders else None


def counter(view: View, seat: str) -> str:
    """Where the seat's isotopes are paid in and drawn out."""
    return view[Vault].at or cargo.depot(view, seat)


def banked(view: View, seat: str) -> int:
    return view[Vault].deposits.get(seat, 0)


def credit(table: Table, seat: str, isotopes: int) -> None:
    deposits = table[Vault].deposits
    deposits[seat] = deposits.get(seat, 0) + isotopes
    if not deposits[seat]:
        del deposits[seat]


def starship_of(view: View) -> Stack | None:
    commander = view[Starship].commander
    return view[Stacks].get(commander, STARSHIP) if commander else None


def is_isotope(piece: Piece) -> bool:
    return piece.card.startswith(f"{FFT}#") and piece.side == ISOTOPE


def carried(view: View, stack: Stack) -> int:
    """FFTs, and whole tanks of fuel."""
    tank = stack.tank
    tanks = view[FuelStrip].whole_tanks(tank.position, tank.dry) if tank and tank.grade == ISOTOPE else 0
    return tanks + len(ffts(view, stack, ISOTOPE))


def taken_on(departure: Departure) -> int:
    return departure.tanks * (departure.grade == ISOTOPE) + sum(map(is_isotope, departure.cards))


def isotopes_of(view: View, seat: str) -> int:
    """Wherever they are, even gone with an ad astra Future (4A6j)."""
    in_stacks = sum(carried(view, stack) for stack in view[Stacks].of(seat))
    # The starship's own departure is left out, since its fuel is told seat by seat.
    gone = [each for each in view[Departures].of(seat) if not _is_the_starship(view, each)]
    return banked(view, seat) + in_stacks + view[Starship].fuel.get(seat, 0) + sum(map(taken_on, gone))


def isototal(view: View) -> int:
    return sum(isotopes_of(view, seat) for seat in view.game.seats)


def _is_the_starship(view: View, departure: Departure) -> bool:
    return view[Starship].exit is not None and departure is view[Departures].all[-1]
