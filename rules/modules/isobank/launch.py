"""Turning the isobank into the desperation starship, and coming aboard (4C3c, 4C3d)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar, Self

from rules.components import Board, Cards
from rules.engine import Action, Choice, Consent, Decision, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.bernal.stations import BERNAL
from rules.modules.colonist.people import COLONIST
from rules.modules.combat.module import COMBAT
from rules.modules.contracts.hooks import AUGMENTED
from rules.modules.freighter.factories import check_no_colony
from rules.modules.freighter.fleet import Fleet, is_cube
from rules.modules.gigawatt.isotopes import GW_THRUSTER
from rules.modules.isobank.fueling import RECKLESS, band_of
from rules.modules.isobank.hooks import MAY_FLEE
from rules.modules.isobank.vault import STARSHIP, Starship, Vault, banked, is_isotope, starship_of
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, OUTPOST, Piece, Stack, Stacks

EQUIPMENT = {GW_THRUSTER: "TW thruster", BERNAL: "promoted Bernal", FREIGHTER: "promoted freighter"}
BOARD, STAY = "board", "stay"


def is_augmented(view: View, piece: Piece) -> bool:
    return AUGMENTED.of(view, False, piece)


def of_kind(view: View, pieces: Sequence[Piece], kind: str) -> list[Piece]:
    return [piece for piece in pieces if view[Cards][piece.card].kind == kind]


def is_desperate(view: View, seat: str) -> bool:
    fought = COMBAT.name in view.game.modules and view[Vault].war_year == view.game.year
    return MAY_FLEE.of(view, fought, seat)


def at_the_isobank(view: View) -> list[Piece]:
    """What could sail from the isobank's own space or its Bernal's, since no Bernal can follow it down."""
    spaces = (view[Vault].at, view[Vault].berth)
    present = [piece for stack, piece in cargo.in_play(view) if stack.at in spaces]
    return [piece for piece in present if is_augmented(view, piece) or _is_equipment(view, piece)]


def _is_equipment(view: View, piece: Piece) -> bool:
    return piece.side == "purple" and view[Cards][piece.card].kind in EQUIPMENT


class LaunchStarship(Action, tag="launch-starship", frozen=True):
    """`cards` are its equipment and first passengers. Other augmented colonists there are then asked."""

    cards: tuple[str, ...]

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        present = sorted(at_the_isobank(view), key=lambda piece: piece.owner != seat)
        own = [piece for piece in present if piece.owner == seat]
        passengers = of_kind(view, own, COLONIST) or of_kind(view, present, COLONIST)[:1]
        hulls = of_kind(view, own, BERNAL) + of_kind(view, own, FREIGHTER)
        for thruster in of_kind(view, present, GW_THRUSTER):
            loads = [(thruster, *passengers, *more) for more in ([], hulls, *([hull] for hull in hulls))]
            yield from map(cls, dict.fromkeys(tuple(piece.card for piece in load) for load in loads))

    def check(self, view: View, seat: str) -> None:
        _check_command(view, seat)
        present = {piece.card: piece for piece in at_the_isobank(view)}
        if self.cards:
            cargo.check_named_once(self.cards, "4C3")
        for card in self.cards:
            if card not in present:
                name = cargo.face_of(view, cargo.locate(view, card)[1]).name
                what = "a TW thruster, promoted Bernal, promoted freighter or augmented colonist"
                raise Refusal(f"{name} is not {what} at the isobank.", "4C3")
        load = [present[card] for card in self.cards]
        for kind, name in EQUIPMENT.items():
            if len(of_kind(view, load, kind)) > 1:
                raise Refusal(f"The starship takes only one {name}.", "4C3")
        for kind, name in ((GW_THRUSTER, "a TW thruster"), (COLONIST, "an augmented colonist")):
            if not of_kind(view, load, kind):
                raise Refusal(f"The starship needs {name} at the isobank.", "4C3")
        for piece in load:
            _check_free_to_go(view, piece, load)

    def consents(self, view: View, seat: str) -> list[Consent]:
        load, banker = [cargo.locate(view, card)[1] for card in self.cards], view[Vault].banker
        consents = []
        for owner in view.game.seats:
            if owner != seat and (theirs := [piece for piece in load if piece.owner == owner]):
                request = f"to take {cargo.names_of(view, theirs)} on the starship"
                consents.append(Consent(owner, "starship", request, "4C3"))
        tied = list(view[Vault].deposits.values()).count(banked(view, seat)) > 1
        if banker and banker != seat and tied and all(each.owner != banker for each in consents):
            consents.append(Consent(banker, "starship", "to launch the starship, though tied", "4C3"))
        return consents

    def warnings(self, view: View, seat: str) -> list[str]:
        fuel = sum(view[Vault].deposits.values())
        band = band_of(view, fuel) or RECKLESS
        return [
            f"The isobank is gone for good, and its {count(fuel, 'isotope')} make {band.name} fueling.",
            "Nothing aboard can ever leave, and the game ends if the ship gets away.",
        ]

    def describe(self, view: View, seat: str) -> str:
        load = [cargo.locate(view, card)[1] for card in self.cards]
        return f"Launch the starship with {cargo.names_of(view, load)}"

    def perform(self, table: Table, seat: str) -> None:
        vault, board = table[Vault], table[Board]
        assert vault.at
        orbits = (vault.at, vault.berth, *board.adjacent(vault.at))
        at = next((space for space in orbits if space and space not in board.sites), vault.at)
        load = [cargo.locate(table, card)[1] for card in self.cards]
        others = [p.card for p in of_kind(table, at_the_isobank(table), COLONIST) if p not in load]
        fuel = vault.close()
        table.game.parts[Starship.key] = Starship(seat, {seat: fuel})
        aboard = f"{cargo.names_of(table, load)} and all {count(fuel, 'isotope')} of the isobank"
        text = f"{seat_name(seat)} launches the Starship Exodus at {board.label(at)}, with {aboard}."
        table.announce("starship-launched", seat, text, at=at)
        _embark(table, seat, at, load)
        table.push(Boarding(waiting=others))


def _check_command(view: View, seat: str) -> None:
    vault = view[Vault]
    if not vault.at:
        raise Refusal("The starship is made of the isobank, and there is none.", "4C3")
    if not is_desperate(view, seat):
        raise Refusal("The starship flees only a war fought with the Combat Module, or its aftermath.", "4C3")
    if (own := banked(view, seat)) < (most := max(vault.deposits.values(), default=0)):
        raise Refusal(
            f"Command takes the most isotope in the isobank: you have {own}, a rival {most}.", "4C3"
        )
    if (fuel := sum(vault.deposits.values())) < (needed := RECKLESS.least(view)):
        raise Refusal(f"Even reckless fueling takes {needed} isotopes, and the isobank has {fuel}.", "4C4")


def _check_free_to_go(view: View, piece: Piece, load: Sequence[Piece]) -> None:
    stack, kind = cargo.locate(view, piece.card)[0], view[Cards][piece.card].kind
    if kind == GW_THRUSTER and cargo.lacks(view, stack, piece, Use("move")):
        cargo.check_operational(view, stack, piece, Use("move", afterburning=True))
    if kind == FREIGHTER:
        check_no_colony(view, piece)
    if kind == BERNAL and any(is_cube(view, other) and other not in load for other in stack.cards):
        raise Refusal("Unhitch what the Bernal is towing before it joins the starship.", "4C3")


def _embark(table: Table, commander: str, at: str, load: Sequence[Piece]) -> None:
    """Every card keeps its owner. What else a Bernal held is left as an outpost."""
    stations = [cargo.locate(table, hull.card)[0] for hull in of_kind(table, load, BERNAL)]
    for freighter in of_kind(table, load, FREIGHTER):
        table[Fleet].holds.pop(freighter.owner, None)
    for station in stations:
        table[Stacks].all.remove(station)
        if left := [piece for piece in station.cards if piece not in load]:
            cargo.add_cards(table, station.owner, OUTPOST, station.at, left)
    cargo.remove_cards(table, load)
    cargo.add_cards(table, commander, STARSHIP, at, load)


class Boarding(Procedure, tag="starship-boarding"):
    """The owner of each colonist `waiting` is asked in turn."""

    committed: ClassVar[bool] = True

    waiting: list[str]

    def advance(self, table: Table) -> None:
        if not self.waiting:
            self.finish()
            return
        piece = cargo.locate(table, self.waiting[0])[1]
        band = band_of(table, sum(table[Starship].fuel.values())) or RECKLESS
        name = cargo.face_of(table, piece).name
        table.ask(
            self,
            Decision(
                kind="board-starship",
                seats=[piece.owner],
                prompt=f"Does {name} join the starship? Fueling is {band.name}, for {band.vp:+} VP.",
                rule="4C3",
                choices=[Choice(BOARD, "Board"), Choice(STAY, "Stay behind")],
                timeout=STAY,
                about={"card": piece.card},
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        piece = cargo.locate(table, self.waiting.pop(0))[1]
        if decision.reply.choice == BOARD:
            JoinStarship((piece.card,)).perform(table, piece.owner)


class JoinStarship(Action, tag="join-starship", frozen=True):
    """Isotope FFTs and augmented colonists, which are all that may be added on the way (4C3e)."""

    cards: tuple[str, ...]

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        ship = starship_of(view)
        for stack in view[Stacks].at(ship.at, seat) if ship else ():
            yield from (cls((piece.card,)) for piece in stack.cards if is_augmented(view, piece))
            if fuel := tuple(piece.card for piece in stack.cards if is_isotope(piece)):
                yield cls(fuel)

    def check(self, view: View, seat: str) -> None:
        ship = self._ship(view)
        cargo.check_named_once(self.cards, "4C3")
        for card in self.cards:
            stack, piece = cargo.locate_own(view, seat, card)
            name = cargo.face_of(view, piece).name
            if not (is_isotope(piece) or is_augmented(view, piece)):
                raise Refusal(f"Only isotope and augmented colonists may join, and not {name}.", "4C3")
            if stack is ship or stack.at != ship.at:
                raise Refusal(f"{name} must be in another stack at {view[Board].label(ship.at)}.", "4C3")

    def consents(self, view: View, seat: str) -> list[Consent]:
        commander, request = self._ship(view).owner, f"to put {self._names(view)} aboard the starship"
        return [Consent(commander, "starship", request, "4C3")] * (commander != seat)

    def describe(self, view: View, seat: str) -> str:
        return f"Put {self._names(view)} aboard the starship"

    def perform(self, table: Table, seat: str) -> None:
        ship, fuel = self._ship(table), table[Starship].fuel
        text = f"{seat_name(seat)} puts {self._names(table)} aboard the starship."
        table.announce("starship-joined", seat, text, at=ship.at)
        pieces = [cargo.locate(table, card)[1] for card in self.cards]
        cargo.remove_cards(table, pieces)
        ship.cards += [piece for piece in pieces if not is_isotope(piece)]
        if isotopes := sum(map(is_isotope, pieces)):
            fuel[seat] = fuel.get(seat, 0) + isotopes

    def _names(self, view: View) -> str:
        return cargo.names_of(view, [cargo.locate(view, card)[1] for card in self.cards])

    def _ship(self, view: View) -> Stack:
        if ship := starship_of(view):
            return ship
        raise Refusal("No starship has been launched.", "4C3")
