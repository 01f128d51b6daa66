"""The standing order to buy a venture as soon as it can be had."""

from rules.components import Cards
from rules.engine import Action, View, check
from rules.modules.glories.ventures import BuyVenture, price
from rules.orders.order import Order


def buy(view: View, seat: str, order: Order) -> Action | None:
    """The one worth most, if paying for it leaves the WTs that the order keeps."""
    if BuyVenture.kind() not in view.rules.actions:
        return None
    ventures = {way: view[Cards][way.card].front for way in BuyVenture.candidates(view, seat)}
    spare = view.wealth(seat) - order.keep
    within_means = [way for way in ventures if price(ventures[way]) <= spare and not check(view, seat, way)]
    return max(within_means, key=lambda way: ventures[way].vp, default=None)
