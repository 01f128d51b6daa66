"""The Sol Event Table, rolled every other year (M3, M4, R77-R80)."""

from typing import ClassVar

from rules.components import LEO, ZONES, Board, Cards
from rules.engine import Choice, Decision, Procedure, Table, View, seat_name
from rules.modules.colonization import hooks
from rules.modules.colonization.elections import Election
from rules.modules.colonization.ffts import counts_as_wt
from rules.modules.colonization.radiation import exposed, succumbing
from rules.modules.colonization.sunspots import sector, threshold
from rules.solar.factions import present_at
from rules.solar.operations.research import patents_in_hand
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Piece, Stack, Stacks
from rules.solar.stacks.scrap import return_to_deck

EARTH_HEO = "earth-heo"
EVENT_NAMES = {
    "inspiration": "Inspiration",
    "glitch": "Glitch",
    "pad": "Pad Explosion",
    "election": "Election Year",
    "budget-cuts": "Budget Cuts",
    "flare": "Solar Flare",
}
_BY_ROLL = {1: "inspiration", 2: "inspiration", 3: "glitch", 4: "pad"}
_BY_SECTOR = {"blue": "election", "yellow": "budget-cuts", "red": "flare"}


def roll_at_threshold(table: Table) -> None:
    if threshold(table) == "event" and hooks.ROLLS_EVENTS.of(table, True):
        table.push(EventRoll())


def special_event(view: View, sector: str) -> str:
    """What a 5 or 6 brings, as it is named in mid-sentence."""
    return {"yellow": "budget cuts", "red": "a solar flare"}.get(sector) or hooks.BLUE_EVENT.of(
        view, "an election"
    )


class EventRoll(Procedure, tag="event-roll"):
    def advance(self, table: Table) -> None:
        self.finish()
        roll = table.roll("the event table")
        table.push(Event(event=_BY_ROLL.get(roll) or _BY_SECTOR[sector(table)], roll=roll))


class Event(Procedure, tag="event"):
    """Everyone who has a choice of what to lose is asked at once."""

    committed: ClassVar[bool] = True
    rule: ClassVar[str] = "M4"

    event: str
    roll: int
    given_up: dict[str, str] = {}

    def advance(self, table: Table) -> None:
        if self.step != "start":
            self.finish()
            self.order_the_decks(table, table.game.seats)
            return
        self.step = "struck"
        text = f"The event roll is {self.roll}: {EVENT_NAMES[self.event]}."
        table.announce("event", None, text, event=self.event)
        match self.event:
            case "inspiration":
                cycle_decks(table, list(table.game.decks))
            case "election":
                table.push(Election())
            case "flare":
                _flare(table)
            case "budget-cuts":
                for seat in table.playing:
                    self.ask_discard(table, seat)
            case _:
                for seat in table.playing:
                    self.ask_loss(table, seat, heaviest(table, self.victims(table, seat)))
        hooks.EVENT_STRUCK.fire(table, self.event)

    def victims(self, view: View, seat: str) -> list[Piece]:
        threat: hooks.Threat = "glitch" if self.event == "glitch" else "pad"
        pads = [LEO, *hooks.PAD_SPACES.ask(view, seat)]
        return [
            piece
            for stack, piece in cargo.in_play(view, seat)
            if (not _attended(view, seat, stack.at) if threat == "glitch" else stack.at in pads)
            and cargo.face_of(view, piece).kind != "bernal"
            and not counts_as_wt(view, stack, piece)
            and not hooks.SHELTERED.of(view, False, stack, piece, threat)
        ]

    def ask_loss(self, table: Table, seat: str, pieces: list[Piece]) -> None:
        if pieces:
            # A heavy radiator only turns light, so it is the cheapest thing to lose.
            ordered = sorted(
                pieces, key=lambda piece: (not piece.heavy, cargo.preciousness(table, piece), piece.card)
            )
            named = {
                f"{cargo.face_of(table, p).name}, {cargo.locate(table, p.card)[0].name}": p for p in ordered
            }
            self._ask(table, seat, "lose-card", [Choice(piece.card, label) for label, piece in named.items()])

    def ask_discard(self, table: Table, seat: str) -> None:
        if hooks.CUTS_SPARE.of(table, False, seat):
            table.announce("cuts-spared", seat, f"The cuts pass {seat_name(seat)} by.")
        elif cards := patents_in_hand(table, seat):
            self._ask(
                table, seat, "discard-card", [Choice(card, table[Cards][card].front.name) for card in cards]
            )

    def answered(self, table: Table, decision: Decision) -> None:
        ((seat, reply),) = decision.replies.items()
        self.given_up[seat] = reply.choice
        if decision.kind == "discard-card":
            return_to_deck(table, seat, reply.choice)
            text = f"{seat_name(seat)} discards {table[Cards][reply.choice].front.name}."
            table.announce("discarded", seat, text, card=reply.choice)
        else:
            stack, piece = cargo.locate(table, reply.choice)
            lose(table, stack, [piece])

    def order_the_decks(self, table: Table, seats: list[str]) -> None:
        """Cards go under their decks in playing order, whoever answered first."""
        for card in filter(None, map(self.given_up.get, seats)):
            if card in (deck := table.game.decks.get(table[Cards][card].deck, [])):
                deck.append(deck.pop(deck.index(card)))

    def _ask(self, table: Table, seat: str, kind: str, choices: list[Choice]) -> None:
        prompt = f"{EVENT_NAMES[self.event]}: {seat_name(seat)} must give up one of these."
        about = {"event": self.event}
        table.ask(
            self,
            Decision(
                kind=kind,
                seats=[seat],
                prompt=prompt,
                rule=self.rule,
                choices=choices,
                timeout=choices[0].id,
                about=about,
            ),
        )


