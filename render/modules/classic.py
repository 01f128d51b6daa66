"""A crew's rescue pod, told apart from a freighter, and Hermes Fall's static politics."""

from collections.abc import Iterator

from render.emblems import EMBLEMS, Emblem
from render.mat import MARKET_PANELS
from render.modules.colonization.government import government_panel
from rules.engine import View
from rules.modules.classic.hermes import CLASSIC_HERMES_FALL
from rules.modules.classic.pods import RESCUE_PODS, is_pod
from rules.solar.stacks.model import Stack


def pod_emblem(view: View, stack: Stack) -> Iterator[Emblem]:
    if is_pod(view, stack):
        yield Emblem("rescue pod", ("parachute",))


EMBLEMS.add(RESCUE_PODS.name, pod_emblem)
MARKET_PANELS.silence(CLASSIC_HERMES_FALL.name, government_panel)
