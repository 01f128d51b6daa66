"""The Space Race: the first crew to Titan and back wins (V5, R154)."""

from collections.abc import Iterator

from rules.components import LEO, Board
from rules.engine import SETTLE, Module, Table, Verdict, View, seat_name
from rules.solar import hooks
from rules.solar.ending import no_factory_limit
from rules.solar.hooks import Ending, Goal
from rules.solar.scoring import end_at_once
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

_TITLE = "Space Race"


def _homeward(view: View) -> Iterator[tuple[str, Stack]]:
    """Each seat whose crew has been on Titan, and the stack that it is in."""
    sites = view[Board].sites
    for stack, crew in cargo.in_play(view, kind="crew"):
        if crew.owner in view.playing and any(sites[site].body == "Titan" for site in crew.visited):
            yield crew.owner, stack


def _finish_line(table: Table) -> None:
    if home := tuple(seat for seat, stack in _homeward(table) if stack.at == LEO and not stack.flying):
        verdict = Verdict(home, detail=f"in year {table.game.year}", merit=(-table.game.year,))
        end_at_once(table, Ending("a crew is back in LEO from Titan", "V5", verdict))


def _standings(view: View) -> Iterator[Goal]:
    news = [
        f" {seat_name(seat)}'s crew has been there, and is now at {view[Board].label(stack.at)}."
        for seat, stack in _homeward(view)
    ]
    text = "The first to land a crew on Titan and stop with it in LEO wins."
    yield Goal(_TITLE, text + ("".join(news) or " Nobody has landed yet."), "V5")


SPACE_RACE = Module(
    name="space-race",
    title=_TITLE,
    summary="The first to land a crew on Titan and bring it back to LEO wins at once.",
    sections=("V5",),
    needs=("basic",),
    hooks=(hooks.FACTORIES_TO_END.on(no_factory_limit), SETTLE.on(_finish_line), hooks.GOALS.on(_standings)),
)
