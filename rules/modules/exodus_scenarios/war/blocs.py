"""Who is on which side, and who won (4F)."""

from typing import ClassVar, Literal

from rules.components import Government
from rules.engine import Adjustment, Part, Refusal, Trigger, View, seat_name
from rules.engine.wording import listed
from rules.modules.colonization.politics import WAR, at_war

Bloc = Literal["loyalist", "independence"]
LOYALIST: Bloc = "loyalist"
INDEPENDENCE: Bloc = "independence"
BLOCS = (LOYALIST, INDEPENDENCE)
REGIMES = {LOYALIST: "Space Empire", INDEPENDENCE: "Space Republic"}
"""What each bloc founds by winning."""

_INDEPENDENT_COLOURS = ("green", "orange")

ALLEGIANCES: Adjustment[dict[str, Bloc], [str]] = Adjustment()
"""Each seat's bloc, were this seat to start a war now. A seat that is left out chooses."""

WAR_WON: Trigger[[Bloc, str]] = Trigger()
"""The winning bloc, and the seat that made its peace."""


class Conflict(Part):
    """There are `sides` only while a war lasts. It interrupted the `peace` spot of the Politics.

    The last war `ended` in that year. The last to be decided left its `victor` and its `losers`.
    """

    key: ClassVar[str] = "conflict"
    in_positions: ClassVar[bool] = True

    sides: dict[str, Bloc] = {}
    peace: str = "centrist"
    ended: int | None = None
    victor: Bloc | None = None
    losers: list[str] = []

    def check(self, view: View) -> None:
        if self.sides and (not at_war(view) or set(self.sides) != set(view.game.seats)):
            raise Refusal("Sides are taken by every seat, and only with the Politics at War.", "4F")
        if strangers := set(self.losers) - set(view.game.seats):
            raise Refusal(f"{listed(sorted(strangers))} cannot have lost a war without a seat.", "4F")
        if (spot := view[Government].spots.get(self.peace)) is None or spot.policy == WAR:
            raise Refusal(f'"{self.peace}" is not a peaceful spot of the Space Government.', "4F")


def bloc_name(bloc: Bloc) -> str:
    return bloc.capitalize()


def opposite(bloc: Bloc) -> Bloc:
    return INDEPENDENCE if bloc == LOYALIST else LOYALIST


def by_colour(seat: str) -> Bloc:
    return INDEPENDENCE if seat in _INDEPENDENT_COLOURS else LOYALIST


def allegiances(view: View, instigator: str) -> dict[str, Bloc]:
    return ALLEGIANCES.of(view, {seat: by_colour(seat) for seat in view.game.seats}, instigator)


def members(view: View, sides: dict[str, Bloc], bloc: Bloc | None) -> list[str]:
    """Of no bloc are those who have yet to choose."""
    return [seat for seat in view.playing if sides.get(seat) == bloc]


def is_one_sided(view: View, sides: dict[str, Bloc]) -> bool:
    return any(members(view, sides, bloc) == view.playing for bloc in BLOCS)


def line_up(view: View, sides: dict[str, Bloc]) -> str:
    camps = {bloc_name(bloc): members(view, sides, bloc) for bloc in BLOCS}
    camps["Free to choose"] = members(view, sides, None)
    return " ".join(f"{name}: {listed(map(seat_name, seats))}." for name, seats in camps.items() if seats)


def spare_allies(view: View, hostile: bool, seat: str, other: str) -> bool:
    """Until sides have been taken, nobody is an enemy."""
    sides = view[Conflict].sides
    return hostile and not (at_war(view) and sides.get(seat) == sides.get(other))


def someone_secedes(view: View, sides: dict[str, Bloc], instigator: str) -> dict[str, Bloc]:
    """Else a table whose colours are all on one side could never have its war."""
    return {**sides, instigator: opposite(sides[instigator])} if is_one_sided(view, sides) else sides
