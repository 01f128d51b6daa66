"""Any number of games from one description, each fixed by its seed."""

from dataclasses import dataclass
from random import Random

from rules.catalogue import MODULES, PRESETS, Setup, new_game
from rules.components import shipped_sheets
from rules.engine import Chance, Refusal, State
from rules.positions import start_from
from rules.simulation.playout import Report, play_out
from rules.solar.factions import COLOURS, SIDES


@dataclass(frozen=True)
class Series:
    """A `position` names its own preset, options and seats. `random_seats` is how many; None is all.

    Factions, the first player and which seats are random are drawn afresh for each game. With `mix`, so are
    further options of the preset.
    """

    preset: str = "basic"
    players: int | None = None
    options: tuple[str, ...] = ()
    mix: bool = False
    position: str | None = None
    random_seats: int | None = 0
    max_years: int = 80
    checks: bool = True
    menus_every: int = 1

    def check(self) -> None:
        """Raise a refusal if no game can be set up like this."""
        self._seat(0)

    def play(self, seed: int) -> Report:
        state, random_seats = self._seat(seed)
        return play_out(
            state, seed, random_seats, self.max_years, checks=self.checks, menus_every=self.menus_every
        )

    def _seat(self, seed: int) -> tuple[State, list[str]]:
        rng = Random(f"seating {seed}")
        state = self._start(Chance.from_number(seed), rng)
        seats = state.view().playing
        wanted = len(seats) if self.random_seats is None else self.random_seats
        if wanted > len(seats):
            raise Refusal(f"The game has {len(seats)} seats, so {wanted} cannot be random.")
        return state, rng.sample(seats, wanted)

    def _start(self, chance: Chance, rng: Random) -> State:
        if self.position is not None:
            return start_from(self.position, chance, shipped_sheets()).state
        factions = dict.fromkeys(self._colours(rng), rng.choice(SIDES))
        options = self._mixed_options(rng) if self.mix and self.preset in PRESETS else self.options
        return new_game(Setup(self.preset, options, factions), chance, shipped_sheets()).state

    def _colours(self, rng: Random) -> list[str]:
        drawn = rng.sample(COLOURS, self._players())
        rank = PRESETS.get(self.preset, PRESETS["basic"]).colour_rank
        return sorted(dict.fromkeys([*drawn, *COLOURS]), key=rank)[: len(drawn)]

    def _mixed_options(self, rng: Random) -> tuple[str, ...]:
        """Each option that fits those before it has an even chance."""
        preset, chosen = PRESETS[self.preset], list(self.options)
        for name, module in MODULES.items():
            playing = {*preset.modules, *chosen}
            clashes = {clash for other in playing & set(MODULES) for clash in MODULES[other].clashes}
            fits = playing >= set(module.needs) and name not in clashes and playing.isdisjoint(module.clashes)
            if name in preset.options and name not in playing and fits and rng.random() < 0.5:
                chosen.append(name)
        return tuple(chosen)

    def _players(self) -> int:
        if self.players is None:
            preset = PRESETS.get(self.preset, PRESETS["basic"])
            return max(preset.least_players, min(preset.usual_players, preset.most_players))
        if not 1 <= self.players <= len(COLOURS):
            raise Refusal(f"There are {len(COLOURS)} colours, so {self.players} cannot play.", "C")
        return self.players
