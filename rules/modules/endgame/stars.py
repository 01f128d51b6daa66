"""The Futures Stars, and the claim discs that go on them (U1, R143, R144)."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct

from rules.components import Board
from rules.engine import Choice, Decision, Part, Procedure, ScoreLine, Table, View, seat_name
from rules.modules.endgame import hooks
from rules.modules.endgame.model import Future
from rules.solar.sites.claims import Claims, withdraw_claim

STAR_DISC = "future"
_VALUES = (12, 9, 7, 5)


class Star(Struct, omit_defaults=True):
    future: str
    seat: str
    busted: bool = False


class Stars(Part):
    """`closed` holds each Future that has been tried for good, and whether it was ever achieved.

    `successes` lists, for a Future that takes several Epic Hazard Ops, who made each so far.
    `favourites` are the seats and Futures that the election being held could complete.
    """

    key: ClassVar[str] = "stars"

    filled: list[Star] = []
    closed: dict[str, bool] = {}
    successes: dict[str, list[str]] = {}
    favourites: list[tuple[str, str]] = []

    def of(self, seat: str) -> list[str]:
        """The Futures that a seat scores."""
        return [star.future for star in self.filled if star.seat == seat and not star.busted]

    def first_busted(self) -> Star | None:
        return next((star for star in self.filled if star.busted), None)


def futures(view: View) -> dict[str, Future]:
    return hooks.FUTURES.of(view, {})


def star_value(view: View, place: int) -> int:
    values = hooks.STAR_VALUES.of(view, _VALUES)
    return values[min(place, len(values) - 1)]


def star_points(view: View, place: int) -> int:
    star = view[Stars].filled[place]
    fixed = futures(view)[star.future].vp
    return 0 if star.busted else star_value(view, place) if fixed is None else fixed


def worth(view: View, future: Future) -> int:
    """What achieving it now would score."""
    stars = view[Stars]
    busted = stars.first_busted() if future.takes_a_busted_star else None
    place = stars.filled.index(busted) if busted else len(stars.filled)
    return star_value(view, place) if future.vp is None else future.vp


def why_closed(view: View, seat: str, future: Future) -> str | None:
    """Why the seat cannot score this Future, whatever it does."""
    stars, every = view[Stars], futures(view)
    if future.id in stars.closed:
        return (
            f"{future.name} has {'already been achieved' if stars.closed[future.id] else 'failed for good'}."
        )
    same = [every[own].name for own in stars.of(seat) if every[own].kind == future.kind]
    most = hooks.MOST_OF_A_KIND.of(view, 1, future.kind)
    if most is not None and len(same) >= most:
        return f"You already have your {future.kind} Future, {same[-1]}."
    return None


def achieve(table: Table, seat: str, future: Future) -> None:
    stars, points = table[Stars], worth(table, future)
    if future.takes_a_busted_star and (busted := stars.first_busted()):
        if STAR_DISC in (discs := table[Claims].set_aside.get(busted.seat, [])):
            discs.remove(STAR_DISC)
        busted.future, busted.seat, busted.busted = future.id, seat, False
    else:
        stars.filled.append(Star(future.id, seat))
    stars.closed[future.id] = True
    text = f"{seat_name(seat)} achieves the {future.name} Future, worth {points} VP."
    table.announce("future", seat, text, future=future.id, card=future.card)
    _spend_disc(table, seat)
    hooks.FUTURE_ACHIEVED.fire(table, seat, future)


def fail(table: Table, seat: str, future: Future) -> None:
    table[Stars].filled.append(Star(future.id, seat, busted=True))
    table[Stars].closed[future.id] = False
    _spend_disc(table, seat)
    _announce_bust(table, seat, future)


def bust(table: Table, star: Star) -> None:
    """Lose a star that had been won."""
    star.busted = True
    _announce_bust(table, star.seat, futures(table)[star.future])


def score_stars(view: View, seat: str) -> Iterator[ScoreLine]:
    for place, star in enumerate(view[Stars].filled):
        if star.seat == seat:
            yield ScoreLine(f"{futures(view)[star.future].name} Future", star_points(view, place))


def _announce_bust(table: Table, seat: str, future: Future) -> None:
    text = f"{seat_name(seat)}'s {future.name} Future is lost, and its star is busted."
    table.announce("future-busted", seat, text, future=future.id, card=future.card)
    hooks.FUTURE_FAILED.fire(table, seat, future)


def _spend_disc(table: Table, seat: str) -> None:
    if table[Claims].spare_discs(seat):
        table[Claims].set_aside.setdefault(seat, []).append(STAR_DISC)
    else:
        table.push(FindDisc(seat=seat))


class FindDisc(Procedure, tag="find-disc"):
    """A star takes one of the nine discs, so a seat with none spare withdraws a claim (R66)."""

    committed: ClassVar[bool] = True

    seat: str

    def advance(self, table: Table) -> None:
        claims = table[Claims]
        if claims.spare_discs(self.seat):
            self.finish()
            _spend_disc(table, self.seat)
        elif sites := claims.withdrawable(self.seat):
            table.ask(
                self,
                Decision(
                    kind="star-disc",
                    seats=[self.seat],
                    prompt=f"{seat_name(self.seat)} has no disc spare for the star. Which claim gives it?",
                    rule="U1",
                    choices=[Choice(site, f"Withdraw {table[Board].label(site)}") for site in sites],
                    timeout=sites[0],
                ),
            )
        else:
            self.finish()

    def answered(self, table: Table, decision: Decision) -> None:
        withdraw_claim(table, self.seat, decision.reply.choice)
