"""Building a design: what it will take, the one confirmation, and the fuelling after a roll."""

from bot.commands.planning.itinerary import LETTERS
from bot.commands.turn import Player, Stamp, carry_out
from bot.commands.turn.acting import show_result
from bot.commands.turn.controls import action_button, back_button, packed
from bot.commands.turn.player import mover_of
from bot.games import Stale
from bot.plans.designs import Sketch
from bot.posts.wording import lines, told
from bot.ui import Button, Call, Context, Reply, escape, handler
from rules.components import Board
from rules.engine.wording import count
from rules.planning import Design, Fitting, Plan, design
from rules.solar.operations.boost import Boost
from rules.solar.stacks import cargo
from rules.solar.stacks.fuel import LoadFuel
from rules.solar.stacks.model import ROCKET, Stacks


def building_lines(player: Player, made: Design) -> list[str]:
    building, view = made.building, player.view
    if building.obstacle:
        return [f"-# It cannot be built now. {escape(str(building.obstacle))}"]
    boosts = any(isinstance(action, Boost) for action in building.actions)
    notes = [
        f"It is built at {view[Board].label(made.rocket.at)}, and takes {'an' if boosts else 'no'} operation."
    ]
    if (old := view[Stacks].get(player.seat, ROCKET)) and cargo.fuel_steps(view, old):
        notes.append("Your rocket there is taken apart first, for its cards and whole tanks.")
    if building.afterwards:
        notes.append("The boost rolls a die and cannot be undone. You confirm the fuel after it.")
    return [*(f"⚠️ {escape(warning)}" for warning in building.warnings), f"-# {escape(' '.join(notes))}"]


def build_buttons(stamp: Stamp, sketch: Sketch, made: Design, plans: list[Plan]) -> list[Button]:
    if made.building.obstacle:
        return []
    label, exact = f"Build it for {made.cost} WT", Sketch(sketch.cards, tanks=made.tanks)
    ways: dict[str, Plan | None] = {
        f"{label} and save {letter}": way for letter, way in zip(LETTERS, plans, strict=False)
    }
    return [
        Button(words, build.call(stamp, exact, _terms(made), way), "success", once=True)
        for words, way in (ways or {label: None}).items()
    ]


@handler("design-build")
async def build(ctx: Context, stamp: Stamp, sketch: Sketch, shown: str, plan: Plan | None = None) -> Reply:
    """`shown` is the terms that the player confirmed."""
    player = await mover_of(ctx, stamp)
    now = await ctx.app.pool.run(design, player.view, player.seat, sketch.cards, None, sketch.tanks)
    building = now.building
    if building.obstacle:
        raise building.obstacle
    if _terms(now) != shown:
        raise Stale("Your cards or the cost have changed, so nothing was built. `/design` shows it now.")
    if plan:
        await ctx.app.plans.save(player.match.id, plan)
    if not building.afterwards:
        return await carry_out(player, *building.actions)
    played = await ctx.app.games.submit(
        player.match.id, player.seat, *building.actions, key=ctx.key, turn=stamp.turn
    )
    after, news = Player(ctx, played.match, player.seat), told(played.events)
    if after.refusal(building.afterwards):
        return await show_result(player, played, [*news, "No fuel was loaded."])
    return _offer_fuel(after, sketch, building.afterwards, news)


def _offer_fuel(player: Player, sketch: Sketch, fuelling: LoadFuel, news: list[str]) -> Reply:
    aboard = player.view[Stacks].need(player.seat, ROCKET).cards
    is_whole = set(map(Fitting.of, aboard)) == set(sketch.cards)
    question = (
        "**The rocket is up in one piece. Fuel it?**"
        if is_whole
        else "⚠️ **The rocket is not as designed. Fuel it all the same?**"
    )
    label = f"Load {count(fuelling.tanks, 'tank')} for {fuelling.tanks} WT"
    buttons = [
        action_button(player, label, fuelling, style="success" if is_whole else "plain"),
        Button("Back to the design", Call("design", {})),
        back_button(player, "Open the panel"),
    ]
    return Reply(lines(*news, question), buttons=buttons, replace=True)


def _terms(made: Design) -> str:
    return lines(packed(*made.building.actions), str(made.cost), *made.building.warnings)
