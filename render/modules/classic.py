"""A crew's rescue pod, told apart from a freighter."""

from collections.abc import Iterator

from render.emblems import EMBLEMS, Emblem
from rules.engine import View
from rules.modules.classic.pods import RESCUE_PODS, is_pod
from rules.solar.stacks.model import Stack


def pod_emblem(view: View, stack: Stack) -> Iterator[Emblem]:
    if is_pod(view, stack):
        yield Emblem("rescue pod", ("parachute",))


EMBLEMS.add(RESCUE_PODS.name, pod_emblem)
