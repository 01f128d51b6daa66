"""What every action aboard has in common: the right phase, other players' leave, and felonies."""

from typing import ClassVar, cast

from rules.engine import Action, Consent, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import sentence
from rules.interstellar.charts.tracks import ANARCHY
from rules.interstellar.risks.mutiny import Mutiny
from rules.interstellar.ship.control import controller
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import Fields, Passenger, Ship, ShipProcedure, ship_of
from rules.interstellar.ship.passengers import card_name, card_names, polity


class Order(Action, frozen=True, kw_only=True):
    """An action on the seat's own ship. `desperate` declares the game's one desperation action for it."""

    in_flight: ClassVar[bool | None] = True
    """False for what is done before launch, and None for what can be done at either time."""

    desperate: bool = False

    def check_aboard(self, view: View, ship: Ship) -> None:
        """Raise a refusal if the ship cannot do this."""

    def label(self, view: View, ship: Ship) -> str:
        raise NotImplementedError

    def carry_out(self, table: Table, ship: Ship) -> None:
        raise NotImplementedError

    def touches(self, view: View, ship: Ship) -> tuple[str, ...]:
        """The cards that it affects or uses, whose controllers must agree (Y.8D)."""
        return ()

    def victims(self, view: View, ship: Ship) -> list[Passenger]:
        """With any, it is a felony."""
        return []

    def cautions(self, view: View, ship: Ship) -> list[str]:
        return []

    def check(self, view: View, seat: str) -> None:
        ship = ship_of(view, seat)
        if self.in_flight and ship.preparation:
            raise Refusal("The ship has not left yet: finish fitting it out, and launch.", "Y.1A")
        if self.in_flight is False and not ship.preparation:
            raise Refusal("That can only be done before launch.", "Y.1A")
        self.check_aboard(view, ship)
        if victims := self.victims(view, ship):
            self._check_felony(view, ship, victims)
        elif self.desperate:
            raise Refusal("That is no felony, so it needs no desperation.", "Y.6D")

    def _check_felony(self, view: View, ship: Ship, victims: list[Passenger]) -> None:
        lawless = polity(view, ship) == ANARCHY
        crime = f"That is a felony against {card_names(view, ship, (each.card for each in victims))}"
        unaided = all(passenger in victims for passenger in ship.alert)
        if not self.desperate:
            if not lawless:
                raise Refusal(f"{crime}. It needs anarchy, or desperation, which halves your score.", "Y.6D")
            if unaided:
                raise Refusal(f"{crime}, and nobody else is alert to commit it.", "Y.6D")
        elif lawless:
            raise Refusal("Desperation cannot be declared in anarchy, where felonies are allowed.", "Y.6D")
        elif ship.desperate:
            raise Refusal("The game's one desperation action has been used.", "Y.6D")
        elif not ship.alert:
            raise Refusal(f"{crime}, and nobody is alert to commit it.", "Y.6D")

    def consents(self, view: View, seat: str) -> list[Consent]:
        ship = ship_of(view, seat)
        if len(ship.seats) == 1:
            return []
        cards = {controller(view, ship, card): card for card in self.touches(view, ship)}
        if self.desperate:
            cards = dict.fromkeys(ship.seats, "") | cards
        request = f"for this order: {self.label(view, ship)}"
        return [Consent(owner, "control", request, "Y.8D") for owner in cards if owner != seat]

    def warnings(self, view: View, seat: str) -> list[str]:
        ship = ship_of(view, seat)
        felony = ["This is a felony: it goes ahead only if its victims' mutiny fails."]
        halved = ["Desperation halves your final score."]
        return felony * bool(self.victims(view, ship)) + halved * self.desperate + self.cautions(view, ship)

    def describe(self, view: View, seat: str) -> str:
        return sentence(self.label(view, ship_of(view, seat))) + " (in desperation)" * self.desperate

    def perform(self, table: Table, seat: str) -> None:
        ship = ship_of(table, seat)
        if victims := self.victims(table, ship):
            ship.desperate |= self.desperate
            table.push(Felony(ship=ship.id, order=self.fields(), victims=[each.card for each in victims]))
        else:
            self.carry_out(table, ship)


def check_command(view: View, ship: Ship, card: str) -> None:
    if (owner := controller(view, ship, card)) != view.game.active:
        raise Refusal(f"{card_name(view, ship, card)} answers to {seat_name(owner)} this turn.", "Y.8D")


def check_captain(view: View, ship: Ship) -> None:
    if view.game.active != ship.captain:
        raise Refusal(f"That is for the captain, who is {seat_name(ship.captain)} this turn.", "Y.8D")


class Felony(ShipProcedure, tag="ship-felony"):
    order: Fields
    victims: list[str]

    def proceed(self, table: Table, ship: Ship) -> None:
        order = cast(Order, table.rules.action_from(self.order))
        if self.step == "start":
            self.step = "resisted"
            tell(table, ship, "felony", f"A felony is attempted on {card_names(table, ship, self.victims)}.")
            table.push(Mutiny(ship=ship.id, mutineers=self.victims, felony=True, unaided=order.desperate))
            return
        self.finish()
        try:
            # A war may have killed the victim, or whoever was to do the deed.
            order.check_aboard(table, ship)
        except Refusal as refusal:
            tell(table, ship, "felony-lapsed", f"The felony can no longer be done. {refusal}")
        else:
            order.carry_out(table, ship)

    def resumed(self, table: Table, child: Procedure) -> None:
        if isinstance(child, Mutiny) and child.won:
            self.finish()
            tell(table, ship_of(table, self.ship), "felony-foiled", "The mutiny foils the felony.")
