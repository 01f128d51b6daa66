"""Children, and humans for whom there is no berth (Y.3B, Y.4G, Y.4H)."""

from rules.engine import Choice, Decision, Table
from rules.interstellar.risks.mutiny import Mutiny, ask_for_passenger
from rules.interstellar.ship.control import controller
from rules.interstellar.ship.decks import HUMANS, bury, pile
from rules.interstellar.ship.equipment import mass_of
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import BERNAL, NEUROLOGY, Passenger, Ship, ShipProcedure, ship_of
from rules.interstellar.ship.passengers import (
    card_name,
    is_content,
    name,
    new_passenger,
    polity,
    put_in_vats,
    suited,
)
from rules.interstellar.variants import variant

_DRAFTED = 3


def displaced(ship: Ship, bernals_lost: int) -> list[Passenger]:
    """Those who would lose their berths, oldest first."""
    excess = len(ship.housed) - (ship.berths - 2 * bernals_lost)
    return sorted(ship.housed, key=lambda passenger: -passenger.age)[: max(0, excess)]


class Crowding(ShipProcedure, tag="crowding"):
    """Humans are forced into the vats until the rest fit. After a `felony` they do not mutiny again."""

    among: list[str] = []
    felony: bool = False

    def proceed(self, table: Table, ship: Ship) -> None:
        if len(ship.housed) <= ship.berths:
            self.finish()
            return
        choices = [each for each in ship.housed if each.card in self.among] or ship.housed
        prompt = f"{len(ship.housed)} humans are alert, with room for {ship.berths}. Who goes into the vats?"
        table.ask(self, ask_for_passenger(table, ship, "into-the-vats", prompt, "Y.3B", choices))

    def answered(self, table: Table, decision: Decision) -> None:
        ship = ship_of(table, self.ship)
        passenger = next(each for each in ship.housed if each.card == decision.reply.choice)
        put_in_vats(passenger)
        passenger.stress += 2
        tell(table, ship, "vats", f"{name(table, passenger)} is forced into the vats, for 2 stress.")
        if ship.beehive and not self.felony and not is_content(table, ship, passenger):
            table.push(Mutiny(ship=ship.id, mutineers=[passenger.card]))


class Draft(ShipProcedure):
    """On a shared ship a colonist is chosen from the top three (Y.8D)."""

    offered: list[str] = []

    def offer(self, table: Table, ship: Ship, cards: list[str], deck: str) -> None:
        self.offered, table.irreversible = cards[:_DRAFTED], True
        for card in self.offered:
            pile(table, ship, deck).remove(card)
        choices = [Choice(card, card_name(table, ship, card)) for card in self.offered]
        table.ask(
            self,
            Decision(
                kind="colonist-draft",
                seats=[table.game.active],
                prompt="Which colonist joins the ship?",
                rule="Y.8D",
                choices=choices,
                timeout=choices[0].id,
            ),
        )

    def keep(self, table: Table, ship: Ship, kept: str) -> None:
        for card in self.offered:
            if card != kept:
                bury(table, ship, card)
        self.offered = []

    def cards_held(self) -> list[str]:
        return self.offered


class Birth(Draft, tag="birth"):
    """A child of `parent`, or with none a bioengineered one. A `settler` is born on the new world."""

    parent: str = ""
    settler: bool = False
    child: str = ""

    def proceed(self, table: Table, ship: Ship) -> None:
        child = ship.passenger(self.child)
        if self.step == "start":
            self._conceive(table, ship)
        elif child is None or self.settler or (self.parent and child.discs):
            self.finish()
        elif not self.parent:
            self.finish()
            calm = NEUROLOGY in ship.breakthroughs and polity(table, ship) == "red"
            if not calm and not is_content(table, ship, child):
                table.push(Mutiny(ship=ship.id, mutineers=[child.card]))
        elif self.step == "born":
            self.step = "housed"
            table.push(Crowding(ship=ship.id, among=[self.parent, child.card]))
        else:
            table.ask(self, self._schooling(table, ship, child))

    def _conceive(self, table: Table, ship: Ship) -> None:
        cards = list(pile(table, ship, HUMANS))
        if self.parent and not ship.beehive and variant(table).strict_mass:
            most = max(mass_of(table, ship, grave) for grave in ship.graveyard)
            cards = [card for card in cards if mass_of(table, ship, card) <= most]
        self.step = "born"
        if not cards:
            tell(table, ship, "no-child", "No colonist is left who could be born.")
        else:
            drawn = cards if variant(table).one_ship else table.chance.shuffled(cards)[:1]
            self.offer(table, ship, drawn, HUMANS)

    def answered(self, table: Table, decision: Decision) -> None:
        ship, choice = ship_of(table, self.ship), decision.reply.choice
        if child := ship.passenger(self.child):
            child.discs = [choice]
            tell(table, ship, "school", f"{name(table, child)} goes to school: {choice}.")
            return
        self.keep(table, ship, choice)
        child = new_passenger(table, ship, choice)
        self.child, child.age, child.duty, child.reactor = choice, 1, "school", not self.parent
        child.parent = self.parent
        if self.settler or not self.parent:
            put_in_vats(child)
        if self.parent and not ship.beehive:
            self._use_grave(table, ship)
        ship.passengers.append(child)
        ship.placed[choice] = table.game.active
        tell(table, ship, "birth", f"{name(table, child)} is born.", card=choice)

    def _use_grave(self, table: Table, ship: Ship) -> None:
        """A Bernal goes last, since it might yet be rebuilt."""
        least = mass_of(table, ship, self.child) * variant(table).strict_mass
        fitting = [grave for grave in ship.graveyard if mass_of(table, ship, grave) >= least]
        use_grave(ship, min(fitting, key=lambda grave: mass_of(table, ship, grave)))

    def _schooling(self, table: Table, ship: Ship, child: Passenger) -> Decision:
        choices = [Choice(profession, profession.capitalize()) for profession in suited(table, child)]
        return Decision(
            kind="first-profession",
            seats=[controller(table, ship, child.card)],
            prompt=f"What does {name(table, child)} study first?",
            rule="Y.4H",
            choices=choices,
            timeout=choices[0].id,
            about={"card": child.card},
        )


def use_grave(ship: Ship, card: str) -> None:
    ship.graveyard.remove(card)
    ship.discarded += [card] * (card != BERNAL)
