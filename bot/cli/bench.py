"""`highfrontier bench`."""

import json
from typing import Annotated

import typer

from bot.benchmarks import AREAS, Measurement, measure_area
from rules.engine import Refusal


def bench(
    areas: Annotated[
        list[str] | None, typer.Argument(help=f"Any of: {', '.join(AREAS)}. All by default.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Measure the program on this machine, beside its targets."""
    if unknown := [area for area in areas or () if area not in AREAS]:
        raise Refusal(f'There is no benchmark called "{unknown[0]}". Choose from: {", ".join(AREAS)}.')
    figures = {}
    for area in areas or AREAS:
        for figure in measure_area(area):
            value = round(figure.value, 2)
            figures[figure.name] = {"value": value, "unit": figure.unit, "target": figure.target}
            if not as_json:
                print(_row(figure), flush=True)
    if as_json:
        print(json.dumps(figures))


def _row(figure: Measurement) -> str:
    target = "" if figure.target is None else f"at most {figure.target:g}{', MISSED' * figure.missed}"
    return f"{figure.name:<28}{round(figure.value, 2):>10g} {figure.unit:<6}{target}".rstrip()
