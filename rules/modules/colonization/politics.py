"""Where the Politics stands, who is in power, and what war and anarchy do to privileges (K3, K4)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import Government, Spot
from rules.engine import Choice, Decision, Part, Procedure, ScoreLine, Table, View, seat_name
from rules.modules.colonization import hooks
from rules.solar.factions import crew_face, has_privilege, printed_privileges
from rules.solar.stacks.model import Piece

WAR, ANARCHY = "war", "anarchy"
WAR_DECLARATION = "war-declaration"
IN_POWER_VP = 5


class Politics(Part):
    key: ClassVar[str] = "politics"

    spot: str = "centrist"


def current_spot(view: View) -> Spot:
    return view[Government].spots[view[Politics].spot]


def in_power(view: View) -> str | None:
    """An absent colour's policy still binds, but then nobody is in power (R83)."""
    colour = current_spot(view).in_power
    return colour if colour in view.playing else None


def at_war(view: View) -> bool:
    return current_spot(view).policy == WAR


def binds(view: View, seat: str, policy: str) -> bool:
    return current_spot(view).policy == policy and not hooks.ABOVE_POLICY.of(view, False, seat)


def move_politics(table: Table, seat: str | None, spot_id: str) -> None:
    table[Politics].spot = spot_id
    who = f"{seat_name(seat)} moves the Politics" if seat else "The Politics moves"
    table.announce("politics", seat, f"{who} to {describe_spot(table, spot_id)}.", spot=spot_id)


def describe_spot(view: View, spot_id: str) -> str:
    spot = view[Government].spots[spot_id]
    power = f"{seat_name(spot.in_power)} in power, " if spot.in_power in view.playing else ""
    return f"{spot.name} ({power}cards sell for {spot.price})"


def grant_advanced_privileges(view: View, held: frozenset[str], seat: str) -> frozenset[str]:
    return held.union(printed_privileges(crew_face(view, seat)))


def suspend_privileges(view: View, held: frozenset[str], seat: str) -> frozenset[str]:
    policy = current_spot(view).policy
    if policy == WAR or (policy == ANARCHY and not hooks.KEEPS_PRIVILEGE.of(view, False, seat)):
        return held - (set(printed_privileges(crew_face(view, seat))) - {WAR_DECLARATION})
    return held


def allow_felonies(view: View, felon: bool, seat: str, human: Piece | None) -> bool:
    return felon or current_spot(view).policy in (WAR, ANARCHY)


def score_power(view: View, seat: str) -> Iterator[ScoreLine]:
    yield ScoreLine("in power", IN_POWER_VP * (in_power(view) == seat))


def offer_war(table: Table, seat: str) -> None:
    if current_spot(table).policy == ANARCHY and has_privilege(table, seat, WAR_DECLARATION):
        table.push(WarDeclaration())


class WarDeclaration(Procedure, tag="war-declaration"):
    def advance(self, table: Table) -> None:
        spots = table[Government].spots
        wars = [spot for spot in current_spot(table).adjacent if spots[spot].policy == WAR]
        table.ask(
            self,
            Decision(
                kind="declare-war",
                seats=[table.game.active],
                prompt=f"It is anarchy, so {seat_name(table.game.active)} may declare war.",
                rule="K4",
                choices=[
                    *(Choice(war, describe_spot(table, war)) for war in wars),
                    Choice("peace", "No war"),
                ],
                timeout="peace",
            ),
        )

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        if decision.reply.choice != "peace":
            move_politics(table, table.game.active, decision.reply.choice)
