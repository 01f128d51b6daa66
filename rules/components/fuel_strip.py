"""The Fuel Strip (E4). A wet mass is a position on it, counted from 0, and never a float."""

from collections.abc import Mapping

from rules.components.rows import rows
from rules.engine import Component, Modifier

MAX_DRY_MASS = 23
MAX_WET_MASS = 32


class FuelStrip(Component):
    """Steps follow the black line, and tanks the red one."""

    key = "fuel-strip"

    def __init__(self, files: Mapping[str, str]) -> None:
        spots = list(rows(files, "fuel-strip.csv"))
        self.labels = tuple(spot.text("position") for spot in spots)
        self._positions = {label: position for position, label in enumerate(self.labels)}
        self.classes = tuple(
            Modifier(int(spot.text("thrust_modifier")), spot.text("class")) for spot in spots
        )
        self._step_down = [self._positions.get(spot.text("burn_to")) for spot in spots]
        self._tank_up = [self._positions.get(spot.text("add_tank_to")) for spot in spots]
        self._tank_down = [self._positions.get(spot.text("remove_tank_to")) for spot in spots]
        self._steps_above_one = [0]
        for lower in self._step_down[1:]:
            self._steps_above_one.append(self._steps_above_one[lower or 0] + 1)

    def position(self, mass: int | str) -> int:
        """The position of a whole mass, or of a label such as "4 2/3"."""
        return self._positions[str(mass)]

    def steps(self, position: int, dry_mass: int) -> int:
        """The steps of fuel aboard."""
        return self._steps_above_one[position] - self._steps_above_one[self.position(dry_mass)]

    def whole_tanks(self, position: int, dry_mass: int) -> int:
        return int(self.labels[position].split()[0]) - dry_mass

    def room(self, position: int) -> int:
        """The tanks that fit before the wet mass reaches its maximum."""
        tanks = 0
        while (higher := self._tank_up[position]) is not None:
            position, tanks = higher, tanks + 1
        return tanks

    def burn(self, position: int, steps: int) -> int:
        return self._follow(self._step_down, position, steps)

    def shift(self, position: int, tanks: int) -> int:
        """Add tanks, or remove them if negative. A change of dry mass shifts the same way (D2)."""
        return self._follow(self._tank_up if tanks > 0 else self._tank_down, position, abs(tanks))

    @staticmethod
    def _follow(line: list[int | None], position: int, moves: int) -> int:
        for _ in range(moves):
            following = line[position]
            if following is None:
                raise ValueError("that runs off the end of the Fuel Strip")
            position = following
        return position
