"""Long random play, with the invariants checked at every step: `python -m tests.rules.simulation.soak`.

It plays late positions, every preset and 200 mixes of options, and names the actions that it never reached.
"""

import tomllib
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

import msgspec

from rules.catalogue import MODULES, PRESETS, with_needs
from rules.engine import Timing
from rules.simulation import Series, play_out
from tests.rules.interstellar.test_whole_voyages import busy
from tests.rules.modules.contracts.test_random_play import busy_table
from tests.rules.modules.isobank.test_contracts import carrying
from tests.rules.modules.isobank.test_random_play import busy_tables
from tests.rules.modules.spaceborn.test_futures import holding
from tests.support.exodus import BERTH, TW, founded, put

MIXES, LATE_ROUNDS = 200, 20
_MIXED = ("colonization", "futures", "colonization-full", "exodus")
_LAID_OUT_DIFFERENTLY = {"freighter", "bernal"}
_random = partial(Series, random_seats=None, menus_every=25)


def from_set_up():
    for preset in PRESETS:
        yield from map(_random(preset, max_years=13).play, (1, 2))
    for seed in range(MIXES):
        yield _random(_MIXED[seed % len(_MIXED)], mix=True, max_years=8).play(seed)


def from_late_positions():
    files = [path.read_text() for path in sorted(Path(__file__).parents[2].rglob("*.toml"))]
    voyages = [
        busy("interstellar", "white", "green"),
        busy("beehive", "red"),
        busy("generation-ship", "white", "red"),
    ]
    for seed in range(1, LATE_ROUNDS + 1):
        for position in (*files, *voyages):
            mixed = _with_more_options(position, Random(f"{position} {seed}")) if seed % 2 else position
            yield _random(position=mixed, max_years=3).play(seed)
        for state in (busy_table(), *(play.state for play in (*busy_tables(), *_rare_moments()))):
            yield play_out(state, seed, state.game.seats, 3, menus_every=25)
        for preset in ("interstellar", "beehive"):
            yield _random(preset, players=2, mix=True, max_years=6).play(seed)


def _rare_moments():
    """Just before a tie for a medal, a choice of shelter, of first player, and of a colonist to spend."""
    yield founded({"red": 4, "green": 4}, {"leo": [TW]}, dice=(), year=72)
    twins = {"factories": ["didymos", "didymos-moonlet"]}
    yield founded(red=twins, berth="didymos-barycenter", dice=(), modules="combat", politics="anarchy-n")
    yield holding("space-surveillance", dice=(), year=12, red={}, green={}, white={})
    cyborgs = {"Malcolm": "jars", "Biomechs": "shield"}
    yield put(carrying("Cyborg Transhumans", *cyborgs, worn=cyborgs, dice=()), BERTH, "rocket", "purple")


def _with_more_options(position, rng):
    document = tomllib.loads(position)
    preset = PRESETS[document.get("preset", "basic")]
    playing = {*preset.modules, *document.get("options", ())}
    for option in rng.sample(preset.options, len(preset.options)) if "support" in playing else ():
        more = with_needs([*playing, option])
        clashes = any(other in more for name in more for other in MODULES[name].clashes)
        if rng.random() < 0.3 and not clashes and not (more - playing) & _LAID_OUT_DIFFERENTLY:
            playing = more
    return msgspec.toml.encode(document | {"options": sorted(playing - set(preset.modules))}).decode()


if __name__ == "__main__":
    actions, decisions, mixes, games = Counter(), Counter(), set(), 0
    for reports in (from_late_positions(), from_set_up()):
        for report in reports:
            actions.update(report.actions)
            decisions.update(report.decisions)
            mixes.add(tuple(report.state.game.modules))
            games += 1
        declared = {
            a.kind() for m in MODULES.values() for a in m.actions if a.timing is not Timing.OVERRULING
        }
        print(f"{games} games, {len(mixes)} sets of modules, {actions.total()} actions", flush=True)
        print(f"Of {len(declared)} kinds of action, not reached: {sorted(declared - set(actions))}")
        print(f"Reached {len(decisions)} kinds of decision: {sorted(decisions)}", flush=True)
