"""`highfrontier route`."""

import json
from typing import Annotated, Literal

import typer

from rules.engine import Refusal


def route(
    start: Annotated[str, typer.Argument(metavar="FROM", help="A site or other space, by name.")],
    end: Annotated[str, typer.Argument(metavar="TO")],
    thrust: Annotated[int, typer.Option(help="The net thrust, the same every year.")],
    preset: Annotated[str, typer.Option(help="Whose board to use.")] = "basic",
    by: Annotated[Literal["burns", "years"], typer.Option(help="What to keep lowest.")] = "burns",
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Find the best way at a constant net thrust, leaving fuel and landing thrust aside."""
    from rules.catalogue import PRESETS, ruleset
    from rules.components import Board, shipped_sheets
    from rules.engine.wording import count
    from rules.names import Names
    from rules.planning import routes

    chosen = PRESETS[Names("preset", {name: (name,) for name in PRESETS}).find(preset)]
    board = ruleset(chosen.modules, shipped_sheets()).component(Board)
    start, end = board.find(start), board.find(end)
    for space in start, end:
        if board.spaces[space].is_lander:
            raise Refusal(f"A move cannot begin or end on a lander burn ({board.label(space)}).", "G4")
    ends = f"{board.label(start)} to {board.label(end)} at thrust {thrust}"
    way = routes(board, start, thrust, by).get(end)
    if way is None:
        raise Refusal(f"There is no way from {ends}.")
    if as_json:
        burns = int(way.burns) if way.burns % 1 == 0 else way.burns
        print(json.dumps({"burns": burns, "years": way.years, "path": way.path, "moves": way.moves}))
        return
    print(f"{ends}: {way.burns:g} burn{'s' * (way.burns != 1)}, {count(way.years, 'year')}")
    for year, move in enumerate(way.moves, start=1):
        named = [board.spaces[space].name for space in move[:-1] if board.spaces[space].name]
        print(f"Year {year}: {' > '.join([*named, board.label(move[-1])])}")
