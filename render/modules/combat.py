"""Fights and stranded colonies on the map, and each stack's weapons in a war (T)."""

from collections.abc import Iterator

from render.board.layers import EVENT_MARKS, FIXTURES, Fixture
from render.mat import STACK_DETAILS, Panel, detail
from rules.components import Board
from rules.engine import Event, View, seat_name
from rules.engine.wording import listed
from rules.modules.classic_combat.cube_factories import CUBE_FACTORIES, Works
from rules.modules.combat.forces import enemies, muster
from rules.modules.combat.model import Stranded, group_of
from rules.modules.combat.module import COMBAT
from rules.modules.combat.shots import describe_weapon
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import LEO_STACK, Stack

_DEEDS = {"attack": "attacks", "intercepted": "intercepts"}


def stranded_domes(view: View) -> Iterator[Fixture]:
    for site, dome in view[Stranded].domes.items():
        yield Fixture(site, dome.owner, "colony without a factory", "dome")


def extra_cubes(view: View) -> Iterator[Fixture]:
    for site, cubes in view[Works].extra.items():
        yield from [Fixture(site, view[Claims].held[site].owner, "extra factory cube", "cube")] * cubes


def battle_marks(view: View, event: Event) -> Iterator[Fixture]:
    if event.kind in _DEEDS and event.seat:
        at, victim = event.data["at"], seat_name(event.data["victim"])
        words = f"{seat_name(event.seat)} {_DEEDS[event.kind]} {victim} at {view[Board].label(at)}."
        yield Fixture(at, event.seat, words, "burst")


def armament(view: View, stack: Stack) -> Iterator[Panel]:
    if stack.id == LEO_STACK or not enemies(view, stack.owner):
        return
    force, group = muster(view, stack.owner, stack.at), group_of(stack)
    if weapons := [weapon for weapon in force.weapons if weapon.group == group]:
        yield detail("burst", "Weapons", listed(map(describe_weapon, weapons)))
    if any(target.entrenched for target in force.targets if target.group == group):
        yield detail("outpost", "Entrenched", "+2 rad-hardness against rayguns and missiles")


FIXTURES.add(COMBAT.name, stranded_domes)
FIXTURES.add(CUBE_FACTORIES.name, extra_cubes)
EVENT_MARKS.add(COMBAT.name, battle_marks)
STACK_DETAILS.add(COMBAT.name, armament)
