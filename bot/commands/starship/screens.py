"""What the panel's menus open: one passenger's orders, and the ways of giving an order to the ship."""

from collections.abc import Sequence

from msgspec.structs import replace

from bot.commands.starship.jobs import KINDS, title
from bot.commands.starship.naming import own_ship, star_items
from bot.commands.turn.acting import ask_which, attempt, settle
from bot.commands.turn.controls import action_button, action_item, action_menu, back_button, packed
from bot.commands.turn.panel_commands import act
from bot.commands.turn.player import Player, Stamp, mover_of
from bot.posts.wording import lines
from bot.ui import Button, Context, Item, Reply, Select, escape, handler
from render.interstellar import star_map_picture, wording
from rules.components import Cards
from rules.engine import Action
from rules.engine.wording import count, listed, sentence
from rules.interstellar.fitting.ideas import Enlist, Idea, Inspire, Stow
from rules.interstellar.fitting.search import Search
from rules.interstellar.flight.helm import SetCourse
from rules.interstellar.operations.assignments import Assign, StandDown
from rules.interstellar.operations.duties import PowerDown, Retire, School
from rules.interstellar.operations.operation import Operation, operation_from
from rules.interstellar.ship import decks
from rules.interstellar.ship.model import BERNAL, Passenger, Ship
from rules.interstellar.ship.orders import Order
from rules.interstellar.ship.passengers import (
    brakes,
    card_name,
    is_passenger_card,
    loyalty,
    name,
    need_passenger,
    new_passenger,
    stored_face,
    suited,
)

_MOST_LISTED = 3
"""An operation with more ways than this gets a menu of its own."""

_STAR_ORDERS: dict[str, tuple[str, type[Search | SetCourse]]] = {
    Search.kind(): ("Search a star", Search),
    SetCourse.kind(): ("Set the course", SetCourse),
}


def star_menu(player: Player, placeholder: str, kind: type[Search | SetCourse]) -> Select:
    stars = {kind(item.value): item for item in star_items(player.view, own_ship(player).at)}
    items = [
        Item(player.describe(way), packed(way), sentence(wording.survey_text(player.view, stars[way].value)))
        for way in player.legal(stars)
    ]
    return replace(action_menu(player, placeholder, []), items=items)


def idea_menu(player: Player, ideas: Sequence[Action]) -> Select:
    items = [Item(player.describe(idea), packed(idea), _figures(player, idea)) for idea in ideas]
    return replace(action_menu(player, "Buy an idea for 1 WT", []), items=items)


def _figures(player: Player, idea: Action) -> str:
    assert isinstance(idea, Idea)
    view, ship = player.view, own_ship(player)
    if idea.deck == BERNAL:
        return "Two more berths, and a shield against clouds. It needs an electric generator."
    card = decks.top(view, ship, idea.deck)
    face = view[Cards][card].faces["purple"] if idea.deck == decks.ENGINES else stored_face(view, ship, card)
    if is_passenger_card(view, card):
        hired = new_passenger(view, ship, card)
        return f"{sentence(listed(suited(view, hired)))}; rad-hardness {face.rad_hard}"
    needs = [*dict.fromkeys(map(str, face.needs)), *[count(face.therms, "therm")] * bool(face.therms)]
    gives = [f"serves as {listed(map(str, face.provides))}"] if face.provides else []
    gives += [f"cools {face.cooling}, or {face.heavy.cooling} on its heavy side"] if face.heavy else []
    return sentence("; ".join([*gives, f"needs {', '.join(needs) or 'no supports'}"]))


@handler("ship-order")
async def ship_order(ctx: Context, stamp: Stamp, pick: str) -> Reply:
    """`pick` is an action, or a kind of action whose ways are still to be shown."""
    player = await mover_of(ctx, stamp)
    if (kind := player.view.rules.actions.get(pick)) is None:
        return await act(ctx, stamp, pick)
    if pick in _STAR_ORDERS:
        question, star_order = _STAR_ORDERS[pick]
        return Reply(
            f"**{question}**",
            pictures=await ctx.app.pictures.of(star_map_picture, player.match.view()),
            selects=[star_menu(player, "Choose a star", star_order)],
            buttons=[back_button(player)],
            replace=True,
        )
    if kind is Inspire:
        return _inspiration(player)
    attempts = player.candidates(kind)
    ways = _legal(player, attempts)
    return ask_which(player, "Which?", ways) if ways else await settle(player, "Which?", attempts)


def _inspiration(player: Player) -> Reply:
    view, ship = player.view, own_ship(player)
    tops = {deck: decks.top(view, ship, deck) for deck in decks.DECKS if decks.pile(view, ship, deck)}
    items = [
        Item(card_name(view, ship, card), deck, f"Top of the {deck} deck") for deck, card in tops.items()
    ]
    menu = Select(
        "Pass over…", inspired.partial(stamp=player.stamp), "chosen", items, most=len(items), once=True
    )
    text = (
        "**Inspiration** costs 1 WT, once. Choose every card that should go to the bottom of its deck (Y.1A)."
    )
    return Reply(text, selects=[menu], buttons=[back_button(player)], replace=True)