def cycle_decks(table: Table, decks: list[str]) -> None:
    for deck in decks:
        if table.game.decks[deck]:
            table.game.decks[deck].append(table.draw(deck))


def heaviest(view: View, pieces: list[Piece]) -> list[Piece]:
    most = max((cargo.mass_of(view, [piece]) for piece in pieces), default=0)
    return [piece for piece in pieces if cargo.mass_of(view, [piece]) == most]


def lose(table: Table, stack: Stack, pieces: list[Piece]) -> None:
    text = f"{stack.title}{cargo.whereabouts(table, stack)} loses {cargo.names_of(table, pieces)}."
    table.announce("lost", stack.owner, text, cards=[piece.card for piece in pieces], at=stack.at)
    cargo.decommission(table, pieces, voluntary=False)


def in_natural_shelter(view: View, stack: Stack) -> bool:
    space = view[Board].spaces[stack.at]
    shielded = space.kind == "site" or space.id in (LEO, EARTH_HEO) or bool(space.radiation)
    return shielded or not ZONES[space.zone].has_solar_power


def _attended(view: View, seat: str, space: str) -> bool:
    freighter = view[Stacks].get(seat, FREIGHTER)
    cubes = [*view[Claims].factories(seat), *hooks.CUBE_SPACES.ask(view, seat)]
    return seat in present_at(view, space) or space in cubes or bool(freighter and freighter.at == space)


def _flare(table: Table) -> None:
    roll = table.roll("the solar flare")
    table.announce(
        "flare", None, f"The flare's strength is {roll}, plus each zone's solar modifier.", roll=roll
    )
    losses = []
    for stack in (stack for seat in table.game.seats for stack in table[Stacks].of(seat)):
        level = roll + ZONES[table[Board].spaces[stack.at].zone].solar_modifier
        at_risk = exposed(table, stack, stack.cards, "flare")
        losses.append((stack, [piece for hardness, piece in at_risk if hardness < level]))
    for stack, pieces in losses:
        if lost := succumbing(table, pieces):
            lose(table, stack, lost)


def shelter_from_flares(
    view: View, sheltered: bool, stack: Stack, piece: Piece, threat: hooks.Threat
) -> bool:
    return sheltered or (threat == "flare" and in_natural_shelter(view, stack))
