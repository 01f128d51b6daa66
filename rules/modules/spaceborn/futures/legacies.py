"""What a Future gives for the rest of the game, whatever becomes of its card."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import Face
from rules.engine import Choice, Decision, Modifier, Procedure, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonist.people import COLONIST, is_robot
from rules.modules.colonization.labs import check_promotable, promote
from rules.modules.colonization.sunspots import threshold
from rules.modules.contracts.decks import ContractDecks
from rules.modules.endgame.stars import Stars
from rules.solar.factions import POWERSAT, has_privilege
from rules.solar.flight.mover import Risk
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Stack

EXONET, SURVEILLANCE, REPLICATORS, GOO = (
    "exonet",
    "space-surveillance",
    "von-neumann-replicators",
    "nanite-goo",
)
QUANTUM, LIC_SCAN, AVATAR = "quantum-reality", "lic-scan", "avatar"
WARDEN_STARSHOT, COMMANDER = "warden-starshot", "tw-commander"
_GOO_PUSH = 2


def achiever(view: View, future: str) -> str | None:
    return next((star.seat for star in view[Stars].filled if star.future == future and not star.busted), None)


def has_achieved(view: View, seat: str, future: str) -> bool:
    return achiever(view, future) == seat


def open_every_deck(view: View, decks: list[str], seat: str) -> list[str]:
    return list(view[ContractDecks].piles) if has_achieved(view, seat, EXONET) else decks


def promote_robots(table: Table) -> None:
    seat = None if table.game.frames else achiever(table, REPLICATORS)
    for stack, piece in cargo.in_play(table, seat, COLONIST) if seat else ():
        if is_robot(table, piece) and piece.side != "purple":
            try:
                check_promotable(table, stack, piece)
            except Refusal:
                # It waits until its craft has room for the heavier side.
                continue
            promote(table, stack, piece)


def stronger_powersat(view: View, seat: str, face: Face | None) -> Iterator[Modifier]:
    if face and face.pushable and has_achieved(view, seat, GOO) and has_privilege(view, seat, POWERSAT):
        yield Modifier(_GOO_PUSH, "powersat")


def second_chance(view: View, rerolls: bool, seat: str, risk: Risk) -> bool:
    return rerolls or (risk.kind == "crash" and has_achieved(view, seat, QUANTUM))


def untouchable(view: View, felon: bool, seat: str, victim: str) -> bool:
    if has_achieved(view, victim, AVATAR):
        raise Refusal(f"{seat_name(victim)} has the Avatar Future, and no felony can touch it.", "4I")
    return felon


def faster_freighter(view: View, stack: Stack, face: Face | None) -> Iterator[Modifier]:
    if stack.kind == FREIGHTER and has_achieved(view, stack.owner, WARDEN_STARSHOT):
        yield Modifier(1, "Warden Starshot")


def double_votes(view: View, tally: dict[str, int]) -> dict[str, int]:
    commander = achiever(view, COMMANDER)
    return {seat: votes * (2 if seat == commander else 1) for seat, votes in tally.items()}


def pass_seniority(table: Table) -> None:
    if (seat := achiever(table, SURVEILLANCE)) and threshold(table) == "senility":
        table.push(FirstPlayer(seat=seat))


class FirstPlayer(Procedure, tag="first-player"):
    """The first player must change, as it would in the fourth edition."""

    committed: ClassVar[bool] = True

    seat: str

    def advance(self, table: Table) -> None:
        if not (others := table.playing[1:]):
            self.finish()
            return
        table.ask(
            self,
            Decision(
                kind="first-player",
                seats=[self.seat],
                prompt="A new cycle begins. By Space Surveillance, who plays first from now on?",
                rule="4I",
                choices=[Choice(seat, seat_name(seat)) for seat in others],
                timeout=self.seat if self.seat in others else others[0],
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        seats = table.game.seats
        first = seats.index(decision.reply.choice)
        table.game.seats = seats[first:] + seats[:first]
        order = listed(map(seat_name, table.playing))
        table.announce("first-player", self.seat, f"{seat_name(self.seat)} makes the order of play {order}.")
