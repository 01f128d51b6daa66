"""The referee's changes to what only Colonization and its modules have."""

from collections.abc import Iterator
from typing import ClassVar, Literal, get_args

from rules.components import MAX_DRY_MASS, Board, Government
from rules.engine import Action, Refusal, Table, Timing, View, seat_name
from rules.engine.wording import count
from rules.modules.bernal.boosting import add_ersatz
from rules.modules.bernal.promotion import Beams
from rules.modules.bernal.stations import ERSATZ
from rules.modules.colonist.people import Emancipation
from rules.modules.colonization.ffts import FFT, ffts
from rules.modules.colonization.politics import Politics
from rules.modules.endgame.comets import FOOTFALL
from rules.modules.endgame.countdown import stars_to_end
from rules.modules.endgame.stars import Star, Stars, future_called
from rules.modules.freighter.factories import add_cube
from rules.modules.freighter.fleet import CUBE, Fleet
from rules.modules.gigawatt.isotopes import Isotopes, thruster_isotope
from rules.overruling.actions import check_at_rest, check_seat
from rules.solar.ending import Countdown
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stacks

Isotope = Literal["C", "S", "M", "V", "D", "H"]
StarState = Literal["won", "busted", "open"]
MOST_CUBES = 9


class _Ruling(Action, frozen=True):
    timing: ClassVar[Timing] = Timing.OVERRULING
    module: ClassVar[str]

    def check(self, view: View, seat: str) -> None:
        if self.module not in view.game.modules:
            raise Refusal(f'That needs the "{self.module}" module, which this game is played without.')
        check_at_rest(view)
        self.check_ruling(view)

    def check_ruling(self, view: View) -> None:
        raise NotImplementedError


class SetPolitics(_Ruling, tag="set-politics", frozen=True):
    module: ClassVar[str] = "colonization"

    spot: str

    def check_ruling(self, view: View) -> None:
        if self.spot not in view[Government].spots:
            raise Refusal("The Space Government has no such spot.", "K3")

    def describe(self, view: View, seat: str) -> str:
        return f"Move the Politics to {view[Government].spots[self.spot].name}"

    def perform(self, table: Table, seat: str) -> None:
        table[Politics].spot = self.spot


class SetFfts(_Ruling, tag="set-ffts", frozen=True):
    module: ClassVar[str] = "colonization"

    owner: str
    stack: str
    tanks: int
    grade: Literal["dirt", "water", "isotope"] = "water"

    def check_ruling(self, view: View) -> None:
        stack = view[Stacks].need(self.owner, self.stack)
        if not 0 <= self.tanks <= MAX_DRY_MASS:
            raise Refusal(f"Give from 0 to {MAX_DRY_MASS} FFTs.", "K6")
        if self.grade == "isotope" and Isotopes.key not in view.game.parts:
            raise Refusal("This game has no isotope fuel.", "S2")
        if (more := self.tanks - len(ffts(view, stack, self.grade))) > 0:
            added = [Piece(f"{FFT}#", self.grade, self.owner)] * more
            cargo.check_destination(view, self.owner, self.stack, stack.at, added)

    def describe(self, view: View, seat: str) -> str:
        stack = view[Stacks].need(self.owner, self.stack)
        return f"Leave {stack.title} with {count(self.tanks, f'{self.grade} FFT')}"

    def perform(self, table: Table, seat: str) -> None:
        stack = table[Stacks].need(self.owner, self.stack)
        aboard = ffts(table, stack, self.grade)
        if more := [
            cargo.new_token(table, FFT, self.grade, self.owner) for _ in range(len(aboard), self.tanks)
        ]:
            cargo.add_cards(table, self.owner, self.stack, stack.at, more)
        cargo.remove_cards(table, aboard[self.tanks :])


class SetCubes(_Ruling, tag="set-cubes", frozen=True):
    """The mobile factories in a space, apart from one that is serving as its factory."""

    module: ClassVar[str] = "freighter"

    owner: str
    at: str
    cubes: int

    def check_ruling(self, view: View) -> None:
        if self.owner not in view[Fleet].promoted:
            raise Refusal("Mobile factories need a promoted freighter.", "P6")
        if view[Board].space(self.at).is_lander:
            raise Refusal("Nothing can rest on a lander burn.", "G4")
        if not 0 <= self.cubes <= MOST_CUBES:
            raise Refusal(f"Give from 0 to {MOST_CUBES} cubes.", "B6")

    def describe(self, view: View, seat: str) -> str:
        place = view[Board].label(self.at)
        return f"Leave {seat_name(self.owner)} with {count(self.cubes, 'spare cube')} at {place}"

    def perform(self, table: Table, seat: str) -> None:
        here = [stack.cards[0] for stack in table[Stacks].at(self.at, self.owner) if stack.kind == CUBE]
        spare = [cube for cube in here if cube.card not in table[Fleet].seated.values()]
        cargo.remove_cards(table, spare[self.cubes :])
        for _ in range(len(spare), self.cubes):
            add_cube(table, self.owner, self.at)


