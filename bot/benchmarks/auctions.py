"""How often an auction stops play to wait for people."""

from collections.abc import Iterator
from random import Random
from statistics import mean

from bot.benchmarks import Measurement
from rules.components import shipped_sheets
from rules.engine import Answer, Chance, State, apply
from rules.orders import Order, ordered_answer
from rules.positions import start_from
from rules.solar.factions import COLOURS
from rules.solar.operations.research import Research

AUCTIONS = 1000


def measure() -> Iterator[Measurement]:
    for name, options, with_orders, target in (
        ("auction_waits", [], 0.0, 2),
        ("auction_waits_half_with_orders", [], 0.5, 2),
        ("auction_waits_open_bidding", ["open-bidding"], 0.0, None),
    ):
        counts = [waits(Random(seed), options, with_orders) for seed in range(AUCTIONS)]
        yield Measurement(f"{name}_mean", mean(counts), "waits")
        yield Measurement(f"{name}_most", max(counts), "waits", target)


def waits(rng: Random, options: list[str], with_orders: float) -> int:
    """Questions that need at least one person, in an auction between bidders of random means and limits."""
    wts = {seat: rng.randint(0, 12) for seat in COLOURS[: rng.randint(2, 5)]}
    limits = {seat: rng.randint(0, held) for seat, held in wts.items()}
    absent = {seat for seat in wts if rng.random() < with_orders}
    position = f"options = {options}\n" + "".join(f"[seats.{seat}]\nwts = {n}\n" for seat, n in wts.items())
    state = start_from(position, Chance.from_number(rng.getrandbits(32)), shipped_sheets()).state
    state = apply(state, state.game.active, Research(rng.choice(list(state.game.decks)))).state
    waited_on = set()
    while state.game.decisions:
        decision = state.game.decisions[0]
        seat = decision.seats[0]
        if seat not in absent:
            waited_on.add(decision.id)
        state = apply(state, seat, _bid(state, seat, limits[seat])).state
    return len(waited_on)


def _bid(state: State, seat: str, limit: int) -> Answer:
    orders = [Order("bid", amount=limit), Order("last-word", amount=limit)]
    answer = ordered_answer(state.view(seat), seat, orders)
    assert answer
    return answer
