"""The Lunar Treaty, which takes the Moon Treaty's place when Bernals start on the ground (X1)."""

from collections.abc import Iterator

from rules.components import Board, Cards
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.modules.freighter.digital_swap import DigitalSwap
from rules.solar.operations.industrialize import Industrialize
from rules.solar.operations.produce import Produce
from rules.solar.operations.prospect import Prospect
from rules.solar.operations.refuel import Refuel
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo

LUNAR_FEE = 5


def open_luna(table: Table) -> None:
    table[Claims].busted = [site for site in table[Claims].busted if not _is_lunar(table, site)]


def lunar_fee(view: View, fee: int, seat: str, action: Action) -> int:
    if not _works_on_luna(view, seat, action):
        return fee
    if fee + LUNAR_FEE > (wts := view.wealth(seat)):
        more = f", on top of {fee} WT," * bool(fee)
        raise Refusal(f"The Lunar Treaty charges {LUNAR_FEE} WT{more} for this. You have {wts} WT.", "X1")
    return fee + LUNAR_FEE


def warn_of_the_fee(view: View, seat: str, action: Action) -> Iterator[str]:
    if _works_on_luna(view, seat, action):
        yield f"The Lunar Treaty charges {LUNAR_FEE} WT for this operation."


def charge_the_fee(table: Table, seat: str, action: Action) -> None:
    if _works_on_luna(table, seat, action):
        table.pay(seat, None, LUNAR_FEE)
        text = f"{seat_name(seat)} pays {LUNAR_FEE} WT under the Lunar Treaty."
        table.announce("lunar-fee", seat, text, wts=LUNAR_FEE)


def no_lunar_reactors(view: View, seat: str, action: Action) -> None:
    if isinstance(action, Produce) and _is_lunar(view, action.site):
        face = view[Cards][action.card].faces["black"]
        if any(support.kind == "reactor" for support in face.provides):
            raise Refusal(f"The Lunar Treaty forbids building a reactor, as {face.name} has, on Luna.", "X1")


def _is_lunar(view: View, space: str) -> bool:
    site = view[Board].sites.get(space)
    return site is not None and site.body == "Luna"


def _works_on_luna(view: View, seat: str, action: Action) -> bool:
    spaces: tuple[str, ...] = ()
    match action:
        case Prospect():
            spaces = action.sites
        case Industrialize() | Produce():
            spaces = (action.site,)
        case Refuel(method="factory"):
            spaces = tuple(site.id for site in action.tap(view, seat).sites[:1])
        case DigitalSwap(out=(card, *_)):
            spaces = (cargo.locate(view, card)[0].at,)
    return any(_is_lunar(view, space) for space in spaces)
