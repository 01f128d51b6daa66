"""What a campaign plays in each round: a ready-made sequence, or one that its organiser types."""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from bot.games.presets import preset_names
from rules.catalogue import MODULES, PRESETS, ruleset
from rules.components import shipped_sheets
from rules.engine import Refusal
from rules.names import Names, plain

MOST_ROUNDS = 24
_QUICK_START = "quick-start"
_LEAGUE_ROUNDS = 4


class Stage(Struct, frozen=True):
    """One that is `onward` is the voyage that carries on from the round before.

    Its preset is only for a table of newcomers.
    """

    preset: str
    options: tuple[str, ...] = ()
    onward: bool = False

    @property
    def title(self) -> str:
        if self.onward:
            return "Interstellar, from the last round's starshots or colonies"
        return " + ".join([PRESETS[self.preset].title, *(MODULES[name].title for name in self.options)])


ONWARD = Stage("interstellar", onward=True)

_RUNGS = (
    Stage("basic", (_QUICK_START,)),
    Stage("basic"),
    Stage("colonization"),
    Stage("colonization", ("freighter",)),
    Stage("colonization", ("freighter", "bernal")),
    Stage("colonization", ("freighter", "bernal", "colonist")),
    Stage("colonization", ("freighter", "bernal", "colonist", "gw-thruster")),
    Stage("futures"),
    Stage("colonization-full"),
)


def ladder() -> list[Stage]:
    """The rungs that the catalogue can play."""
    return [r for r in _RUNGS if r.preset in PRESETS and set(r.options) <= set(PRESETS[r.preset].options)]


def league() -> list[Stage]:
    return [Stage("basic", (_QUICK_START,))] * _LEAGUE_ROUNDS


class Plan(NamedTuple):
    title: str
    stages: Callable[[], list[Stage]]


PLANS = {
    "league": Plan("League: four Basic Games with the Quick Start", league),
    "ladder": Plan("Learning ladder: from the Basic Game upward, a step each round", ladder),
    "grand": Plan(
        "Grand campaign: Futures with starshots, the voyage, then on from its colony",
        lambda: [Stage("futures", ("endgame-conditions",)), ONWARD, ONWARD],
    ),
    "grand-exodus": Plan(
        "Grand Exodus: seven cycles, the starship's voyage, then on from its colony",
        lambda: [Stage("exodus", ("seven-cycles",)), ONWARD, ONWARD],
    ),
    "werner": Plan(
        "Werner's dream, each alone: Werner's Star, his voyage, then on from its colony",
        lambda: [Stage("werners-star"), ONWARD, ONWARD],
    ),
}


def read_stages(text: str) -> list[Stage]:
    """Such as "basic + quick start x2, futures, onward"."""
    stages: list[Stage] = []
    for part in filter(None, map(str.strip, re.split(r"[,;]", text))):
        repeated = re.search(r"\s[x×] ?([1-9]\d{0,2})$", part, re.IGNORECASE)
        stages += (
            [_read_stage(part[: repeated.start()])] * int(repeated[1]) if repeated else [_read_stage(part)]
        )
        _check_length(stages)
    if not stages:
        raise Refusal('Name at least one game, as in "basic + quick-start x2, basic".')
    return stages


def check_stages(stages: list[Stage]) -> None:
    _check_length(stages)
    if stages and stages[0].onward:
        raise Refusal('"onward" carries on from the round before, so it cannot be the first.')


def _check_length(stages: list[Stage]) -> None:
    if len(stages) > MOST_ROUNDS:
        raise Refusal(f"A campaign has at most {MOST_ROUNDS} rounds.")


def _read_stage(text: str) -> Stage:
    if plain(text) == "onward":
        return ONWARD
    typed_preset, *typed_options = map(str.strip, text.split("+"))
    preset = PRESETS[preset_names().find(typed_preset)]
    if preset.needs_colour:
        raise Refusal(f"{preset.title} fixes a colour, so its factions cannot be drafted in a campaign.")
    offered = Names(f"{preset.title} option", {name: (name, MODULES[name].title) for name in preset.options})
    chosen = set(map(offered.find, typed_options))
    options = tuple(name for name in preset.options if name in chosen)
    ruleset(preset.modules + options, shipped_sheets())
    return Stage(preset.name, options)
