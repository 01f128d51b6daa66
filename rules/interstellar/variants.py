"""What the variants of section Y change. Each is a module that adjusts the one record."""

from typing import Any, NamedTuple

from rules.engine import Adjustment, Module, View


class Variant(NamedTuple):
    wts: int = 16
    beehive: bool = False
    one_ship: bool = False
    seed_ship: bool = False
    search: bool = True
    early_exit: bool = False
    twinning: bool = False
    cubes: bool = True
    strict_mass: bool = False
    white_colonists: bool = False


BEEHIVE_WTS = 8

VARIANT: Adjustment[Variant, []] = Adjustment()
_STANDARD = Variant()


def variant(view: View) -> Variant:
    return VARIANT.of(view, _STANDARD)


def _variant(
    name: str,
    title: str,
    summary: str,
    section: str,
    needs: str = "interstellar",
    clashes: tuple[str, ...] = (),
    **changes: Any,
) -> Module:
    change = VARIANT.on(lambda view, rules: rules._replace(**changes))
    return Module(name, title, summary, (section,), (needs,), clashes, hooks=(change,))


BEEHIVE = _variant(
    "beehive",
    "Beehive Ark",
    "Ride a comet: one space a turn, no fuel, five Bernals and 8 WT.",
    "Y.1B",
    beehive=True,
    wts=BEEHIVE_WTS,
)
GENERATION_SHIP = _variant(
    "generation-ship",
    "Generation Ship",
    "Everyone shares one beehive, and commands the passengers loyal to them.",
    "Y.8D",
    needs="beehive",
    one_ship=True,
    wts=5,
)
OPTIONS = (
    _variant(
        "early-exit",
        "Early Exit",
        "Searches roll one die of the two, so you leave without knowing what is there.",
        "Y.7B",
        early_exit=True,
    ),
    _variant(
        "twinning",
        "Time-separated twinning",
        "A human who fails an Alzheimer's roll rolls again.",
        "Y.6B",
        twinning=True,
    ),
    _variant(
        "seed-ship",
        "Seed ship",
        "An antiproton sail, 20 tanks, no Bernal, and two or three passengers of your choice.",
        "Y.8A",
        clashes=("beehive",),
        seed_ship=True,
        wts=2,
    ),
    _variant(
        "end-run",
        "Eklund end run",
        "No exoplanet search, and 20 WT in place of 16.",
        "Y.8B",
        clashes=("beehive", "seed-ship", "early-exit"),
        search=False,
        wts=20,
    ),
    _variant(
        "conservation-of-mass",
        "Conservation of mass",
        "No factory cubes, so no breakthroughs; research trades a card for one of its type.",
        "Y.8C",
        cubes=False,
    ),
    _variant(
        "strict-mass",
        "Strict conservation",
        "A child or a researched card may weigh no more than what was given up for it.",
        "Y.8C",
        needs="conservation-of-mass",
        strict_mass=True,
    ),
    _variant(
        "mundane",
        "Mundane challenge",
        "No robots, and no colonist is ever promoted. You are not expected to win.",
        "Y.8C",
        needs="strict-mass",
        white_colonists=True,
    ),
)
