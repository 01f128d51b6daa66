"""Rewrites the map's layout file. Needs the `layout` extra; see docs/map.md."""

import numpy as np
import typer
from tqdm import tqdm

from render.board.layout import LAYOUT_FILE, Layout
from rules.components import Board, shipped_sheets
from scripts.layout.export import to_json, to_layout
from scripts.layout.lettering import place_captions
from scripts.layout.network import Network
from scripts.layout.relax import Drawing
from scripts.layout.sketch import sketch
from scripts.layout.untangle import Untangler

# Each pass holds captions to their sides more loyally, and keeps things apart more firmly.
_PASSES = ((0, 0.3), (0.5, 0.5), (1, 1), (1, 1), (2, 2), (4, 4), (1000, 8))


def polish(drawing: Drawing) -> Layout:
    drawing.relax(rounds=8, firmness=1)
    for loyalty, firmness in tqdm(_PASSES, "Smoothing", disable=None):
        place_captions(drawing, loyalty)
        drawing.relax(rounds=4, firmness=firmness)
    return to_layout(drawing, place_captions(drawing, loyalty=1000))


def main(seed: int = 1, sweeps: int = 100) -> None:
    random = np.random.default_rng(seed)
    network = Network(Board.of(shipped_sheets()))
    draft = sketch(network, random)
    layout = polish(Drawing(network, draft, Untangler(network, draft, random).run(sweeps)))
    LAYOUT_FILE.write_text(to_json(layout), "utf-8")
    print(f"Wrote {LAYOUT_FILE}, with {sum(map(len, layout.gaps.values()))} crossings.")


if __name__ == "__main__":
    typer.run(main)
