"""`highfrontier simulate`."""

import json
from collections import Counter
from enum import StrEnum
from pathlib import Path
from time import process_time
from typing import TYPE_CHECKING, Annotated

import typer

from bot.cli.position_file import read_position
from rules.engine import Refusal

if TYPE_CHECKING:
    from rules.simulation import Report


class Policy(StrEnum):
    COMPUTER = "computer"
    RANDOM = "random"


def simulate(
    preset: Annotated[str | None, typer.Option(help="The game to play.  [default: basic]")] = None,
    players: Annotated[int | None, typer.Option(help="Seats at the table.  [default: 3]")] = None,
    games: Annotated[int, typer.Option(min=1, help="How many games to play.")] = 1,
    seed: Annotated[int, typer.Option(help="The first game's seed; each later game adds 1.")] = 1,
    policy: Annotated[Policy, typer.Option(help="Who plays the seats.")] = Policy.COMPUTER,
    max_years: Annotated[int, typer.Option(min=1, help="Give a game up after this many years.")] = 200,
    option: Annotated[list[str] | None, typer.Option(metavar="NAME", help="Add this option.")] = None,
    mix: Annotated[bool, typer.Option(help="Draw a random legal mix of options for each game.")] = False,
    position: Annotated[Path | None, typer.Option(metavar="FILE", help="Start from this position.")] = None,
    random_seats: Annotated[int, typer.Option(min=0, help="Seat this many random players.")] = 0,
    checks: Annotated[bool, typer.Option(help="Check the invariants at every step.")] = True,
    menus_every: Annotated[int, typer.Option(min=1, help="Try the menus at one step in this many.")] = 1,
    as_json: Annotated[bool, typer.Option("--json", help="Print a line of JSON for each game.")] = False,
) -> None:
    """Play whole games between computer or random players, checking the rules at every step."""
    if position and (preset or players is not None or option or mix):
        raise Refusal("A position names its own preset, players and options, so leave those out.")
    if random_seats and policy is Policy.RANDOM:
        raise Refusal("--random-seats mixes random players with computers, so leave out --policy random.")

    from tqdm import tqdm

    from rules.simulation import Fault, Series

    series = Series(
        preset=preset or "basic",
        players=players,
        options=tuple(option or ()),
        mix=mix,
        position=read_position(position) if position else None,
        random_seats=None if policy is Policy.RANDOM else random_seats,
        max_years=max_years,
        checks=checks,
        menus_every=menus_every,
    )
    series.check()
    reports = []
    with tqdm(range(seed, seed + games), unit="game", leave=False) as seeds:
        for number in seeds:
            began = process_time()
            try:
                reports.append(report := series.play(number))
            except Fault as fault:
                raise Refusal(str(fault)) from fault
            seeds.write((_as_json if as_json else _as_text)(number, report, process_time() - began))
    if not as_json:
        print(_summary(reports))


def _as_json(seed: int, report: "Report", seconds: float) -> str:
    return json.dumps(
        {
            "seed": seed,
            "modules": report.state.game.modules,
            "finished": report.finished,
            "ended_by": report.ended_by,
            "years": report.years,
            "actions": dict(sorted(report.actions.items())),
            "decisions": dict(sorted(report.decisions.items())),
            "events": dict(sorted(report.events.items())),
            "scores": report.scores,
            "winners": report.winners,
            "random_seats": report.random_seats,
            "seconds": round(seconds, 2),
        }
    )


def _as_text(seed: int, report: "Report", seconds: float) -> str:
    scores = ", ".join(
        f"{seat}{' (random)' * (seat in report.random_seats)} {points}"
        for seat, points in report.scores.items()
    )
    ending = f"finished by {report.ended_by}" if report.finished else "unfinished"
    return f"Seed {seed}: {ending} after {report.years} years ({seconds:.1f} s). {scores}."


def _summary(reports: list["Report"]) -> str:
    lines = [f"{sum(report.finished for report in reports)} of {len(reports)} games finished."]
    if 0 < len(reports[0].random_seats) < len(reports[0].scores):
        won = sum(report.computer_won for report in reports)
        lines.append(f"A computer player beat every random one in {won}.")
    for title, counts in (
        ("Actions", sum((report.actions for report in reports), Counter[str]())),
        ("Decisions", sum((report.decisions for report in reports), Counter[str]())),
    ):
        kinds = ", ".join(f"{kind} {count}" for kind, count in counts.most_common())
        lines.append(f"{title} ({counts.total()}): {kinds or 'none'}.")
    return "\n".join(lines)
