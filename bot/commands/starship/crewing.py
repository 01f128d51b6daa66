"""`/ship` for the passengers: school, work, assignments and retirement (Y.2A, Y.4)."""

from typing import Annotated

from bot.commands.starship import ship_group
from bot.commands.starship.jobs import KINDS, OPERATION_NAMES, read_job, spelt_out, title, usage
from bot.commands.starship.naming import (
    DISCS,
    LONGEST_LIST,
    Desperate,
    Held,
    Professions,
    Who,
    detailed,
    find_all,
    find_card,
    find_passenger,
    own_ship,
)
from bot.commands.starship.screens import job_screen, passenger_screen
from bot.commands.turn.acting import attempt, settle
from bot.commands.turn.naming import split_names, suggesting
from bot.commands.turn.player import Player, mover_of, player_of
from bot.ui import Context, Item, Option, Reply
from bot.ui.tickets import LONGEST_VALUE
from rules.engine import Action, Refusal
from rules.engine.wording import sentence
from rules.interstellar.operations.assignments import Assign, StandDown
from rules.interstellar.operations.duties import PowerDown, Retire, School, Scrap
from rules.interstellar.operations.operation import operation_from
from rules.interstellar.risks.goo import FightGoo
from rules.interstellar.ship.model import Passenger
from rules.interstellar.ship.passengers import need_passenger
from rules.names import MAX_NAME_LENGTH


def _worker(player: Player) -> Passenger | None:
    typed = str(player.ctx.entered.get("passenger") or "")
    return own_ship(player).passenger(find_passenger(player, typed)) if typed else None


def _operations(player: Player) -> list[Item]:
    worker = _worker(player)
    kinds = [kind for kind in KINDS.values() if worker is None or kind.colours(player.view, worker)]
    return [Item(title(kind.kind()), kind.kind(), usage(kind)) for kind in kinds]


def _ways(player: Player) -> list[Item]:
    worker, typed = _worker(player), str(player.ctx.entered.get("operation") or "")
    if worker is None or not typed:
        return []
    view, ship = player.view, own_ship(player)
    ways = sorted(
        KINDS[OPERATION_NAMES.find(typed)].options(view, ship, worker),
        key=lambda way: bool(player.refusal(way)),
    )
    items = [Item(sentence(way.job(view, ship)), ", ".join(spelt_out(view, way))) for way in ways]
    return [item for item in items if 0 < len(item.value) <= LONGEST_VALUE]


Job = Annotated[
    str | None, Option("Left out, a menu opens", max_length=MAX_NAME_LENGTH, suggest=detailed(_operations))
]
Details = Annotated[
    str,
    Option("Its cards, stars or numbers, with commas", max_length=LONGEST_LIST, suggest=suggesting(_ways)),
]


@ship_group.command("work", "Have a passenger perform an operation now")
async def work(
    ctx: Context, passenger: Who, operation: Job = None, details: Details = "", desperate: Desperate = False
) -> Reply:
    return await _order(await mover_of(ctx), passenger, operation, details, desperate=desperate)


@ship_group.command("assign", "Have a passenger repeat an operation as every turn ends")
async def assign(ctx: Context, passenger: Who, operation: Job = None, details: Details = "") -> Reply:
    return await _order(await mover_of(ctx), passenger, operation, details, repeat=True)


async def _order(
    player: Player,
    who: str,
    operation: str | None,
    details: str,
    *,
    desperate: bool = False,
    repeat: bool = False,
) -> Reply:
    view, ship, card = player.view, own_ship(player), find_passenger(player, who)
    if not operation:
        return passenger_screen(player, card)
    kind, worker = KINDS[OPERATION_NAMES.find(operation)], need_passenger(view, ship, card)
    if details.strip():
        jobs = [read_job(player, kind.kind(), card, split_names(details))]
    else:
        jobs = [way.fields() for way in kind.options(view, ship, worker)] or [
            read_job(player, kind.kind(), card, [])
        ]
    works = [operation_from(view, fields | {"desperate": desperate}, kind.rule) for fields in jobs]
    ways: list[Action] = [Assign(each.fields()) for each in works] if repeat else [*works]
    legal = [way for way in ways if not player.refusal(way)]
    if len(legal) > 1:
        return job_screen(player, card, kind, repeat)
    return await attempt(player, (legal or ways)[0])


@ship_group.command("stand-down", "Cancel a passenger's assignments")
async def stand_down(ctx: Context, passenger: Who) -> Reply:
    player = await player_of(ctx)
    return await attempt(player, StandDown(find_passenger(player, passenger)))


@ship_group.command("school", "Teach a passenger a profession, waking it from the vats if need be")
async def school(ctx: Context, passenger: Who, professions: Professions) -> Reply:
    player = await player_of(ctx)
    return await attempt(player, School(find_passenger(player, passenger), find_all(DISCS, professions)))


@ship_group.command("retire", "Put a human in the vats, or power a robonaut down")
async def retire(ctx: Context, passenger: Who, desperate: Desperate = False) -> Reply:
    player = await player_of(ctx)
    who = need_passenger(player.view, own_ship(player), find_passenger(player, passenger))
    kind = PowerDown if who.kind == "robonaut" else Retire
    return await attempt(player, kind(who.card, desperate=desperate))


@ship_group.command("fight", "Have a human attack hostile goo")
async def fight(ctx: Context, passenger: Who) -> Reply:
    player = await mover_of(ctx)
    card = find_passenger(player, passenger)
    ways = [FightGoo(card, each.card) for each in own_ship(player).passengers if each.goo is not None]
    return await settle(player, "Which goo?", ways, Refusal("There is no hostile goo aboard.", "Y.6C"))


@ship_group.command("scrap", "Decommission a card aboard; for a human, that is a felony")
async def scrap(ctx: Context, card: Held, desperate: Desperate = False) -> Reply:
    player = await player_of(ctx)
    return await attempt(player, Scrap(find_card(player, card), desperate=desperate))
