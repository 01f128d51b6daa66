"""Other readings of doubtful rules, for tables that prefer them."""

from msgspec.structs import replace

from rules.engine import PROCEDURE, Auction, Module, Procedure, Sheets, View
from rules.solar import hooks
from rules.solar.flight.mover import Terrain
from rules.solar.stacks.model import Stack

_HEROISM = ("heroism,", "outer-diaspora,")
"""How the rows of its two sides begin."""


def _start_spot_above_ten(view: View, track: tuple[int, ...]) -> tuple[int, ...]:
    return (track[0], *track)


def _assist_through_landers(view: View, terrain: Terrain, stack: Stack) -> Terrain:
    return terrain._replace(assists_through_landers=True)


def _bid_openly(view: View, procedure: Procedure) -> Procedure:
    if isinstance(procedure, Auction) and procedure.style == "limits":
        return replace(procedure, style="open")
    return procedure


def _drop_heroism(sheets: Sheets) -> Sheets:
    lines = sheets.files["cards/glories.csv"].splitlines(keepends=True)
    return sheets.with_files(
        {"cards/glories.csv": "".join(line for line in lines if not line.startswith(_HEROISM))}
    )


SLOW_EXPLOITATION = Module(
    name="slow-exploitation",
    title="Slow exploitation",
    summary="House rule: the tracks run 10, 10, 8, 6, so a type's first factory keeps the full value.",
    needs=("basic",),
    hooks=(hooks.EXPLOITATION_TRACK.on(_start_spot_above_ten),),
)

LANDER_ASSIST = Module(
    name="lander-assist",
    title="Assist through lander burns",
    summary="House rule: factories assist through lander burns, so freighters can leave Luna or Ceres.",
    needs=("basic",),
    hooks=(hooks.TERRAIN.on(_assist_through_landers),),
)

OPEN_BIDDING = Module(
    name="open-bidding",
    title="Open bidding",
    summary="Auctions go raise by raise, as at a real table, instead of by secret limits. Slower by post.",
    needs=("basic",),
    hooks=(PROCEDURE.on(_bid_openly),),
)

FIVE_GLORIES = Module(
    name="five-glories",
    title="Five glories",
    summary="Leave out Heroism, the glory that may not be in the printed game.",
    needs=("basic",),
    patch=_drop_heroism,
)
