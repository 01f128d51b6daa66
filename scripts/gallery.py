"""Draws the pictures of docs/gallery.md: `python -m scripts.gallery`.

The inner system comes from a seeded computer game. That game never goes to the giants, so there a rocket
flies the planner's way from a position. The rest are the bot's replies to commands.
"""

import asyncio
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from bot.app import App
from bot.benchmarks.computer_game import SEATS, computer_turns
from bot.commands import MODULES
from bot.kinds.solar import picture_of_turn
from bot.settings import Settings
from bot.terminal.table import Table
from render import Picture, happened_on_map, turn_picture
from render.cards import card_picture
from rules.components import Board, Cards, Site, shipped_sheets
from rules.engine import Chance, Event, View, apply
from rules.planning import Trip, best_plan
from rules.positions import start_from
from rules.solar.flight.fly import Fly
from rules.solar.stacks.model import ROCKET, Stacks
from rules.solar.turn import EndTurn
from scripts.colonization_gallery import colonization_pictures
from scripts.interstellar_gallery import interstellar_pictures

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
SEED = 1
PLAYERS = dict.fromkeys(SEATS, "computer")

POSITION = """
year = 18
busted = ["Eros"]

[seats.red]
wts = 14
hand = ["Hall Effect", "Basalt Fiber Spinning"]
factories = ["Vesta"]
claims = ["Deimos"]
rocket = {{ at = "{at}", cards = {cards}, tanks = {tanks} }}

[seats.green]
wts = 9
colonies = ["Luna Shackleton"]
claims = ["Ceres"]
rocket = {{ at = "Phobos", cards = ["crew", "Mirror Steamer"], tanks = 2 }}

[seats.purple]
wts = 21
factories = ["Hygiea"]
"""
EXPLORER = ["crew", "Ponderomotive VASIMR", "Kuck Mosquito"]
VOYAGER = ["crew", "Magnetic Nozzle", "Nanobot"]
LANDINGS: dict[str, Callable[[Site], bool]] = {
    "turn": lambda site: site.zone == "mars",
    "earth": lambda site: site.body == "Luna",
    "mars": lambda site: site.body == "Mars",
    "belt": lambda site: site.zone == "ceres",
}
FAR_SITES = {"jupiter": "Callisto Asgard", "saturn": "Enceladus", "neptune": "Triton Tuonela"}
COMMANDS = {
    "plan": "/plan to:Ceres",
    "reach": "/plan",
    "mat": "/mat",
    "market": "/market",
    "map-belt": "/map place:belt",
    "board": "/map",
    "legend": "/map place:legend",
}


def from_a_game() -> Iterator[tuple[str, Picture]]:
    turns = list(computer_turns(SEED))

    for name, is_there in LANDINGS.items():
        yield name, turn_picture(*max(turns, key=partial(_flown_to, is_there)))
    quiet = [turn for turn in turns if not happened_on_map(turn[1])]
    yield "table", picture_of_turn(*quiet[len(quiet) * 3 // 4], PLAYERS)
    view = turns[0][0]
    yield "card", card_picture(view, view[Cards].names.find("Mirror Steamer"))


def _flown_to(is_there: Callable[[Site], bool], turn: tuple[View, list[Event]]) -> int:
    """The length of the turn's flight, if it lands on such a site."""
    view, events = turn
    paths, sites = [event.data["path"] for event in events if event.kind == "flight"], view[Board].sites
    return max((len(p) for p in paths if p and p[-1] in sites and is_there(sites[p[-1]])), default=0)


def arrival_at(site: str) -> Picture:
    """The last move of the planner's way there, with its hazards paid off."""
    position = POSITION.format(at="LEO", cards=VOYAGER, tanks=20).replace("wts = 14", "wts = 40")
    state = start_from(position, Chance.from_number(SEED), shipped_sheets()).state
    view = state.view("red")
    plan = best_plan(view, view[Stacks].need("red", ROCKET), Trip(view[Board].find(site)))
    assert plan, f"The rocket cannot reach {site}."
    for leg in plan.legs:
        assert isinstance(leg.action, Fly)
        outcome = apply(state, "red", replace(leg.action, hazards="pay"))
        state = outcome.state
        for seat in state.game.seats:
            state = apply(state, seat, EndTurn()).state
    return turn_picture(outcome.state.view(), outcome.events)


async def from_commands() -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        url = f"sqlite+aiosqlite:///{folder}/games.db"
        async with App(Settings(database_url=url, worker_processes=0), seed=SEED) as app:
            table = Table(app, ["red"], MODULES)
            await table.open_position(POSITION.format(at="LEO", cards=EXPLORER, tanks=8))
            await table.catch_up()
            return {
                name: (await table.say(f"red: {line}")).pictures[0].data for name, line in COMMANDS.items()
            }


def main() -> None:
    drawn = [*from_a_game(), *((name, arrival_at(site)) for name, site in FAR_SITES.items())]
    drawn += colonization_pictures()
    drawn += interstellar_pictures()
    files = {name: picture.data for name, picture in drawn} | asyncio.run(from_commands())
    for name, data in files.items():
        (FOLDER / f"{name}.png").write_bytes(data)
    print(f"{len(files)} pictures, {sum(map(len, files.values())) / 1e6:.1f} MB, in {FOLDER}")


if __name__ == "__main__":
    main()
