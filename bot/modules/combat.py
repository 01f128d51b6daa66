"""The Combat Module (T): the odds, `/combat`, and the war on the panel."""

from typing import Annotated, Literal

from bot.commands.orders import own_seat
from bot.commands.orders.book import book_reply
from bot.commands.turn import PANEL, Player, Section, action_button, back_button
from bot.commands.turn.acting import ask_which, attempt
from bot.commands.turn.naming import find_seat, find_site, find_stack, rivals, site_items, suggesting
from bot.modules.gate import mover_in, only_in, player_in
from bot.posts.wording import lines
from bot.ui import Button, Context, Group, Item, Option, Reply, escape
from rules.components import LEO, Board
from rules.engine import Refusal, View, seat_name
from rules.engine.wording import listed
from rules.modules.combat.aims import aims, best_aim
from rules.modules.combat.attack import Attack, check_hostile, grounding
from rules.modules.combat.battle import CHASE, HOLD
from rules.modules.combat.domes import stranded
from rules.modules.combat.forces import enemies, positions
from rules.modules.combat.interception import INTERCEPT, LET_PASS
from rules.modules.combat.kamikaze import Kamikaze
from rules.modules.combat.model import BUGGY, MISSILE, PLATFORMS, RAYGUN
from rules.modules.combat.module import COMBAT
from rules.modules.combat.odds import Odds, odds_of
from rules.modules.combat.shots import describe_aim, describe_weapon
from rules.orders import Order, with_orders
from rules.orders.combat import ANYTHING, BEST, WHEN_FAVOURED

_MOST_SHOTS_SHOWN = 10
_INTERCEPTING = {"always": INTERCEPT, "good-odds": WHEN_FAVOURED, "never": LET_PASS}
_LAUNCHING = {"always": ANYTHING, "good-odds": BEST, "never": HOLD}

combat = Group("combat", "Attacks, their odds, and standing orders for a war")


def _contacts(player: Player) -> list[Attack]:
    """Every space shared with a rival, in war or peace."""
    view, seat = player.view, player.seat
    held = [at for at in positions(view, seat) if at != LEO]
    others = (rival for rival in view.game.seats if rival != seat)
    return [Attack(at, rival) for rival in others for at in held if at in positions(view, rival)]


def _contested(player: Player) -> list[Item]:
    return site_items(player.view, dict.fromkeys(contact.at for contact in _contacts(player)))


def _diveable(player: Player) -> list[Item]:
    return site_items(
        player.view, dict.fromkeys(dive.at for dive in player.legal(player.candidates(Kamikaze)))
    )


Place = Annotated[str | None, Option("The space", suggest=only_in(COMBAT, suggesting(_contested)))]
Enemy = Annotated[str | None, Option("Which rival", suggest=suggesting(rivals))]
Stance = Literal["always", "good-odds", "never"]


@combat.command("attack", "See the odds of attacking a rival who shares a space with you, and commit")
async def attack(ctx: Context, at: Place = None, enemy: Enemy = None) -> Reply:
    player = await mover_in(ctx, COMBAT)
    ways = _narrowed(player, at, enemy)
    legal = player.legal(ways)
    if len(legal) > 1:
        return ask_which(player, "Which attack? You will see its odds before you commit.", legal)
    chosen = (legal or ways)[0]
    if refusal := player.refusal(chosen):
        raise refusal
    return _briefing(player, chosen)


@combat.command("odds", "See how a fight would go in a space that you share with a rival, even in peace")
async def odds(
    ctx: Context,
    at: Place = None,
    enemy: Enemy = None,
    defending: Annotated[bool, "Suppose that the rival attacks, or that you intercept"] = False,
) -> Reply:
    player = await player_in(ctx, COMBAT)
    first, *others = _narrowed(player, at, enemy)
    if first not in _contacts(player):
        where = player.view[Board].label(first.at)
        raise Refusal(f"You and {seat_name(first.enemy)} cannot meet at {where} as things stand.", "T")
    rest = listed(f"{seat_name(it.enemy)} at {player.view[Board].label(it.at)}" for it in others)
    note = f"-# You also face {escape(rest)}. Name one to see it." if others else None
    if defending or player.refusal(first):
        sides = (first.enemy, player.seat) if defending else (player.seat, first.enemy)
        report = _report(player.view, first.at, odds_of(player.view, first.at, *sides))
        return Reply(lines(*report, note), buttons=[back_button(player, "Open the panel")], replace=True)
    return _briefing(player, first, note)


@combat.command("kamikaze", "Crash a craft with a missile aboard on to a rival's site")
async def kamikaze(
    ctx: Context,
    site: Annotated[str | None, Option("The site", suggest=only_in(COMBAT, suggesting(_diveable)))] = None,
    craft: Annotated[str | None, "Which craft, if several could"] = None,
) -> Reply:
    player = await mover_in(ctx, COMBAT)
    view, dives = player.view, player.candidates(Kamikaze)
    if not enemies(view, player.seat):
        check_hostile(view, player.seat, next(seat for seat in view.game.seats if seat != player.seat))
    target = find_site(view, site, (dive.at for dive in dives)) if site else None
    flier = find_stack(player, craft) if craft else None
    dives = [dive for dive in dives if target in (None, dive.at) and flier in (None, dive.craft)]
    if not dives:
        place = view[Board].label(target) if target else "a site"
        text = f"No unmoved craft of yours with a missile aboard can reach an enemy on {place} this turn."
        raise Refusal(text, "T3")
    legal = player.legal(dives)
    if len(legal) > 1:
        return ask_which(player, "Which dive? You will see its odds before you commit.", legal)
    return await attempt(player, (legal or dives)[0])


