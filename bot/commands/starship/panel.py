"""Interstellar's part of the turn panel. With its orders standing, a turn is the one button."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from bot.commands.starship import screens
from bot.commands.starship.naming import own_ship, passenger_items
from bot.commands.turn.controls import action_button, action_item, action_menu
from bot.commands.turn.player import Player
from bot.commands.turn.sections import PANEL, Frame, Section
from bot.posts.wording import goal_line, seat_label
from bot.ui import Button, Call, Item, Select, escape
from render.interstellar import wording
from rules.engine import Action, offers, seat_name
from rules.engine.wording import count, listed, sentence
from rules.interstellar.charts.starmap import BEYOND, StarMap
from rules.interstellar.charts.tracks import Charts
from rules.interstellar.ending.colony import FoundColony
from rules.interstellar.ending.quitting import EndVoyage
from rules.interstellar.exploration import free_worlds, is_hazard
from rules.interstellar.fitting.ideas import Govern, Idea, Inspire, Pick, Stow
from rules.interstellar.fitting.launch import Launch, burns_fuel
from rules.interstellar.fitting.search import Search, owed_searches
from rules.interstellar.flight.autopilot import flight_plan, next_step, spaces_ahead
from rules.interstellar.flight.exits import RetryExit
from rules.interstellar.flight.helm import SetCourse, Throttle
from rules.interstellar.module import INTERSTELLAR
from rules.interstellar.operations.assignments import Assign
from rules.interstellar.operations.duties import Scrap
from rules.interstellar.operations.pilot import StarDive
from rules.interstellar.risks.goo import FightGoo
from rules.interstellar.ship.control import controller
from rules.interstellar.ship.equipment import drive, engine, speed
from rules.interstellar.ship.model import Passenger, Ship
from rules.interstellar.ship.passengers import card_names, name
from rules.solar.ending import goals
from rules.solar.scoring import total_score

_ORDERS: dict[type[Action], str] = {
    Assign: "Repeat a job every turn",
    FightGoo: "Fight the goo",
    SetCourse: "Set the course",
    Throttle: "Set the throttle",
    Search: "Search a star",
    Inspire: "Use your inspiration",
    Stow: "Rearrange the cargo",
    Govern: "Choose the government",
    StarDive: "Dive through the star",
    RetryExit: "Leave Sol again",
    Scrap: "Decommission a card",
    EndVoyage: "Give up the voyage",
}
"""What is not one passenger's business, in the order of the menu."""


def frame(player: Player) -> Frame:
    view = player.view
    looks = [Button("Star map", Call("map")), Button("Age track", Call("mat"))]
    heading = f"**Turn {view.game.year}** · {seat_label(player.match, player.seat)}"
    if player.seat not in view.playing:
        return Frame([heading, "You have left the voyage."], "", looks, [])
    ship = own_ship(player)
    wealth = (
        f"**{view.game.wts[player.seat]} WT**" if ship.preparation else f"{total_score(view, player.seat)} VP"
    )
    aims = map(goal_line, goals(view, player.seat))
    text = [f"{heading} · {wealth}", *aims, *_ship_lines(player, ship), *_manifest(player, ship)]
    if ship.preparation:
        text.append(f"-# {wording.RECONSTRUCTION}")
    if not player.has_the_move:
        return Frame(text, "", looks, [])
    return Frame(text, _to_do(player, ship), [*_buttons(player, ship), *looks], _menus(player, ship))


async def unfinished_ship(player: Player) -> Section:
    """A pass is final, so a shared ship could be left with nobody able to buy its engine (Y.8D)."""
    ship = own_ship(player) if player.has_the_move else None
    is_unfit = ship and ship.preparation and not drive(player.view, ship)
    return Section(
        reminders=["The ship has no working engine yet, and cannot launch without one."] * bool(is_unfit)
    )


PANEL.frame(INTERSTELLAR.name, frame)
PANEL.add(INTERSTELLAR.name, unfinished_ship)


def _ship_lines(player: Player, ship: Ship) -> Iterator[str]:
    view = player.view
    captain = f" · {seat_name(ship.captain)} is captain" * (len(ship.seats) > 1)
    yield f"🚀 **{sentence(wording.whereabouts(view, ship))}**{captain}"
    if ship.fate:
        return
    if not ship.preparation:
        yield _next_move(player, ship)
    elif ship.destination:
        yield f"**Course:** {view[StarMap].label(ship.destination)}, {count(len(ship.route), 'space')}"
    if worlds := free_worlds(view):
        yield f"**Habitable:** {listed(map(view[StarMap].label, worlds))}"
    gear = [each.card for each in ship.stack if each is not engine(view, ship)]
    hand = view.game.hands[player.seat]
    facts = {
        "Engine": " · ".join(filter(None, (wording.engine_text(view, ship), wording.mass_text(view, ship)))),
        "Aboard": ", ".join(
            [
                f"{wording.bernals_text(ship)}, {len(ship.housed)} of {count(ship.berths, 'berth')} taken",
                *[count(ship.cubes, "factory cube")] * bool(ship.cubes),
                *([card_names(view, ship, gear)] if gear else []),
            ]
        ),
        "Hand": card_names(view, ship, hand) if hand else "",
        "Government": wording.government_text(view, ship),
        "Science": wording.science_text(ship),
    }
    yield from (f"**{label}:** {escape(text)}" for label, text in facts.items() if text)


