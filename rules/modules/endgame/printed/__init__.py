"""The 25 Futures of the third edition."""

from rules.engine import View
from rules.modules.endgame.model import Future
from rules.modules.endgame.printed.colonists import COLONIST_FUTURES
from rules.modules.endgame.printed.freighters import FREIGHTER_FUTURES
from rules.modules.endgame.printed.thrusters import THRUSTER_FUTURES

PRINTED = {future.id: future for future in (*FREIGHTER_FUTURES, *COLONIST_FUTURES, *THRUSTER_FUTURES)}


def printed_futures(view: View, futures: dict[str, Future]) -> dict[str, Future]:
    return futures | PRINTED
