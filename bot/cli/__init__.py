"""The `highfrontier` command. Each subcommand is the function of its name, in the file of its name.

Those files import what is heavy inside that function, so that `--help` and their neighbours start quickly.
"""

import sys
from importlib import import_module

import typer

from rules.engine import Refusal

SUBCOMMANDS = [
    "run",
    "play",
    "route",
    "rule",
    "map",
    "bench",
    "simulate",
    "verify",
    "doctor",
    "backup",
    "restore",
]


def main(arguments: list[str] | None = None) -> int:
    """A subcommand fails by raising `Refusal`, which becomes one plain line on standard error."""
    cli = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    cli.callback(help="A referee for the board game High Frontier.")(lambda: None)
    for name in SUBCOMMANDS:
        cli.command(name)(getattr(import_module(f"bot.cli.{name}"), name))
    arguments = sys.argv[1:] if arguments is None else arguments
    try:
        return int(cli(arguments or ["--help"], prog_name="highfrontier", standalone_mode=False) or 0)
    except (Refusal, OSError) as failure:
        return _fail(str(failure), 1)
    except typer.TyperException as mistake:
        return _fail(mistake.format_message(), 2)


def _fail(cause: str, status: int) -> int:
    print(" ".join(cause.split()), file=sys.stderr)
    return status