@combat.command("orders", "Let standing orders fight for you; with no options, defend but never intercept")
async def orders(
    ctx: Context,
    intercept: Annotated[Stance, "When to intercept a passing craft; never if left out"] = "never",
    targets: Annotated[
        Literal["best", "weapons", "humans", "buildings", "hold"], "What to aim at first"
    ] = "best",
    missiles: Annotated[Stance, "When to launch; never with humans aboard the missile"] = "good-odds",
    fuel: Annotated[int, Option("Steps to spend on each cooling or chase", least=0, most=20)] = 0,
    enemy: Annotated[str | None, Option("Only against this rival", suggest=suggesting(rivals))] = None,
    at: Annotated[str | None, "Only in this space"] = None,
) -> Reply:
    player = await player_in(ctx, COMBAT)
    when = {"asker": find_seat(player, enemy)} if enemy else {}
    when |= {"at": player.view[Board].find(at)} if at else {}
    aiming = tuple(dict.fromkeys((targets,) if targets == HOLD else (targets, BEST)))
    given = [
        Order(INTERCEPT, when, (_INTERCEPTING[intercept],)),
        *(Order(platform, when, aiming, fuel or None) for platform in (RAYGUN, BUGGY)),
        Order(MISSILE, when, (HOLD if targets == HOLD else _LAUNCHING[missiles],), fuel or None),
        Order(CHASE, when, () if fuel else (HOLD,), fuel or None),
    ]
    match, seat, view = await own_seat(ctx)
    async with ctx.app.orders.editing(match.id, seat, ctx.key) as book:
        book.orders = with_orders(book.orders, *given)
    return book_reply(match.id, seat, view, book)


async def front_line(player: Player) -> Section:
    view, seat, board = player.view, player.seat, player.view[Board]
    rows = [
        f"🏚️ Your colony on {escape(board.label(site))} has no factory of yours, and will soon be abandoned."
        for site in stranded(view, seat)
    ]
    hostile = enemies(view, seat)
    if not hostile:
        return Section(rows)
    fronts = [
        f"{seat_name(it.enemy)} at {board.label(it.at)}" for it in _contacts(player) if it.enemy in hostile
    ]
    facing = f"you face {escape(listed(fronts))}" if fronts else "no enemy shares a space with you"
    rows.append(f"⚔️ **War:** {facing}. `/combat orders` answers for you when you are away.")
    can_attack = player.has_the_move and player.legal(player.candidates(Attack))
    return Section(rows, [Button("Attack…", attack.call(), "danger")] if can_attack else [])


def _narrowed(player: Player, at: str | None, enemy: str | None) -> list[Attack]:
    """Never empty: where nothing fits what was named, an attack whose refusal will say why."""
    view = player.view
    space, rival = view[Board].find(at) if at else None, find_seat(player, enemy) if enemy else None
    if found := [it for it in _contacts(player) if space in (None, it.at) and rival in (None, it.enemy)]:
        return found
    if space:
        return [Attack(space, rival or next(seat for seat in view.game.seats if seat != player.seat))]
    whom = seat_name(rival) if rival else "a rival"
    raise Refusal(f"None of your stacks, factories or colonies shares a space with {whom} outside LEO.", "T")


def _briefing(player: Player, chosen: Attack, note: str | None = None) -> Reply:
    view, seat = player.view, player.seat
    warnings = [f"⚠️ {escape(warning)}" for warning in grounding(view, seat)]
    buttons = [
        action_button(player, "Attack", chosen, style="danger", sure=True),
        back_button(player, "Cancel"),
    ]
    text = lines(*_report(view, chosen.at, chosen.odds(view, seat)), *warnings, note)
    return Reply(text, buttons=buttons, replace=True)


def _report(view: View, at: str, odds: Odds) -> list[str]:
    attacker, defender = odds.attacker, odds.defender
    shots: list[str] = []
    for platform in PLATFORMS:
        for own, enemy in ((defender, attacker), (attacker, defender)):
            for weapon in (weapon for weapon in own.weapons if weapon.platform == platform):
                aim = best_aim(aims(weapon, enemy, odds.thrusts), enemy)
                useless = "too slow to catch anything" if platform == BUGGY else "can hurt nothing"
                shot = f"{describe_weapon(weapon)} → {describe_aim(aim) if aim else useless}"
                shots.append(f"{len(shots) + 1}. {seat_name(own.seat)}: {escape(shot)}")
    if len(shots) > _MOST_SHOTS_SHOWN:
        shots[_MOST_SHOTS_SHOWN - 1 :] = [f"… and {len(shots) - _MOST_SHOTS_SHOWN + 1} more."]
    sides = f"{seat_name(attacker.seat)} attacking {seat_name(defender.seat)}"
    return [
        f"**{sides} at {escape(view[Board].label(at))}**",
        *(shots or ["Neither side has a working weapon."]),
        *(
            f"**{seat_name(side.seat)} stands to lose:** {escape(odds.describe_losses(side))}"
            for side in (defender, attacker)
        ),
        "-# If each side takes its best shots, launches only missiles that are worth their cost and carry "
        "no humans, and gives up no fuel or cargo for thrust.",
    ]


PANEL.add(COMBAT.name, front_line)
