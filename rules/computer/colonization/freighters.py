"""Loading a freighter that has a card. It is built, flown and sold like any product."""

from rules.components import Cards
from rules.computer.patents import Portfolio
from rules.computer.products import LONGEST_HAUL, makers
from rules.engine import Action, View
from rules.modules.freighter.fleet import hull_piece
from rules.planning import freighter_years
from rules.solar.flight.fly import Fly
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Stacks


def leaves_cargo_behind(view: View, seat: str, action: Action) -> bool:
    """Flying off from a factory that could still fill the hold with a card from the hand."""
    if not isinstance(action, Fly) or action.craft != FREIGHTER:
        return False
    freighter = view[Stacks].need(seat, FREIGHTER)
    hull = hull_piece(view, freighter)
    if hull is None or freighter_years(view, seat).get(freighter.at, LONGEST_HAUL + 1) > LONGEST_HAUL:
        return False
    load = cargo.mass_of(view, [piece for piece in freighter.cards if piece is not hull])
    return any(
        card.kind != FREIGHTER
        and any(site.id == freighter.at for site in makers(view, seat, card))
        and load + card.faces["black"].advanced_mass <= cargo.face_of(view, hull).load_limit
        and not Portfolio(view, seat).flies(card.id)
        for card in map(view[Cards].__getitem__, view.game.hands[seat])
    )
