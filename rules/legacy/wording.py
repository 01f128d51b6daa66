"""A manifest in a line."""

from rules.components import Cards
from rules.engine import View
from rules.engine.wording import count, listed
from rules.interstellar.charts.starmap import SOL, StarMap
from rules.interstellar.fitting.manifest import Manifest
from rules.interstellar.flight.exits import EXIT_NAMES


def describe(view: View, manifest: Manifest) -> str:
    """The engine is a manifest's first card."""
    if manifest.cards:
        engine = view[Cards][manifest.cards[0].card].faces[manifest.cards[0].side or "black"]
        ship = f"a {'beehive' if engine.starship == 'beehive' else 'starship'} driven by {engine.name}"
    else:
        ship = "a Beehive Ark's quick start" if manifest.beehive else "a quick start"
    if manifest.home != SOL:
        ship += f" from the colony at {view[StarMap].label(manifest.home)}"
    if manifest.exit:
        ship += f", by the {EXIT_NAMES[manifest.exit]} exit"
    load = {
        "other card": len(manifest.cards[1:]),
        "augmentation": sum(len(cargo.augmentations) for cargo in manifest.cards),
        "factory cube": manifest.cubes,
        "decatank": manifest.decatanks,
        "Future": len(manifest.futures),
        "breakthrough": len(manifest.breakthroughs),
    }
    brought = [count(number, thing) for thing, number in load.items() if number]
    brought += [f"{manifest.carried_vp} VP"] * bool(manifest.carried_vp)
    return f"{ship}, with {listed(brought)}" if brought else ship
