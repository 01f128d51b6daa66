"""Combat over the isobank and the starship (4C3b, 4C3f)."""

from rules.components import Board, Site
from rules.engine import Refusal, Table, View, seat_name
from rules.engine.wording import count
from rules.modules.colonization.politics import at_war
from rules.modules.combat.battle import Battle
from rules.modules.combat.model import BUGGY, RAYGUN, Force, Target, Weapon, group_of
from rules.modules.contracts.abilities.isotopes import leave_isotopes
from rules.modules.isobank.flight import NAME, is_hulk, wreck
from rules.modules.isobank.vault import STARSHIP, Starship, Vault, starship_of

RAD_HARD = 10
_WORTH = 40


def rob_the_bank(table: Table, site: Site, former: str, captor: str | None) -> None:
    battle = next((frame for frame in reversed(table.game.frames) if isinstance(frame, Battle)), None)
    if site.id != table[Vault].at or battle is None:
        return
    victor = captor or (battle.attacker if former == battle.defender else battle.defender)
    isotopes = table[Vault].close()
    heist = f"{seat_name(victor)} robs the isobank on {site.name} of {count(isotopes, 'isotope')}"
    table.announce("heist", victor, f"{heist}. It is destroyed, and a new one may be founded.", at=site.id)
    if isotopes:
        leave_isotopes(table, victor, site.id, isotopes)


def hunt_the_ship(view: View, hostile: bool, seat: str, rival: str) -> bool:
    """It may be stopped even when the war is over."""
    return hostile or (rival == view[Starship].commander and not at_war(view))


def only_the_ship(view: View, seat: str, rival: str, at: str) -> None:
    if (ship := starship_of(view)) and rival == ship.owner and at != ship.at and not at_war(view):
        where = view[Board].label(ship.at)
        raise Refusal(
            f"With no war, {seat_name(rival)} may be fought only at the starship, at {where}.", "4C3"
        )


def flag_of_truce(view: View, force: Force, at: str) -> Force:
    """No card aboard fires, but the ship itself has a gun."""
    ship = starship_of(view)
    if ship is None or ship.at != at:
        return force
    group, name = group_of(ship), f"the {NAME}"
    force = force._replace(weapons=tuple(weapon for weapon in force.weapons if weapon.group != group))
    if force.seat != ship.owner or is_hulk(view, ship):
        return force
    return force._replace(
        weapons=(*force.weapons, Weapon(RAYGUN, STARSHIP, name, group, dice=1)),
        targets=(*force.targets, Target(STARSHIP, name, STARSHIP, group, RAD_HARD, _WORTH, proof=(BUGGY,))),
    )


def strike_the_ship(table: Table, seat: str, at: str, target: Target) -> None:
    if target.kind == STARSHIP:
        wreck(table)
