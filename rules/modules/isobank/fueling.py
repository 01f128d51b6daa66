"""The Exodus Fueling Table (4C4). Its thresholds, and the crisis band's mass, are stand-ins."""

from typing import NamedTuple

from rules.engine import View


class Band(NamedTuple):
    """`vp` goes to each seat with a passenger."""

    name: str
    isotopes_a_seat: int
    vp: int
    wet_mass: int

    def least(self, view: View) -> int:
        return self.isotopes_a_seat * len(view.game.seats)


RECKLESS = Band("reckless", 4, -10, 80)
BANDS = (RECKLESS, Band("crisis", 8, 0, 130), Band("max", 10, 10, 220))


def band_of(view: View, isotopes: int) -> Band | None:
    """None if that is too little for a starshot."""
    return next((band for band in reversed(BANDS) if isotopes >= band.least(view)), None)
