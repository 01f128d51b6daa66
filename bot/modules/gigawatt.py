"""The GW Thruster Module (S). It needs no commands of its own: `/refuel` mines isotope."""

from bot.commands.turn import PANEL, Player, Section
from rules.modules.gigawatt.isotopes import Isotopes
from rules.modules.gigawatt.module import GW_THRUSTER_MODULE


async def isotope(player: Player) -> Section:
    kept = player.view[Isotopes].types.get(player.seat)
    return Section([f"☢️ **Your isotope** is mined at {kept} sites."] if kept else [])


PANEL.add(GW_THRUSTER_MODULE.name, isotope)
