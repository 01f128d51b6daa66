"""Where the next factories should stand, when there are only seven cubes and a Future to reach."""

from typing import NamedTuple

from rules.components import Board, Cards
from rules.computer.futures.agenda import agenda_for, sites_in
from rules.computer.futures.places import lab_ground, lab_site
from rules.computer.futures.stars import is_prepared
from rules.engine import View
from rules.modules.colonist.people import COLONIST
from rules.solar.sites.claims import Claims, spare_cubes

_LAB, _LAB_FOR_HUMANS, _GROUP, _NEW_TYPE = 72, 48, 30, 16
"""Weights rather than VPs. A Lab's makes one chance in six on a comet outrank a sure factory elsewhere."""

_CUBES_BEFORE_A_LAB = 3
"""For the Lab and the two factories of SETI."""


class Priorities(NamedTuple):
    """`bonuses` are points for a factory, by site. If `thrifty`, no cube can be spared for any other."""

    bonuses: frozenset[tuple[str, int]] = frozenset()
    thrifty: bool = False


def priorities(view: View, seat: str) -> Priorities:
    agenda = agenda_for(view, seat)
    if agenda is None:
        return Priorities()
    sites, cubes, site = view[Board].sites, spare_cubes(view, seat), lab_site(view, seat)
    if not cubes:
        return Priorities(thrifty=True)
    types = {sites[factory].spectral for factory in view[Claims].factories(seat)}
    fresh = [other.id for other in sites.values() if other.spectral not in types]
    if site is None:
        robot_letters = {card.letter for card in view[Cards].of_kind(COLONIST)}
        # A new type is never wasted, as it helps towards a safe Epic Hazard Op.
        bonuses = dict.fromkeys(fresh if cubes > _CUBES_BEFORE_A_LAB else (), 0)
        bonuses |= {
            ground.id: _LAB if ground.spectral in robot_letters else _LAB_FOR_HUMANS
            for ground in lab_ground(view, seat)
        }
        return Priorities(frozenset(bonuses.items()), thrifty=True)
    bonuses, needed = {}, len(agenda.groups)
    if agenda.has_an_epic and not is_prepared(view, seat) and cubes > needed:
        bonuses, needed = dict.fromkeys(fresh, _NEW_TYPE), needed + 1
    bonuses |= {member: _GROUP for group in agenda.groups for member in sites_in(view, group)}
    return Priorities(frozenset(bonuses.items()), thrifty=needed > 0)
