"""Completing a Future: at once, by an Epic Hazard Op, by leaving Sol, or by an election (U1-U4)."""

from collections.abc import Iterator
from typing import Self

from rules.components import Board
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.modules.colonist.poaching import Assimilate
from rules.modules.colonization.epic import EpicOperation, least_epic_roll
from rules.modules.endgame.checklist import (
    attempt_at,
    check_ready,
    colonists_present,
    is_ready,
    promoted_futures,
    successes,
)
from rules.modules.endgame.departures import record_departure, take_off_the_map
from rules.modules.endgame.model import Attempt
from rules.modules.endgame.printed.colonists import CULT_LEADER, PAN_SAPIENS
from rules.modules.endgame.stars import Stars, achieve, bust, fail, future_called, futures, why_closed, worth
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack


def complete(table: Table, attempt: Attempt) -> None:
    achieve(table, attempt.seat, attempt.future)
    if attempt.future.reward:
        attempt.future.reward(table, attempt._replace(view=table))


def award_free_futures(table: Table) -> None:
    """Nobody loses one by forgetting. One that costs WTs or a claim is left to `ClaimFuture`."""
    seat = table.game.active
    if table.game.frames or not table[Claims].spare_discs(seat):
        return
    for future in promoted_futures(table, seat, "at-once"):
        if not future.cost and is_ready(attempt := attempt_at(table, seat, future)):
            complete(table, attempt)
            return


class ClaimFuture(Action, tag="claim-future", frozen=True):
    future: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(future.id) for future in promoted_futures(view, seat, "at-once"))

    def check(self, view: View, seat: str) -> None:
        check_ready(attempt_at(view, seat, future_called(view, self.future)), "at-once")

    def describe(self, view: View, seat: str) -> str:
        future = future_called(view, self.future)
        return f"Claim the {future.name} Future ({worth(view, future)} VP)"

    def perform(self, table: Table, seat: str) -> None:
        future = future_called(table, self.future)
        table.pay(seat, None, future.cost)
        complete(table, attempt_at(table, seat, future))


class AttemptFuture(EpicOperation, tag="attempt-future", frozen=True):
    future: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for future in promoted_futures(view, seat, "epic"):
            present = colonists_present(attempt_at(view, seat, future))
            yield from (cls(colonist.card, future.id) for colonist in present)

    def check_operation(self, view: View, seat: str) -> None:
        attempt = self._attempt(view, seat)
        check_ready(attempt, "epic")
        if attempt.performer not in attempt.present:
            raise Refusal("The colonist must be with the Future's card.", "Epic Hazard Op")

    def warnings(self, view: View, seat: str) -> list[str]:
        effect = future_called(view, self.future).effect
        return [
            *super().warnings(view, seat),
            "A failure also busts a star, and closes this Future for good.",
            *[effect] * bool(effect),
        ]

    def describe(self, view: View, seat: str) -> str:
        colonist = cargo.face_of(view, cargo.locate(view, self.colonist)[1]).name
        odds = (7 - least_epic_roll(view, seat)) / 6
        return f"Attempt {future_called(view, self.future).name} with {colonist} ({odds:.0%})"

    def operate(self, table: Table, seat: str) -> None:
        attempt = self._attempt(table, seat)
        future = attempt.future
        table.pay(seat, None, future.cost)
        table.announce("future-attempted", seat, f"{seat_name(seat)} attempts {future.name}.", at=attempt.at)
        if not self.succeeds(table, seat):
            fail(table, seat, future)
            if future.ruin:
                future.ruin(table, attempt)
            return
        table[Stars].successes.setdefault(future.id, []).append(seat)
        if (done := successes(table, seat, future.id)) >= future.successes:
            complete(table, attempt)
        else:
            text = f"That is {done} of the {future.successes} that {future.name} needs."
            table.announce("future-advanced", seat, text)

    def _attempt(self, view: View, seat: str) -> Attempt:
        return attempt_at(view, seat, future_called(view, self.future), cargo.locate(view, self.colonist)[1])


def count_assimilation(table: Table, seat: str, action: Action, succeeded: bool) -> None:
    """The Group Mind's own operation is the attempt at Pan-Sapiens."""
    future = futures(table).get(PAN_SAPIENS)
    if not (isinstance(action, Assimilate) and future and action.colonist == future.card):
        return
    if succeeded:
        table[Stars].successes.setdefault(future.id, []).append(seat)
    elif not why_closed(table, seat, future):
        fail(table, seat, future)


class LeaveSol(Action, tag="leave-sol", frozen=True):
    """The crash roll cannot be paid off, and failing it busts no star (R146)."""

    future: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (cls(future.id) for future in promoted_futures(view, seat, "exit"))

    def check(self, view: View, seat: str) -> None:
        check_ready(attempt_at(view, seat, future_called(view, self.future)), "exit")

    def warnings(self, view: View, seat: str) -> list[str]:
        return ["The whole rocket is decommissioned, and on a roll of 1 it earns no star."]

    def describe(self, view: View, seat: str) -> str:
        return f"Leave the solar system as the {future_called(view, self.future).name} (83%)"

    def perform(self, table: Table, seat: str) -> None:
        future = future_called(table, self.future)
        ship, roll = cargo.locate(table, future.card)[0], table.roll("the Sol exit")
        verdict = "it is wrecked" if roll == 1 else "it is bound for the stars"
        text = f"{ship.title} leaves by {table[Board].label(ship.at)}: rolled {roll}, so {verdict}."
        table.announce("left-sol", seat, text, at=ship.at, roll=roll)
        if roll != 1:
            record_departure(table, ship)
            complete(table, attempt_at(table, seat, future))
        take_off_the_map(table, ship)


def note_favourites(table: Table) -> None:
    """Peace and the ballot boxes are judged as the vote opens, before its winner can move the Politics."""
    table[Stars].favourites = [
        (seat, future.id)
        for seat in table.playing
        for future in promoted_futures(table, seat, "election")
        if is_ready(attempt_at(table, seat, future))
    ]


def crown_favourite(table: Table, winner: str | None, mandate: bool) -> None:
    favourites, table[Stars].favourites = table[Stars].favourites, []
    for seat, future in favourites:
        if seat == winner:
            complete(table, attempt_at(table, seat, futures(table)[future]))


def mourn_the_cult_leader(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    for star in table[Stars].filled:
        if star.future == CULT_LEADER and not star.busted and piece.card == futures(table)[CULT_LEADER].card:
            bust(table, star)
