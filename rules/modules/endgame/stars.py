"""The Futures Stars, and the claim discs that go on them (U1, R143, R144)."""

from collections.abc import Iterator
from typing import ClassVar

from msgspec import Struct

from rules.components import Board, Cards
from rules.engine import Choice, Decision, Part, Procedure, Refusal, ScoreLine, Table, View, seat_name
from rules.modules.endgame import hooks
from rules.modules.endgame.model import Future
from rules.modules.glories.deeds import check_seated
from rules.names import Names
from rules.solar.sites.claims import Claims, withdraw_claim

STAR_DISC = "future"
_VALUES = (12, 9, 7, 5)


class Star(Struct, omit_defaults=True):
    """One that is `busted` scores nothing, and if `was_won` it was lost after being achieved."""

    future: str
    seat: str
    busted: bool = False
    was_won: bool = False


class Stars(Part):
    """`replaced` holds the busted stars that another Future has taken over.

    `successes` lists, for a Future that takes several Epic Hazard Ops, who made each so far.
    `favourites` are the seats and Futures that the election being held could complete.
    """

    key: ClassVar[str] = "stars"
    in_positions: ClassVar[bool] = True

    filled: list[Star] = []
    replaced: list[Star] = []
    successes: dict[str, list[str]] = {}
    favourites: list[tuple[str, str]] = []

    @property
    def closed(self) -> dict[str, bool]:
        """Each Future that has been tried for good, and whether it was ever achieved."""
        return {star.future: star.was_won or not star.busted for star in (*self.filled, *self.replaced)}

    def check(self, view: View) -> None:
        stars = (*self.filled, *self.replaced)
        for seat, future in [*((star.seat, star.future) for star in stars), *self.favourites]:
            check_names(view, seat, future)
        if len(self.closed) < len(stars):
            raise Refusal("A Future can fill only one star.", "U1")

    def of(self, seat: str) -> list[str]:
        """The Futures that a seat scores."""
        return [star.future for star in self.filled if star.seat == seat and not star.busted]

    def first_busted(self) -> Star | None:
        return next((star for star in self.filled if star.busted), None)


def futures(view: View) -> dict[str, Future]:
    return hooks.FUTURES.of(view, {})


def future_called(view: View, future_id: str) -> Future:
    if future := futures(view).get(future_id):
        return future
    raise Refusal(f'There is no Future "{future_id}".', "U1")


def future_names(view: View, among: dict[str, Future]) -> Names[str]:
    """A Future answers to the names of its card too."""
    return Names(
        "Future",
        {
            future.id: (future.name, *(face.name for face in view[Cards][future.card].faces.values()))
            for future in among.values()
        },
    )


def check_names(view: View, seat: str, future_id: str) -> None:
    future_called(view, future_id)
    check_seated(view, seat)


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
        return f"{seat_name(seat)} already has a {future.kind} Future, {same[-1]}."
    return None


def achieve(table: Table, seat: str, future: Future) -> None:
    stars, points = table[Stars], worth(table, future)
    if future.takes_a_busted_star and (busted := stars.first_busted()):
        stars.filled[stars.filled.index(busted)] = Star(future.id, seat)
        stars.replaced.append(busted)
    else:
        stars.filled.append(Star(future.id, seat))
    text = f"{seat_name(seat)} achieves the {future.name} Future, worth {points} VP."
    table.announce("future", seat, text, future=future.id, card=future.card)
    hooks.FUTURE_ACHIEVED.fire(table, seat, future)


def fail(table: Table, seat: str, future: Future) -> None:
    table[Stars].filled.append(Star(future.id, seat, busted=True))
    _announce_bust(table, seat, future)


def bust(table: Table, star: Star) -> None:
    """Lose a star that had been won."""
    star.busted = star.was_won = True
    _announce_bust(table, star.seat, futures(table)[star.future])


def score_stars(view: View, seat: str) -> Iterator[ScoreLine]:
    for place, star in enumerate(view[Stars].filled):
        if star.seat == seat:
            yield ScoreLine(f"{futures(view)[star.future].name} Future", star_points(view, place))


def _announce_bust(table: Table, seat: str, future: Future) -> None:
    text = f"{seat_name(seat)}'s {future.name} Future is lost, and its star is busted."
    table.announce("future-busted", seat, text, future=future.id, card=future.card)
    hooks.FUTURE_FAILED.fire(table, seat, future)


def place_discs(table: Table) -> None:
    """Each star, busted or not, ties up one of its seat's nine claim discs (R66)."""
    claims, filled = table[Claims], table[Stars].filled
    for seat in table.playing:
        owed = sum(star.seat == seat for star in filled) - claims.set_aside.get(seat, []).count(STAR_DISC)
        if not owed:
            continue
        discs = claims.set_aside.setdefault(seat, [])
        spare = claims.spare_discs(seat)
        if owed < 0:
            discs.remove(STAR_DISC)
        discs += [STAR_DISC] * min(owed, spare)
        if owed > spare and claims.withdrawable(seat) and not table.game.frames:
            table.push(FindDisc(seat=seat))


class FindDisc(Procedure, tag="find-disc"):
    committed: ClassVar[bool] = True

    seat: str

    def advance(self, table: Table) -> None:
        sites = table[Claims].withdrawable(self.seat)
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

    def answered(self, table: Table, decision: Decision) -> None:
        self.finish()
        withdraw_claim(table, self.seat, decision.reply.choice)
