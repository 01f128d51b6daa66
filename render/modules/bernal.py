"""Bernals and their dirtsides (Q)."""

from collections.abc import Iterator

from render.emblems import EMBLEMS, Emblem
from render.mat import STACK_DETAILS, Panel, detail
from rules.engine import View
from rules.engine.wording import listed
from rules.modules.bernal import stations
from rules.modules.bernal.module import BERNAL_MODULE
from rules.solar.sites.isru import hydration
from rules.solar.stacks.model import Stack

_KINDS = {stations.BERNAL: ("Bernal", "bernal"), stations.ERSATZ: ("Ersatz Bernal", "lens")}


def station_emblem(view: View, stack: Stack) -> Iterator[Emblem]:
    if stack.kind in _KINDS:
        name, icon = _KINDS[stack.kind]
        promoted = stations.is_promoted(view, stack)
        yield Emblem(f"promoted {name}", (icon, "star")) if promoted else Emblem(name, (icon,))


def station_details(view: View, stack: Stack) -> Iterator[Panel]:
    if stack.kind not in _KINDS:
        return
    promoted = stations.is_promoted(view, stack)
    sites = [f"{site.name} ({hydration(view, site)})" for site in stations.dirtsides(view, stack)]
    place = "in its home orbit" if stations.is_home(view, stack) else "away from home"
    water = stations.dirtside_hydration(view, stack)
    below = f"dirtside hydration {water} from {listed(sites)}" if sites else "no dirtside"
    yield detail(
        "star" if promoted else "bernal", "Promoted" if promoted else "Not promoted", f"{place}; {below}"
    )


EMBLEMS.add(BERNAL_MODULE.name, station_emblem)
STACK_DETAILS.add(BERNAL_MODULE.name, station_details)
