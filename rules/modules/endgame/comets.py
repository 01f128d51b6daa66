"""Footfall and New Venus: a comet is aimed, and lands twelve years later (U3, R145)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec import Struct

from rules.components import Board, Government
from rules.engine import Action, Part, Refusal, Table, View, seat_name
from rules.modules.colonization.epic import lay_waste
from rules.modules.colonization.politics import WAR, move_politics
from rules.modules.endgame import hooks
from rules.modules.endgame.checklist import (
    IMPACT_YEARS,
    attempt_at,
    check_ready,
    held_futures,
    promoted_futures,
)
from rules.modules.endgame.countdown import THRESHOLDS, start_countdown
from rules.modules.endgame.model import Future
from rules.modules.endgame.stars import achieve, check_names, future_called, futures, why_closed
from rules.modules.freighter.fleet import Fleet
from rules.modules.gigawatt.isotopes import GW_THRUSTER
from rules.solar.ending import Countdown
from rules.solar.hooks import Use
from rules.solar.sites.claims import Claim, Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

FOOTFALL, NEW_VENUS = "footfall", "new-venus"
VENUS = "venus-aerostat"


class Comet(Struct):
    """It lands as its seat's turn begins in the year `due`."""

    future: str
    seat: str
    site: str
    due: int


class Comets(Part):
    key: ClassVar[str] = "comets"
    in_positions: ClassVar[bool] = True

    aimed: list[Comet] = []

    def check(self, view: View) -> None:
        for comet in self.aimed:
            check_names(view, comet.seat, comet.future)
            view[Board].site(comet.site)


def pursued_futures(view: View, seat: str) -> list[Future]:
    """Those that the seat holds the card for, less any whose comet is already on its way."""
    aimed = [comet.future for comet in view[Comets].aimed]
    return [future for future in held_futures(view, seat) if future.id not in aimed]


def comet_engines(view: View, seat: str) -> list[tuple[Stack, Piece]]:
    """Operational TW thrusters at the seat's factories on comets that are not yet aimed."""
    aimed, sites = [comet.site for comet in view[Comets].aimed], view[Board].sites
    comets = [site for site in view[Claims].factories(seat) if sites[site].synodic and site not in aimed]
    return [
        (stack, piece)
        for stack, piece in cargo.in_play(view, seat, GW_THRUSTER)
        if piece.side == "purple" and stack.at in comets and not cargo.lacks(view, stack, piece)
    ]


class AimComet(Action, tag="aim-comet", frozen=True):
    """`war` is the spot that the Politics moves to."""

    future: str
    war: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        for future in promoted_futures(view, seat, "impact"):
            yield from (cls(future.id, war) for war in (_wars(view) if future.declares_war else [None]))

    def check(self, view: View, seat: str) -> None:
        future = future_called(view, self.future)
        if any(comet.future == future.id for comet in view[Comets].aimed):
            raise Refusal(f"A comet is already on its way for {future.name}.", future.rule)
        check_ready(attempt_at(view, seat, future), "impact")
        if self.war not in (_wars(view) if future.declares_war else [None]):
            text = (
                "Choose the War spot that the Politics moves to"
                if future.declares_war
                else "It starts no war"
            )
            raise Refusal(f"{text}.", future.rule)

    def warnings(self, view: View, seat: str) -> list[str]:
        due, last_year = view.game.year + IMPACT_YEARS, view[Countdown].last_year
        spent = cargo.names_of(view, self._spent(view, seat))
        late = [f"The comet lands in year {due}, but year {last_year} is the last."]
        return [f"This decommissions {spent}.", *late * (last_year is not None and last_year < due)]

    def describe(self, view: View, seat: str) -> str:
        comet = view[Board].label(comet_engines(view, seat)[0][0].at)
        war = f", starting {view[Government].spots[self.war].name}" if self.war else ""
        return f"Aim {comet} for {future_called(view, self.future).name}{war}"

    def perform(self, table: Table, seat: str) -> None:
        site, spent = comet_engines(table, seat)[0][0].at, self._spent(table, seat)
        comet = Comet(self.future, seat, site, table.game.year + IMPACT_YEARS)
        table[Comets].aimed.append(comet)
        text = (
            f"{seat_name(seat)} announces {futures(table)[self.future].name}: {cargo.names_of(table, spent)} "
            f"will drive {table[Board].label(site)} into {target_of(comet)} in year {comet.due}."
        )
        table.announce("comet-aimed", seat, text, at=site, future=self.future)
        cargo.decommission(table, spent, voluntary=True)
        if self.war:
            move_politics(table, seat, self.war)

    def _spent(self, view: View, seat: str) -> list[Piece]:
        return cargo.with_supports(view, *comet_engines(view, seat)[0], Use())


def target_of(comet: Comet) -> str:
    return "Venus" if comet.future == NEW_VENUS else "Earth"


def call_off_lost_comets(table: Table) -> None:
    for comet in list(table[Comets].aimed):
        if comet.site not in table[Claims].factories(comet.seat):
            table[Comets].aimed.remove(comet)
            name = table[Board].label(comet.site)
            text = f"With its factory lost, {name} will miss {target_of(comet)}."
            table.announce("comet-missed", comet.seat, text, at=comet.site)


def land_comets(table: Table, seat: str) -> None:
    call_off_lost_comets(table)
    for comet in list(table[Comets].aimed):
        if comet.seat == seat and table.game.year >= comet.due:
            table[Comets].aimed.remove(comet)
            _land(table, comet)


def _land(table: Table, comet: Comet) -> None:
    future = futures(table)[comet.future]
    text = f"{table[Board].label(comet.site)} strikes {target_of(comet)}."
    table.announce("comet-landed", comet.seat, text, at=comet.site)
    if comet.future == NEW_VENUS:
        _remake_venus(table, comet)
    lay_waste(table, comet.site)
    if not why_closed(table, comet.seat, future):
        achieve(table, comet.seat, future)
    if comet.future == FOOTFALL and (left := hooks.FOOTFALL_THRESHOLDS.of(table, THRESHOLDS)) is not None:
        start_countdown(table, "An impact winter has begun", left)


def _remake_venus(table: Table, comet: Comet) -> None:
    lay_waste(table, VENUS)
    claims, seated = table[Claims], table[Fleet].seated
    claims.busted.remove(VENUS)
    claims.held[VENUS] = Claim(comet.seat, factory=True)
    seated.pop(VENUS, None)
    if cube := seated.pop(comet.site, None):
        seated[VENUS], cargo.locate(table, cube)[0].at = cube, VENUS
    text = f"{seat_name(comet.seat)}'s claim and factory move to {table[Board].label(VENUS)}."
    table.announce("factory-established", comet.seat, text, at=VENUS)


def _wars(view: View) -> list[str]:
    return [spot.id for spot in view[Government].spots.values() if spot.policy == WAR]
