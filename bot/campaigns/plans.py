"""What a campaign plays in each round: a ready-made sequence, or one that its organiser types."""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec import Struct

from bot.games.presets import preset_names
from rules.catalogue import MODULES, PRESETS, ruleset
from rules.components import shipped_sheets
from rules.engine import Refusal
from rules.names import Names

MOST_ROUNDS = 24
_QUICK_START = "quick-start"
_LEAGUE_ROUNDS = 4


class Stage(Struct, frozen=True):
    preset: str
    options: tuple[str, ...] = ()

    @property
    def title(self) -> str:
        return " + ".join([PRESETS[self.preset].title, *(MODULES[name].title for name in self.options)])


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
}


def read_stages(text: str) -> list[Stage]:
    """Such as "basic + quick start x2, colonization + freighter"."""
    stages: list[Stage] = []
    for part in filter(None, map(str.strip, re.split(r"[,;]", text))):
        repeated = re.search(r"\s[x×] ?([1-9]\d{0,2})$", part, re.IGNORECASE)
        stages += (
            [_read_stage(part[: repeated.start()])] * int(repeated[1]) if repeated else [_read_stage(part)]
        )
        check_length(stages)
    if not stages:
        raise Refusal('Name at least one game, as in "basic + quick-start x2, basic".')
    return stages


def check_length(stages: list[Stage]) -> None:
    if len(stages) > MOST_ROUNDS:
        raise Refusal(f"A campaign has at most {MOST_ROUNDS} rounds.")


def _read_stage(text: str) -> Stage:
    typed_preset, *typed_options = map(str.strip, text.split("+"))
    preset = PRESETS[preset_names().find(typed_preset)]
    if preset.needs_colour:
        raise Refusal(f"{preset.title} fixes a colour, so its factions cannot be drafted in a campaign.")
    offered = Names(f"{preset.title} option", {name: (name, MODULES[name].title) for name in preset.options})
    chosen = set(map(offered.find, typed_options))
    options = tuple(name for name in preset.options if name in chosen)
    ruleset(preset.modules + options, shipped_sheets())
    return Stage(preset.name, options)
