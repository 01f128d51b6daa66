"""An Interstellar game set up from a few figures, with fixed dice."""

import msgspec

from rules.interstellar.ship.decks import hand
from rules.interstellar.ship.model import Fleet, ship_of
from rules.interstellar.turn import EndTurn
from tests.support.game import Play, card

CREW = "crew-white"
SAIL, FRC, DIPOLE = card("Antiproton Sail"), card("Colliding FRC"), card("Levitated Dipole")
CARETAKERS, PANTROPHISTS, REFUGEES = card("Svalbard"), card("Pantrophists"), card("Islamic Refugees")
MALCOLM, SIRENS, ROCK_RATS = card("Malcolm"), card("Siren Cybernautics"), card("Rock Rats")
HALBONAUTS, SECURITY, SQUID = card("Babbage"), card("Security System"), card("Squid Turing")
NANOBOT, LASER, MICROPROBE = card("Nanobot"), card("Ablative Laser"), card("Lorentz")
ADDUCTOR, MARANGONI = card("Superconducting Adductor"), card("Marangoni")

BETWEEN = {"at": "sol:luyten-726-8:6", "came_from": "Sol"}
"""Far from any cloud or star."""


def who(name, *discs, **figures):
    """A passenger, as a position lists one."""
    return {"card": name, **({"discs": list(discs)} if discs else {}), **figures}


class Voyage(Play):
    """White's ship has one Bernal unless told otherwise. `table` is the rest of the position."""

    def __init__(self, *passengers, dice=(), preset="interstellar", options=(), hand=(), table=None, **ship):
        table = dict(table or {})
        white = {"hand": list(hand), "ship": {"passengers": list(passengers), "bernals": 1, **ship}}
        seats = {"white": white, **table.pop("seats", {})}
        self.start({"preset": preset, "options": list(options), "seats": seats, **table}, dice)

    def start(self, position, dice=()):
        super().__init__(msgspec.toml.encode(position).decode(), dice)

    @classmethod
    def fitting(cls, dice=(), **position):
        """Before launch."""
        voyage = cls.__new__(cls)
        voyage.start({"preset": "interstellar", "seats": {"white": {}}, **position}, dice)
        return voyage

    @property
    def fleet(self):
        return self.view[Fleet]

    @property
    def ship(self):
        return ship_of(self.view, "white")

    @property
    def hand(self):
        return hand(self.view, self.ship)

    def __getitem__(self, card_id):
        """The passenger, or None once it has gone."""
        return self.ship.passenger(card_id)

    def roll(self, *dice):
        self.state.chance.loaded = dice
        return self

    def end(self, *dice):
        """End the turn, with exactly these dice."""
        self.roll(*dice).do(EndTurn())
        assert [roll.value for roll in self.last.rolls] == list(dice), self.text
        return self

    def reply(self, choice):
        return self.answer(self.view.awaited[0], choice)

    def rule_against(self, action):
        return self.refused(action).rule