@handler("ship-inspire")
async def inspired(ctx: Context, stamp: Stamp, chosen: list[str]) -> Reply:
    return await attempt(await mover_of(ctx, stamp), Inspire(tuple(chosen)))


@handler("ship-passenger")
async def passenger(ctx: Context, stamp: Stamp, card: str) -> Reply:
    return passenger_screen(await mover_of(ctx, stamp), card)


def passenger_screen(player: Player, card: str) -> Reply:
    view, ship = player.view, own_ship(player)
    who = need_passenger(view, ship, card)
    if ship.preparation:
        starts = [way for way in player.candidates(Enlist) if way.passenger == card]
        moves = [way for way in player.candidates(Stow) if way.card == card]
        menus = [action_menu(player, "Start as…", player.legal(starts))]
        others = _legal(player, moves)
    else:
        lessons = [School(card, (profession,)) for profession in suited(view, who)]
        menus = [
            _job_menu(player, "Do now…", who, repeat=False),
            _job_menu(player, "Do every turn…", who, repeat=True),
            action_menu(player, "Wake as…" if who.asleep else "Go to school…", player.legal(lessons)),
        ]
        others = _legal(player, [StandDown(card), Retire(card), PowerDown(card)])
    shown = [menu for menu in menus if menu.items]
    buttons = [action_button(player, player.describe(way), way) for way in others]
    hindrance = (
        None if shown or ship.preparation else player.refusal(School(card, tuple(suited(view, who)[:1])))
    )
    text = lines(*_resume(player, ship, who), escape(str(hindrance or "")))
    return Reply(text, selects=shown, buttons=[*buttons, back_button(player)], replace=True)


def _resume(player: Player, ship: Ship, who: Passenger) -> list[str]:
    view = player.view
    jobs = [operation_from(view, fields, "Y.2A").job(view, ship) for fields in who.assignments]
    facts = {
        "Suited to": suited(view, who),
        "Brakes": list(brakes(view, who)),
        "Loyal to": [loyalty(view, who)] * bool(loyalty(view, who)),
        "Assigned to": jobs,
    }
    return [
        f"**{escape(name(view, who))}**: {escape(wording.passenger_text(view, ship, who))}",
        *(f"- {label}: {escape(listed(found))}" for label, found in facts.items() if found),
        "-# Each operation gives a human 1 stress (Y.2A)." * (who.organic and not who.asleep),
    ]


def _job_menu(player: Player, placeholder: str, who: Passenger, *, repeat: bool) -> Select:
    items = []
    for kind in KINDS.values():
        ways = _ways(player, kind, who, repeat)
        if len(ways) > _MOST_LISTED:
            items.append(
                Item(f"{title(kind.kind())}…", kind.kind(), f"{count(len(ways), 'way')} ({kind.rule})")
            )
        else:
            items += [_job_item(player, way) for way in ways]
    return Select(placeholder, job.partial(stamp=player.stamp, card=who.card, repeat=repeat), "pick", items)


def _ways(player: Player, kind: type[Operation], who: Passenger, repeat: bool) -> list[Action]:
    if not kind.colours(player.view, who):
        return []
    jobs = list(kind.options(player.view, own_ship(player), who))
    return _legal(player, [Assign(each.fields()) for each in jobs] if repeat else jobs)


def _job_item(player: Player, way: Action) -> Item:
    """Without the worker's name, which the screen has already."""
    work = operation_from(player.view, way.operation, "Y.2A") if isinstance(way, Assign) else way
    assert isinstance(work, Operation)
    label = sentence(work.job(player.view, own_ship(player))) + " (in desperation)" * work.desperate
    later = way is not work and player.refusal(work)
    note = f"Not this turn: {later.reason}" if later else action_item(player, way).description
    return Item(label, packed(way), note or f"{title(work.kind())} ({work.rule})")


@handler("ship-job")
async def job(ctx: Context, stamp: Stamp, card: str, repeat: bool, pick: str) -> Reply:
    """`pick` is an action, or a kind of operation whose ways are still to be shown."""
    if pick not in KINDS:
        return await act(ctx, stamp, pick)
    return job_screen(await mover_of(ctx, stamp), card, KINDS[pick], repeat)


def job_screen(player: Player, card: str, kind: type[Operation], repeat: bool) -> Reply:
    who = need_passenger(player.view, own_ship(player), card)
    items = [_job_item(player, way) for way in _ways(player, kind, who, repeat)]
    return Reply(
        f"**{escape(name(player.view, who))}: {title(kind.kind())}**{', every turn' * repeat} ({kind.rule})",
        selects=[replace(action_menu(player, "Choose", []), items=items)],
        buttons=[Button("Back", passenger.call(player.stamp, card))],
        replace=True,
    )


def _legal(player: Player, ways: Sequence[Action]) -> list[Action]:
    """A felony that only desperation allows is offered as that."""
    found: list[Action] = []
    for way in ways:
        if (refusal := player.refusal(way)) is None:
            found.append(way)
        elif refusal.rule == "Y.6D" and isinstance(way, Order):
            found += player.legal([replace(way, desperate=True)])
    return found
