"""Mercenaries: the crew card's other side, for a fee (W9)."""

from collections.abc import Iterator
from typing import ClassVar, Self

from msgspec.structs import replace

from rules.components import LEO, Board, Cards, Link, Site, Space
from rules.engine import PERMIT, WARNINGS, Action, Module, Part, Refusal, Table, View, seat_name
from rules.engine.wording import listed
from rules.modules.combat import hooks as combat
from rules.modules.combat.model import Force, Weapon
from rules.modules.exomigration.settling import has_just_founded
from rules.solar import hooks
from rules.solar.factions import Factions, crew_card
from rules.solar.flight.fly import Fly
from rules.solar.flight.hazards import hazard_fee
from rules.solar.flight.mover import Drive
from rules.solar.flight.voyage import voyage_of
from rules.solar.operations.boost import Boost
from rules.solar.operations.prospect import Prospect
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks
from rules.solar.stacks.scrap import Decommission

FEE = 1


class Reputation(Part):
    """The seats that have lost mercenaries, and can hire no more."""

    key: ClassVar[str] = "reputation"

    blacklisted: list[str] = []


def other_side(view: View, seat: str) -> str:
    return next(side for side in view[Cards][crew_card(seat)].faces if side != view[Factions].sides[seat])


def is_mercenary(view: View, piece: Piece) -> bool:
    return piece.card == crew_card(piece.owner) and piece.side != view[Factions].sides[piece.owner]


def hired(view: View, card: str | None) -> Piece | None:
    """This card, if it is in play as mercenaries."""
    stack = view[Stacks].holding(card) if card else None
    piece = stack.piece(card) if stack and card else None
    return piece if piece and is_mercenary(view, piece) else None


def pay_fee(table: Table, seat: str, service: str) -> None:
    if wts := min(FEE, table.wealth(seat)):
        table.pay(seat, None, wts)
        text = f"{seat_name(seat)} pays the mercenaries {wts} WT for {service}."
        table.announce("mercenary-fee", seat, text, wts=wts)


class BoostMercenaries(Boost, tag="boost-mercenaries", frozen=True):
    """A boost in which the crew, which is among the `cards`, goes up on its other side."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return (way for way in super().candidates(view, seat) if way.cards == (crew_card(seat),))

    def check_operation(self, view: View, seat: str) -> None:
        if seat in view[Reputation].blacklisted:
            raise Refusal("You have lost one crew of mercenaries, and no other will work for you.", "W9")
        if crew_card(seat) not in view.game.hands[seat]:
            raise Refusal("Mercenaries are the back of your crew card, which must be in your hand.", "W9")
        if crew_card(seat) not in self.cards:
            raise Refusal("Name your crew among the cards to boost mercenaries.", "W9")
        super().check_operation(view, seat)

    def piece(self, view: View, seat: str, card: str) -> Piece:
        piece = super().piece(view, seat, card)
        return replace(piece, side=other_side(view, seat)) if card == crew_card(seat) else piece

    def describe(self, view: View, seat: str) -> str:
        return f"{super().describe(view, seat)}, as mercenaries"


def _piloting(drive: Drive, link: Link) -> Iterator[str]:
    """What the thruster itself does along a link, rather than an aerobrake or a factory."""
    if isinstance(link.start, Site) and (drive.lift > link.start.size or "aerostat" in link.start.traits):
        yield "the lift-off"
    if link.end.id == drive.skim:
        yield "the hazardous flyby"
    if isinstance(link.end, Site) and not link.one_way and drive.lift > link.end.size:
        yield "the landing"


def _services(view: View, seat: str, action: Action) -> list[str]:
    """Those that are not operations."""
    if isinstance(action, Fly) and hired(view, action.launch.thruster):
        course = action.course(view, seat)
        return list(
            dict.fromkeys(each for link in course.links for each in _piloting(course.mover.drive, link))
        )
    if isinstance(action, FoundColony) and action.settler in (None, crew_card(seat)):
        here = hired(view, crew_card(seat)) and cargo.locate(view, crew_card(seat))[0].at == action.site
        return ["founding the colony"] * bool(here)
    return []


def _check_fees(view: View, seat: str, action: Action) -> None:
    if services := _services(view, seat, action):
        fees, wts = FEE * len(services), view.wealth(seat)
        if isinstance(action, Fly) and action.hazards == "pay":
            wts -= hazard_fee(view, seat) * len(action.course(view, seat).risks)
        if fees > wts:
            raise Refusal(
                f"The mercenaries want {fees} WT for {listed(services)}; you can spare {wts}.", "W9"
            )


def _warn(view: View, seat: str, action: Action) -> Iterator[str]:
    if services := _services(view, seat, action):
        yield f"The mercenaries charge {FEE * len(services)} WT for {listed(services)}."
    for card in action.cards if isinstance(action, Decommission) else ():
        if hired(view, card) and cargo.locate(view, card)[0].at != LEO:
            yield "No mercenaries will work for you again."


def _charge_for_piloting(table: Table, stack: Stack, space: Space) -> None:
    voyage = voyage_of(table, stack)
    if hired(table, voyage.launch.thruster) and voyage.trail[1:].count(space.id) == 1:
        for service in _piloting(voyage.drive, table[Board].links[voyage.flight.via]):
            pay_fee(table, stack.owner, service)


def _prospecting_fee(view: View, fee: int, seat: str, action: Action) -> int:
    if not (isinstance(action, Prospect) and hired(view, action.card)):
        return fee
    if fee + FEE > (wts := view.wealth(seat)):
        raise Refusal(f"Prospecting with mercenaries costs {fee + FEE} WT and you have {wts}.", "W9")
    return fee + FEE


def _charge_for_prospecting(table: Table, seat: str, action: Action) -> None:
    if isinstance(action, Prospect) and hired(table, action.card):
        pay_fee(table, seat, "prospecting")


def _price_weapons(view: View, force: Force, space: str) -> Force:
    weapons = (w._replace(fee=w.fee + FEE) if hired(view, w.source) else w for w in force.weapons)
    return force._replace(weapons=tuple(weapons))


def _charge_for_firing(table: Table, seat: str, weapon: Weapon) -> None:
    if hired(table, weapon.source):
        pay_fee(table, seat, "fighting")


def _discharge(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    if not is_mercenary(table, piece) or (voluntary and stack.at == LEO):
        return
    if voluntary and has_just_founded(table, stack.at):
        pay_fee(table, piece.owner, "founding the colony")
    else:
        table[Reputation].blacklisted = sorted({*table[Reputation].blacklisted, piece.owner})
        text = f"{seat_name(piece.owner)} has lost the mercenaries, and can hire no more."
        table.announce("blacklisted", piece.owner, text)


MERCENARIES = Module(
    name="mercenaries",
    title="Mercenaries",
    summary="Boost the other side of your crew card, and pay 1 WT each time it lands or prospects.",
    sections=("W9",),
    needs=("basic",),
    parts=(Reputation,),
    actions=(BoostMercenaries,),
    hooks=(
        PERMIT.on(_check_fees),
        WARNINGS.on(_warn),
        hooks.ENTERED.on(_charge_for_piloting),
        hooks.OPERATION_FEE.on(_prospecting_fee),
        hooks.OPERATED.on(_charge_for_prospecting),
        combat.FORCE.on(_price_weapons),
        combat.FIRED.on(_charge_for_firing),
        hooks.DECOMMISSIONED.on(_discharge),
    ),
)
