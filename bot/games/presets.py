"""Finding a preset by name."""

from rules.catalogue import PRESETS
from rules.names import Names


def preset_names() -> Names[str]:
    return Names("preset", {name: (name, preset.title) for name, preset in PRESETS.items()})
