"""The new colonists' abilities that change a rule, each answering one hook."""

from collections.abc import Iterator

from rules.components import LEO, Card, Face, Site
from rules.components import spaceborn_effects as effects
from rules.components.advanced_effects import Elevator
from rules.engine import Action, Consent, Table, Total, View, seat_name
from rules.engine.wording import count
from rules.modules.bernal.stations import has_station_at_home, home_orbit
from rules.modules.colonist.people import COLONIST, colonists
from rules.modules.colonization.hooks import Threat
from rules.modules.colonization.labs import Promote
from rules.modules.contracts.ledger import Ledger
from rules.modules.contracts.terms import is_fundraise
from rules.modules.glories.ventures import price
from rules.modules.spaceborn.implant import Implant
from rules.modules.spaceborn.union import is_spaceborn
from rules.solar.flight.fly import Fly
from rules.solar.flight.mover import Drive
from rules.solar.operations.free_market import Sell
from rules.solar.operations.refuel import Refuel
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks

_PREMISES = ("refuel", "assist", "lab", "market", "implant")


def having(view: View, seat: str, kind: type[cargo.E]) -> list[tuple[Stack, Piece, cargo.E]]:
    """A colonist's ability is its own, and outlasts the sunlight that its sail needs."""
    return [
        (stack, piece, effect)
        for stack, piece in cargo.in_play(view, seat, COLONIST)
        for effect in cargo.abilities_of(view, piece, kind)
    ]


def trespass(view: View, waived: bool, seat: str, action: Action, consent: Consent) -> bool:
    if waived or consent.favour not in _PREMISES:
        return waived
    for stack, _, _ in having(view, seat, effects.Trespasser):
        match action:
            case Refuel():
                return action.receiver(view, seat).at == stack.at
            case Promote(card=card) | Sell(card=card):
                return cargo.locate(view, card)[0].at == stack.at
            case Implant():
                return action.place(view) == stack.at
            case Fly():
                assists = {risk.at for risk in action.course(view, seat).risks if risk.is_assist}
                return view[Stacks].need(seat, action.craft) is stack or assists == {stack.at}
    return False


def sale_bonus(view: View, wts: int, seat: str) -> int:
    return wts + sum(effect.wts for _, _, effect in having(view, seat, effects.SaleBonus))


def epic_bonus(view: View, least: int, seat: str) -> int:
    return least - sum(effect.amount for _, _, effect in having(view, seat, effects.EpicBonus))


def made_anywhere(view: View, producible: bool, seat: str, card: Card, site: Site) -> bool:
    return producible or bool(card.front.having(effects.MadeAnywhere))


def soft_landing(view: View, drive: Drive, stack: Stack, face: Face | None, thrust: Total) -> Drive:
    if not having(view, stack.owner, effects.SoftLanding):
        return drive
    return drive._replace(lands=max(drive.lands, drive.lift))


def contract_lift(view: View, sheltered: bool, stack: Stack, piece: Piece, threat: Threat) -> bool:
    is_lifted = threat == "boost" and cargo.face_of(view, piece).contract is not None
    return sheltered or (is_lifted and bool(having(view, piece.owner, effects.ContractLift)))


def build_elevator(table: Table, seat: str, prize: Face) -> None:
    if prize.having(Elevator) and having(table, seat, effects.ElevatorBuilder):
        table.pay(None, seat, wts := price(prize))
        text = f"{seat_name(seat)}'s colonists build it themselves, and save {wts} WT."
        table.announce("ability-paid", seat, text, wts=wts)


def ferry(view: View, seat: str, space: str) -> Iterator[str]:
    ends = (LEO, home_orbit(view, seat))
    if space in ends and having(view, seat, effects.Ferry) and has_station_at_home(view, seat):
        yield from (end for end in ends if end != space)


def canvass(table: Table, seat: str, action: Action) -> None:
    for _, piece, effect in having(table, seat, effects.Canvasser) if is_fundraise(action) else ():
        votes = table[Ledger].votes
        votes[seat] = votes.get(seat, 0) + effect.votes
        text = f"{cargo.face_of(table, piece).name} wins {count(effect.votes, 'vote')} for the next election."
        table.announce("canvassed", seat, text)


def insurgency(view: View, felon: bool, seat: str, victim: str) -> bool:
    if felon or not having(view, seat, effects.Insurgent):
        return felon
    return not any(is_spaceborn(view, piece) for piece in colonists(view, victim))
