"""Mustering what a seat has in a space: its weapons, and what can be shot at (T1, T2, T5)."""

from collections.abc import Iterator

from rules.components import Board, Cards
from rules.components.advanced_effects import MissileProof
from rules.engine import Table, View
from rules.modules.colonization.ffts import FFT
from rules.modules.colonization.politics import at_war
from rules.modules.colonization.radiation import rad_hard
from rules.modules.combat import hooks
from rules.modules.combat.domes import has_dome
from rules.modules.combat.fuel import cooling_steps
from rules.modules.combat.model import (
    BUGGY,
    BUILDING_RAD_HARD,
    CARD,
    DOME,
    FACTORY,
    MISSILE,
    PLATFORMS,
    RAYGUN,
    Force,
    Stranded,
    Target,
    War,
    Weapon,
    ground_of,
    group_of,
)
from rules.modules.freighter.fleet import Fleet, is_cube
from rules.solar.hooks import Use
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Piece, Stack, Stacks
from rules.solar.turn import Turn

_BERNAL = "bernal"
_FACTORY_WORTH, _DOME_WORTH, _HUMAN_WORTH = 20, 10, 4
_CARD_WORTH = {"black": 8, "purple": 14}
_PLAIN_WORTH = 3


def enemies(view: View, seat: str) -> list[str]:
    war = at_war(view)
    return [rival for rival in view.game.seats if rival != seat and hooks.HOSTILE.of(view, war, seat, rival)]


def positions(view: View, seat: str) -> list[str]:
    """The spaces where a seat has a stack, a factory or a dome. A passenger holds no position."""
    stranded = [site for site, dome in view[Stranded].domes.items() if dome.owner == seat]
    stacks = [stack.at for stack in view[Stacks].of(seat) if stack.cards]
    return list(dict.fromkeys([*stacks, *view[Claims].factories(seat), *stranded]))


def muster(view: View, seat: str, at: str) -> Force:
    seated = factory_cube(view, at)
    pieces = [
        (stack, piece)
        for stack in view[Stacks].at(at)
        for piece in stack.cards
        if piece.owner == seat and piece.card != seated
    ]
    buildings = list(_buildings(view, seat, at))
    weapons = [weapon for stack, piece in pieces for weapon in _weapons(view, stack, piece)]
    weapons += [Weapon(RAYGUN, each.id, each.name, each.group, dice=1) for each in buildings]
    # The heaviest guns come first, and then the missiles that take the fewest supports with them.
    weapons.sort(key=lambda weapon: (-weapon.dice, len(weapon.spent)))
    targets = [*(_target(view, stack, piece) for stack, piece in pieces), *buildings]
    return hooks.FORCE.of(view, Force(seat, tuple(weapons), tuple(targets)), at)


def factory_cube(view: View, site: str) -> str | None:
    """The mobile factory or freighter that is the factory here, and so fights as one."""
    return view[Fleet].seated.get(site) if Fleet.key in view.game.parts else None


def has_missile_shield(view: View, stack: Stack) -> bool:
    return stack.kind == ROCKET and bool(cargo.effects_in(view, [stack], MissileProof))


def dig_in(table: Table, seat: str) -> None:
    war, sites = table[War], table[Board].sites
    war.fought, war.attacked = [], False
    war.dug_in = [piece.card for stack, piece in cargo.in_play(table) if stack.at in sites]


def _buildings(view: View, seat: str, at: str) -> Iterator[Target]:
    ground = ground_of(seat)
    if has_dome(view, seat, at):
        yield Target(DOME, "the colony", DOME, ground, BUILDING_RAD_HARD, _DOME_WORTH, human=True)
    if at in view[Claims].factories(seat):
        yield Target(
            FACTORY, "the factory", FACTORY, ground, BUILDING_RAD_HARD, _FACTORY_WORTH, behind=(DOME,)
        )


def _weapons(view: View, stack: Stack, piece: Piece) -> Iterator[Weapon]:
    face = cargo.face_of(view, piece)
    is_gun = face.jons_law or (face.kind == _BERNAL and piece.side == "purple")
    platforms = dict.fromkeys([*face.platforms, *[RAYGUN] * is_gun])
    if not platforms:
        return
    rigs, vent = cargo.rigs(view, stack, piece, Use("operate")), 0
    if not rigs and (vent := cooling_steps(view, stack, piece)):
        rigs = cargo.rigs(view, stack, piece, Use("operate", afterburning=True))
    for platform in platforms if rigs else ():
        is_missile = platform == MISSILE
        supports = (min(rigs, key=lambda rig: len(rig.cards)) if is_missile else rigs[0]).cards
        mortal = [card for card in supports if view[Cards][card].kind != _BERNAL]
        yield Weapon(
            platform,
            piece.card,
            face.name,
            group_of(stack),
            dice=2 if platform != RAYGUN or face.jons_law else 1,
            supports=supports,
            spent=(piece.card, *mortal) if is_missile else (),
            vent=vent,
        )


def _target(view: View, stack: Stack, piece: Piece) -> Target:
    face, hardness = cargo.face_of(view, piece), rad_hard(view, piece)
    on_site, human = stack.at in view[Board].sites, cargo.is_human(view, piece)
    proof: tuple[str, ...] = ()
    if face.kind == _BERNAL:
        proof = PLATFORMS
    elif hardness is None:
        proof = tuple(platform for platform in PLATFORMS if platform != BUGGY)
    elif not on_site and has_missile_shield(view, stack):
        proof = (MISSILE,)
    cube, is_fuel = is_cube(view, piece), face.kind == FFT
    dug_in = piece.card in view[War].dug_in and not piece.moved and piece.card not in view[Turn].rebuilt
    return Target(
        piece.card,
        face.name,
        CARD,
        group_of(stack),
        hardness or 0,
        worth=1 if is_fuel else _CARD_WORTH.get(piece.side, _PLAIN_WORTH) + _HUMAN_WORTH * human,
        human=human,
        entrenched=on_site and dug_in and not cube,
        proof=proof,
        behind=tuple(other.card for other in stack.cards if not is_cube(view, other)) if cube else (),
        loot=is_fuel,
    )
