"""What a promoted Bernal gives its faction (Q7), and its market (Q9)."""

from collections.abc import Iterator

from rules.components import Cards, Face
from rules.components.advanced_effects import DeparturePivot, DiplomaticImmunity, ExtraSkill
from rules.engine import Action, Refusal, Total, View
from rules.modules.bernal.stations import BERNAL, dirtsides, is_promoted, is_settled, stations, with_privilege
from rules.modules.colonization.hooks import Operator
from rules.solar.flight.mover import Drive
from rules.solar.hooks import Market
from rules.solar.sites.claims import spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack


def skilled_residents(view: View, seat: str, action: Action) -> Iterator[Operator]:
    for station, skill in with_privilege(view, seat, ExtraSkill):
        if action.kind().endswith(skill.operation):
            residents = [piece for piece in cargo.humans(view, station) if piece.owner == seat]
            colonists = [piece for piece in residents if cargo.face_of(view, piece).kind == "colonist"]
            yield from (Operator(piece.card, skill.specialty) for piece in colonists)


def antimatter_pivot(view: View, drive: Drive, stack: Stack, face: Face | None, thrust: Total) -> Drive:
    factories = with_privilege(view, stack.owner, DeparturePivot)
    if stack.id != BERNAL and any(station.at == stack.at for station, _ in factories):
        return drive._replace(pivots=drive.pivots + 1)
    return drive


def diplomatic_immunity(view: View, immune: bool, seat: str) -> bool:
    return immune or bool(with_privilege(view, seat, DiplomaticImmunity))


def bernal_market(view: View, market: Market | None, stack: Stack, piece: Piece) -> Market | None:
    """One's own Bernal buys the idea, and another's the product (R46)."""
    here = [station for station in stations(view) if station.at == stack.at]
    if market or not here:
        return market
    open_here = [station for station in here if is_promoted(view, station) and is_settled(view, station)]
    if not open_here:
        raise Refusal("A Bernal has a market only if it is promoted, and at home or with a dirtside.", "Q9")
    letter = view[Cards][piece.card].letter
    buyers = [
        station
        for station in open_here
        if all(spectral_of(view, site) != letter for site in dirtsides(view, station))
    ]
    if not buyers:
        raise Refusal(f"That Bernal makes {letter} cards at its own dirtside, so it buys none.", "Q9")
    owner = min(buyers, key=lambda station: station.owner != piece.owner).owner
    return Market(owner, to_deck=owner == piece.owner)
