"""Project Exodus as ships of chapter Y: a copy for each player who has a cyborg aboard (4E4)."""

from msgspec.structs import replace

from rules.components import Cards
from rules.engine import View
from rules.interstellar.fitting.launch import TANKS_A_WT
from rules.interstellar.fitting.manifest import Manifest
from rules.legacy.starshots import EXITS, SUPPORTS, bequest, cargo_list, departures
from rules.modules.exodus.starshot import PROPULSION, Starshot, starshot
from rules.modules.isobank.fueling import RECKLESS, band_of
from rules.solar.achievements import Achievements
from rules.solar.factions import crew_card
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Piece, Stacks

_DRY_MASS = 10
"""What the fueling table's wet masses allow for."""


def sister_ships(view: View) -> dict[str, Manifest]:
    shot = starshot(view)
    if shot is None or PROPULSION not in shot.equipment:
        return {}
    owners = {each.piece.owner for each in shot.passengers}
    return {seat: _ship(view, shot, seat) for seat in view.playing if seat in owners}


def _ship(view: View, shot: Starshot, seat: str) -> Manifest:
    engine = shot.equipment[PROPULSION]
    fitted = [piece for medal, piece in shot.equipment.items() if medal != FREIGHTER]
    supports = [support for piece in fitted for support in _supports(view, piece)]
    cyborgs = [each for each in shot.passengers if each.piece.owner == seat]
    pieces = [*fitted, *supports, Piece(crew_card(seat), "", seat), *(each.piece for each in cyborgs)]
    glories = [card for card in view[Achievements].of(seat) if view[Cards][card].kind == "glory"]
    manifest = replace(
        bequest(view, seat),
        cards=cargo_list(view, engine, pieces, {each.piece.card: each.augmentations for each in cyborgs}),
        cubes=int(FREIGHTER in shot.equipment),
        searches=int(EXITS.get(shot.exit) == "oort"),
        carried_vp=len(glories) + list(shot.medals.values()).count(seat),
    )
    if cargo.face_of(view, engine).starship == "beehive":
        return manifest
    wet_mass = (band_of(view, shot.isototal) or RECKLESS).wet_mass
    # 4E4d's speeds, ½ and 0, are those that Y.1C gives to these two exits.
    at_half_speed = EXITS.get(shot.exit) in ("neptune", "oort")
    decatanks = (wet_mass - _DRY_MASS) // TANKS_A_WT
    return replace(manifest, decatanks=decatanks, exit="oort" if at_half_speed else "neptune")


def _supports(view: View, piece: Piece) -> list[Piece]:
    """Those in its stack, on the map or as it left."""
    stack = view[Stacks].holding(piece.card)
    stacks = [departure.cards for departure in departures(view)] + ([stack.cards] if stack else [])
    together = next((cards for cards in stacks if piece in cards), [])
    return [each for each in together if view[Cards][each.card].kind in SUPPORTS]