class SetErsatz(_Ruling, tag="set-ersatz", frozen=True):
    module: ClassVar[str] = "bernal"

    owner: str
    built: bool

    def check_ruling(self, view: View) -> None:
        check_seat(view, self.owner)
        station = view[Stacks].get(self.owner, ERSATZ)
        if self.built == bool(station):
            has = "already has an" if station else "has no"
            raise Refusal(f"{seat_name(self.owner)} {has} Ersatz-Bernal.", "Q4")
        if station and len(station.cards) > 1:
            raise Refusal("Move the Ersatz-Bernal's cargo elsewhere first.", "Q4")

    def describe(self, view: View, seat: str) -> str:
        owner = seat_name(self.owner)
        return f"Give {owner} an Ersatz-Bernal" if self.built else f"Remove {owner}'s Ersatz-Bernal"

    def perform(self, table: Table, seat: str) -> None:
        if self.built:
            add_ersatz(table, self.owner)
        else:
            table[Stacks].all.remove(table[Stacks].need(self.owner, ERSATZ))


class SetEmancipator(_Ruling, tag="set-emancipator", frozen=True):
    module: ClassVar[str] = "colonist"

    owner: str | None

    def check_ruling(self, view: View) -> None:
        if self.owner:
            check_seat(view, self.owner)
        if self.owner == view[Emancipation].by:
            who = f"{seat_name(self.owner)} has already" if self.owner else "Nobody has"
            raise Refusal(f"{who} emancipated the robots.", "N3")

    def describe(self, view: View, seat: str) -> str:
        if self.owner:
            return f"Make {seat_name(self.owner)} the robots' emancipator"
        return "Undo the robots' emancipation"

    def perform(self, table: Table, seat: str) -> None:
        table[Emancipation].by = self.owner


class SetIsotope(_Ruling, tag="set-isotope", frozen=True):
    """The fuel changes its type with the marker, where in play it would turn to water."""

    module: ClassVar[str] = "gw-thruster"

    owner: str
    spectral: Isotope

    def check_ruling(self, view: View) -> None:
        check_seat(view, self.owner)
        if (burnt := thruster_isotope(view, self.owner)) not in (None, self.spectral):
            raise Refusal(f"{seat_name(self.owner)}'s GW thruster makes the isotope {burnt}.", "S2")

    def describe(self, view: View, seat: str) -> str:
        return f"Mark {seat_name(self.owner)}'s isotope as {self.spectral}"

    def perform(self, table: Table, seat: str) -> None:
        table[Isotopes].types[self.owner] = self.spectral
        for _, piece in cargo.in_play(table, self.owner, FFT):
            table[Isotopes].labels.pop(piece.card, None)


class SetStar(_Ruling, tag="set-star", frozen=True):
    """A Future that has a star keeps its place. Emptying one calls off a countdown that it had started."""

    module: ClassVar[str] = "endgame"

    future: str
    state: StarState
    owner: str | None = None

    def check_ruling(self, view: View) -> None:
        name = future_called(view, self.future).name
        if self.state != "open":
            check_seat(view, self.owner)
        elif self.future not in view[Stars].closed:
            raise Refusal(f"{name} fills no star.", "U1")

    def describe(self, view: View, seat: str) -> str:
        name = future_called(view, self.future).name
        if self.state == "open":
            return f"Empty the star of the {name} Future"
        return f"Mark the {name} Future as {self.state} by {seat_name(self.owner or '')}"

    def perform(self, table: Table, seat: str) -> None:
        stars, needed = table[Stars], stars_to_end(table)
        before = [star.future for star in stars.filled]
        place = before.index(self.future) if self.future in before else len(before)
        star = Star(self.future, self.owner or "", busted=self.state == "busted")
        stars.filled[place : place + 1] = [] if self.state == "open" else [star]
        stars.replaced = [each for each in stars.replaced if each.future != self.future]
        if needed and len(stars.filled) < needed <= len(before) and not stars.closed.get(FOOTFALL):
            table[Countdown].last_year = None


RULINGS = (SetPolitics, SetFfts, SetCubes, SetErsatz, SetEmancipator, SetIsotope, SetStar)


def misfits(view: View) -> Iterator[str]:
    """What an edited file could get wrong in the modules' own state."""
    seats, sites = set(view.game.seats), view[Board].sites
    for part in view.game.parts.values():
        match part:
            case Politics() if part.spot not in view[Government].spots:
                yield "the Politics is off the Space Government"
            case Emancipation() if part.by not in (None, *seats):
                yield "the robots' emancipator has no seat"
            case Beams() if not {*part.lenders, *part.lenders.values()} <= seats:
                yield "a beam is lent by or to a colour that has no seat"
            case Isotopes() if not {*part.types.values(), *part.labels.values()} <= set(get_args(Isotope)):
                yield "an isotope has no spectral type"
            case Fleet() if not (
                {*part.promoted, *part.holds} <= seats and part.seated.keys() <= sites.keys()
            ):
                yield "a mobile factory has no seat or no site"
