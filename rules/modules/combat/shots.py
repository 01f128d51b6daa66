"""Taking one shot: its cost, its roll and its result (T2-T4)."""

from rules.engine import Table, seat_name
from rules.engine.wording import count, listed
from rules.modules.combat import fuel, hooks, losses
from rules.modules.combat.aims import Aim
from rules.modules.combat.model import BUGGY, MISSILE, Weapon
from rules.modules.support.running import Heat
from rules.solar import hooks as solar
from rules.solar.hooks import Rig
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

_VERBS = {MISSILE: "launches {} at {}", BUGGY: "sends {} against {}"}


def describe_weapon(weapon: Weapon) -> str:
    return f"{weapon.name} ({weapon.platform}, {weapon.dice}d6)"


def describe_aim(aim: Aim) -> str:
    return f"{aim.name}: {aim.needs}+, {aim.chance:.0%}"


def shoot(table: Table, seat: str, victim: str, at: str, aim: Aim) -> None:
    weapon = aim.weapon
    if weapon.vent:
        _cool(table, seat, weapon)
    hooks.FIRED.fire(table, seat, weapon)
    dice = [table.roll(f"{weapon.name} against {aim.name}") for _ in range(weapon.dice)]
    hits = aim.hits(sum(dice))
    deed = _VERBS.get(weapon.platform, "fires {} at {}").format(weapon.name, aim.name)
    roll = " + ".join(map(str, dice)) + f" = {sum(dice)}" * (len(dice) > 1)
    result = "a miss" if not hits else "a hit"
    if hits and weapon.platform == MISSILE:
        result = f"it hits {listed(target.name for target in hits)}"
    text = f"{seat_name(seat)} {deed}, needing {aim.needs}+, and rolls {roll}: {result}."
    table.announce("shot", seat, text, at=at, platform=weapon.platform, hit=[target.id for target in hits])
    if weapon.platform != BUGGY:
        losses.destroy(table, victim, at, hits)
    elif hits:
        losses.board(table, cargo.locate(table, weapon.source)[0], seat, victim, hits[0])
    _wear(table, weapon)


def _cool(table: Table, seat: str, weapon: Weapon) -> None:
    stack, _ = cargo.locate(table, weapon.source)
    fuel.spend(table, stack, weapon.vent)
    table[Heat].vented.append(weapon.source)
    text = f"{seat_name(seat)} afterburns {count(weapon.vent, 'step')} of fuel to cool {weapon.name}."
    table.announce("vented", seat, text, at=stack.at)


def _wear(table: Table, weapon: Weapon) -> None:
    if (stack := table[Stacks].holding(weapon.source)) and (piece := stack.piece(weapon.source)):
        solar.USED.fire(table, stack, piece, Rig(weapon.supports))
    # A missile takes even the heavy end of a radiator with it (R136).
    spent = [piece for _, piece in cargo.in_play(table) if piece.card in weapon.spent]
    cargo.decommission(table, spent, voluntary=False, hazard=True)
