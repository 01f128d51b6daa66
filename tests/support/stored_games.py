"""Opening stored games and catching their posts, for tests beneath the commands."""

from itertools import count

from bot.ui import Gone, User
from rules.engine import Answer
from rules.solar.operations.income import Income
from rules.solar.operations.prospect import Prospect
from rules.solar.turn import EndTurn, may_operate

ANN, BOB, CAT = User(1, "Ann"), User(2, "Bob"), User(3, "Cat")

THREE_SEATS = "[seats.white]\n[seats.green]\n[seats.red]\n"
ON_HYGIEA = """
[seats.white]
rocket = { at = "Hygiea", cards = ["crew", "Neutral Beam"] }
[seats.green]
[seats.red]
"""
PROSPECT_HYGIEA = Prospect("neutral-beam", "raygun", ("hygiea",))


async def open_game(app, position=THREE_SEATS, channel=1, **players):
    """The game's id. Ann is white and moves first, Bob is green and Cat red; None seats a computer."""
    players = {"white": ANN, "green": BOB, "red": CAT} | players
    return (await app.lobby.open_position(1, channel, ANN, position, players)).id


async def open_question(app, game_id):
    return (await app.games.get(game_id)).view().game.decisions[0].id


def thrifty(view, seat):
    """A computer player that takes income and declines everything."""
    for decision in view.decisions_for(seat):
        return Answer(decision.id, decision.timeout)
    return Income() if may_operate(view, seat) else EndTurn()


class Mailbox:
    """A `Messenger` that keeps what it is sent. `faults` maps a method and channel to what it raises."""

    def __init__(self):
        self.sent = []
        self.messages = {}
        self.pinned = set()
        self.nonces = []
        self.faults = {}
        self._ids = count(1)

    def take(self):
        """The posts since the last call, without the pinned ones."""
        sent, self.sent = self.sent, []
        return [reply for message_id, reply in sent if message_id not in self.pinned]

    async def send(self, channel_id, reply, *, nonce):
        self.nonces.append(nonce)
        self._fail("send", channel_id)
        message_id = next(self._ids)
        self.messages[message_id] = reply
        self.sent.append((message_id, reply))
        return message_id

    async def edit(self, channel_id, message_id, reply):
        self._fail("edit", channel_id)
        if message_id not in self.messages:
            raise Gone("message")
        self.messages[message_id] = reply

    async def pin(self, channel_id, message_id):
        self._fail("pin", channel_id)
        self.pinned.add(message_id)

    async def unpin(self, channel_id, message_id):
        self.pinned.remove(message_id)

    def _fail(self, method, channel_id):
        if fault := self.faults.get((method, channel_id)):
            raise fault
