"""The simulation modules (X). They need no commands of their own: `/boost`, `/fly` and `/do` serve."""

from bot.commands.turn import PANEL, Player, Section
from rules.modules.bernal.stations import bernal_card
from rules.modules.realism.ground_start import GROUND_START, Milestones, is_grounded
from rules.solar.operations.boost import Boost


async def grounded(player: Player) -> Section:
    view, seat = player.view, player.seat
    if not is_grounded(view, seat):
        return Section([])
    cost = Boost((bernal_card(seat),)).cost(view, seat)
    waiting = " Your privilege and human colonists wait for it." * (seat not in view[Milestones].launched)
    return Section([f"🛰️ **Bernal:** in your hand; `/boost` lifts it to LEO for {cost} WT.{waiting}"])


PANEL.add(GROUND_START.name, grounded)
