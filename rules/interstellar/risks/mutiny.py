"""Mutiny, suicide and beehive warfare (Y.6D)."""

from collections.abc import Sequence

from rules.engine import Choice, Decision, Table, View
from rules.engine.wording import count
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ship.losses import add_stress, kill, tell
from rules.interstellar.ship.model import Passenger, Ship, ShipProcedure, ship_of
from rules.interstellar.ship.passengers import badges, is_content, loyalty, name, polity, votes


def ask_for_passenger(
    view: View, ship: Ship, kind: str, prompt: str, rule: str, among: Sequence[Passenger]
) -> Decision:
    """Silence gives up the oldest."""
    oldest_first = sorted(among, key=lambda passenger: -passenger.age)
    choices = [Choice(each.card, f"{name(view, each)} (age {each.age})") for each in oldest_first]
    return Decision(
        kind=kind, seats=[ship.captain], prompt=prompt, rule=rule, choices=choices, timeout=choices[0].id
    )


def is_alone(ship: Ship, passenger: Passenger) -> bool:
    """Machines are company only in a beehive, where they fight."""
    others = ship.alert if ship.beehive else ship.alert_humans
    return passenger.alert and all(other.card == passenger.card for other in others)


def risks_suicide(view: View, ship: Ship, passenger: Passenger) -> bool:
    at_peace = ship.beehive and is_content(view, ship, passenger)
    return is_alone(ship, passenger) and not at_peace and polity(view, ship) != "white"


class Mutiny(ShipProcedure, tag="mutiny"):
    """Led by the first of `mutineers`. A `felony`'s victims rise even if content, and `unaided` by anyone.

    After a war, `deaths` of the `losers` are still to be chosen. `won` is the result.
    """

    mutineers: list[str]
    felony: bool = False
    unaided: bool = False
    won: bool = False
    may_rule: bool = True
    cause: str = ""
    losers: list[str] = []
    deaths: int = 0

    def proceed(self, table: Table, ship: Ship) -> None:
        losers = [passenger for passenger in ship.passengers if passenger.card in self.losers]
        if self.step == "start":
            self.step = "aftermath"
            self._rise(table, ship)
        elif self.deaths >= len(losers) > 0:
            self.deaths = 0
            for loser in losers:
                kill(table, ship, loser, "the war")
        elif self.deaths and losers:
            prompt = f"The losing side has {count(self.deaths, 'death')} to bear. Who dies?"
            table.ask(self, ask_for_passenger(table, ship, "war-victim", prompt, "Y.6D", losers))
        else:
            self.finish()
            self._settle(table, ship)

    def answered(self, table: Table, decision: Decision) -> None:
        ship = ship_of(table, self.ship)
        self.deaths -= 1
        self.losers.remove(decision.reply.choice)
        kill(table, ship, next(p for p in ship.passengers if p.card == decision.reply.choice), "the war")

    def _rise(self, table: Table, ship: Ship) -> None:
        leader = next(each for each in ship.passengers if each.card == self.mutineers[0])
        content, self.cause = is_content(table, ship, leader), loyalty(table, leader)
        if not leader.human:
            was, leader.side = name(table, leader), "purple"
            tell(table, ship, "promoted", f"{was} becomes conscious, as {name(table, leader)}.")
        if self.felony:
            if all(passenger.card in self.mutineers for passenger in ship.alert):
                self.finish()
                return
        elif risks_suicide(table, ship, leader) and _takes_own_life(table, ship, leader):
            self.finish()
            return
        elif content:
            self.finish()
            tell(table, ship, "content", f"{name(table, leader)} is content, and does not mutiny.")
            return
        if not self.felony and is_alone(ship, leader):
            self.won = True
            tell(table, ship, "mutiny", f"{name(table, leader)} mutinies unopposed.", won=True)
        elif ship.beehive:
            self._fight(table, ship, leader)
        else:
            self._vote(table, ship, leader)

    def _party(self, view: View, among: list[Passenger]) -> list[Passenger]:
        allies = [] if self.unaided else [each for each in among if loyalty(view, each) == self.cause]
        return [each for each in among if each.card in self.mutineers or each in allies]

    def _vote(self, table: Table, ship: Ship, leader: Passenger) -> None:
        # Nobody is content in anarchy, so a felony sets the victims' party against everyone else.
        discontented = [each for each in ship.humans if not is_content(table, ship, each)]
        rebels = self._party(table, ship.humans) if self.felony else discontented
        against, loyal = votes(table, rebels), votes(table, (p for p in ship.humans if p not in rebels))
        self.won, self.mutineers = against > loyal, [rebel.card for rebel in rebels]
        result = f"{'wins' if self.won else 'fails'}, with {count(against, 'vote')} against {loyal}"
        tell(table, ship, "mutiny", f"{name(table, leader)} mutinies and {result}.", won=self.won)

    def _fight(self, table: Table, ship: Ship, leader: Passenger) -> None:
        sides = [each for each in ship.passengers if each.alert or each.card in self.mutineers]
        rebels = self._party(table, sides)
        loyalists = [each for each in sides if each not in rebels]
        ballots, discipline = votes(table, rebels), sum(badges(table, ship, each) for each in loyalists)
        attack, defence = table.roll("the mutineers"), table.roll("the loyalists")
        margin = attack + ballots - defence - discipline
        self.won, self.mutineers = margin > 0, [rebel.card for rebel in rebels]
        self.may_rule = any(rebel.alert for rebel in rebels)
        self.losers = [each.card for each in (loyalists if self.won else rebels)]
        self.deaths = abs(margin) if self.may_rule or not self.won else 0
        text = (
            f"{name(table, leader)} starts a war. The mutineers have {attack} + {count(ballots, 'vote')}, "
            f"the loyalists {defence} + {count(discipline, 'badge')}: "
            f"{'the mutineers win' if self.won else 'the loyalists win' if margin else 'a draw'}."
        )
        tell(table, ship, "war", text, won=self.won)

    def _settle(self, table: Table, ship: Ship) -> None:
        if not self.won:
            add_stress((each for each in ship.alert_humans if each.card in self.mutineers), 2)
        elif self.may_rule:
            ship.politics, moves = table[Charts].nearest(ship.politics, self.cause)
            add_stress(ship.alert_humans, moves)
            spot = table[Charts].government[ship.politics].name
            tell(table, ship, "politics", f"The politics is now {spot}; alert humans take {moves} stress.")


def _takes_own_life(table: Table, ship: Ship, passenger: Passenger) -> bool:
    if (
        not passenger.stress
        or (roll := table.roll(f"despair of {name(table, passenger)}")) >= passenger.stress
    ):
        return False
    kill(table, ship, passenger, f"despair, rolling {roll} against {passenger.stress} stress")
    return True