def _next_move(player: Player, ship: Ship) -> str:
    view, starmap = player.view, player.view[StarMap]
    step, ahead = next_step(view, ship), spaces_ahead(view, ship)
    spaces = 0 if ship.lying else ceil(speed(view, ship) if ship.beehive else view[Charts].speeds[step])
    burn = f"burns to step {step} (speed {view[Charts].speeds[step]}), then " * (step != ship.step)
    text = f"**Next move:** {burn}{count(spaces, 'space') if spaces else 'stays where it is'}"
    text += f", asking the way at {starmap.label([ship.at, *ahead][-1])}" * (
        len(ahead) < spaces and BEYOND not in ahead
    )
    perils = ["a cloud"] * (not starmap.clouds.isdisjoint(ahead))
    perils += [f"the flares of {starmap.label(space)}" for space in ahead if is_hazard(view, space)]
    text += ", ⚠️ off the map" * (BEYOND in ahead)
    text += f", ⚠️ into {listed(perils)}." if perils else "."
    if ship.throttle is not None:
        return f"{text} The throttle is set to step {ship.throttle}."
    plan = flight_plan(view, ship) if ship.route else None
    return f"{text} The autopilot stops the ship in {count(len(plan), 'turn')}." if plan else text


def _manifest(player: Player, ship: Ship) -> Iterator[str]:
    for passenger in sorted(ship.passengers, key=lambda each: each.asleep):
        facts = escape(wording.passenger_text(player.view, ship, passenger))
        duty = "" if ship.fate else escape(wording.duty_text(player.view, ship, passenger))
        who = f"**{escape(name(player.view, passenger))}**{_commander(player, ship, passenger)}"
        yield f"- {who}: {facts}" + f" · {duty}" * bool(duty)


def _commander(player: Player, ship: Ship, passenger: Passenger) -> str:
    seat = controller(player.view, ship, passenger.card)
    return "" if seat == player.seat else f" ({seat_name(seat)}'s)"


def _to_do(player: Player, ship: Ship) -> str:
    if not ship.preparation:
        return "Give any orders, then end the turn. Assignments, course and throttle carry over."
    if owed_searches(player.view, ship):
        return "Search the stars, free of charge, until one promises a habitable planet (Y.1A)."
    if not player.refusal(player.ending):
        return "Buy one idea, or buy no more (Y.8D)."
    launches = player.candidates(Launch)
    if player.legal(launches):
        fuelled = not ship.beehive and burns_fuel(player.view, ship)
        return "The ship can launch." + " Each WT that is left becomes ten tanks of fuel." * fuelled
    return f"Not ready to launch. {escape(str(player.refusal(launches[0])))}"


def _buttons(player: Player, ship: Ship) -> list[Button]:
    buttons = [
        action_button(player, player.describe(way), way, style="success")
        for way in player.legal([FoundColony()])
    ]
    if not player.refusal(player.ending):
        label = "Buy no more ideas" if ship.preparation else "End turn"
        buttons.append(action_button(player, label, player.ending, style="plain" if buttons else "primary"))
    if ship.beehive and ship.at in free_worlds(player.view):
        buttons += [action_button(player, player.describe(way), way) for way in player.legal([StarDive()])]
    if ship.destination is None:
        worlds = sorted(free_worlds(player.view), key=partial(player.view[StarMap].distance, ship.at))
        courses = player.legal(SetCourse(world) for world in worlds if world != ship.at)
        buttons += [action_button(player, player.describe(way), way) for way in courses[:1]]
    if ship.preparation and player.legal(player.candidates(Launch)):
        buttons.append(Button("Launch…", screens.ship_order.call(player.stamp, Launch.kind()), "success"))
    return buttons


def _menus(player: Player, ship: Ship) -> list[Select]:
    view, seat = player.view, player.seat
    menus = []
    if ship.preparation and owed_searches(view, ship):
        menus.append(screens.star_menu(player, "Search a star", Search))
    elif picks := offers(view, seat, [Pick]):
        menus.append(action_menu(player, "Choose a colonist, free", picks))
    elif ideas := offers(view, seat, [Idea]):
        menus.append(screens.idea_menu(player, ideas))
    mine = [item for item in passenger_items(player) if controller(view, ship, item.value) == seat]
    menus.append(Select("Give orders to…", screens.passenger.partial(stamp=player.stamp), "card", mine))
    orders = [item for kind in _ORDERS for item in _order_items(player, kind)]
    menus.append(Select("The ship…", screens.ship_order.partial(stamp=player.stamp), "pick", orders))
    return [menu for menu in menus if menu.items]


def _order_items(player: Player, kind: type[Action]) -> list[Item]:
    """A lone way is listed itself, unless a slip of the finger would lose a card."""
    legal = (way for way in kind.candidates(player.view, player.seat) if not player.refusal(way))
    first, second = next(legal, None), next(legal, None)
    if second or (first and kind in (Stow, Scrap)):
        return [Item(f"{_ORDERS[kind]}…", kind.kind())]
    return [action_item(player, first)] if first else []
