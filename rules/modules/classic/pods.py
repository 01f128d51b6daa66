"""Rescue pods. The first edition's rule (6.7B) is not in the Expansion, so a freighter stands in for one."""

from collections.abc import Iterator
from typing import Self

from rules.components import LEO, Board
from rules.engine import Action, Module, Refusal, Table, View, seat_name
from rules.solar.factions import crew_card
from rules.solar.sites.claims import spare_cubes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, Stack, Stacks
from rules.solar.stacks.transfer import check_may_leave


def is_pod(view: View, stack: Stack) -> bool:
    return stack.id == FREIGHTER and bool(cargo.humans(view, stack))


class LaunchPod(Action, tag="launch-pod", frozen=True):
    """The crew leaves its stack and travels as the seat's freighter: thrust 1, and no fuel."""

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        yield cls()

    def check(self, view: View, seat: str) -> None:
        stack, crew = cargo.locate(view, crew_card(seat))
        if is_pod(view, stack):
            raise Refusal("Your crew is already in its rescue pod.", "8.7A")
        if stack.at == LEO:
            raise Refusal("Your crew is in LEO, and needs no rescue.", "8.7A")
        if view[Stacks].get(seat, FREIGHTER) or not spare_cubes(view, seat):
            raise Refusal("A rescue pod takes your big cube, which is in use.", "8.7A")
        check_may_leave(view, stack, crew)

    def warnings(self, view: View, seat: str) -> list[str]:
        site = view[Board].sites.get(cargo.locate(view, crew_card(seat))[0].at)
        return [f"A pod has thrust 1, and lift-off from {site.name} needs {site.size + 1}."] if site else []

    def describe(self, view: View, seat: str) -> str:
        return "Put the crew in a rescue pod"

    def perform(self, table: Table, seat: str) -> None:
        stack, crew = cargo.locate(table, crew_card(seat))
        where = table[Board].label(stack.at)
        text = f"{seat_name(seat)}'s crew takes to a rescue pod at {where}. It flies as the freighter."
        table.announce("pod-launched", seat, text, at=stack.at)
        cargo.remove_cards(table, [crew])
        cargo.add_cards(table, seat, FREIGHTER, stack.at, [crew])


RESCUE_PODS = Module(
    name="rescue-pods",
    title="Rescue pods",
    summary="A crew may take to a pod, which (as a stand-in) flies like a freighter.",
    sections=("8.7A",),
    needs=("basic",),
    clashes=("freighter",),
    actions=(LaunchPod,),
)
