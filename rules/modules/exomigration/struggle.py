"""Political Struggle: all five factions stand, and a winner who cannot choose drifts homewards (W2, R159)."""

from rules.components import Government, Spot
from rules.engine import Module, Table, View, seat_name
from rules.modules.colonization import hooks
from rules.modules.colonization.politics import current_spot, move_politics
from rules.solar.factions import COLOURS

_LOW_ROLL = 3


def steps_towards(view: View, colour: str) -> list[Spot]:
    """The next spots on the shortest ways to a colour's policies, north or west first. None if it rules."""
    spots, here = view[Government].spots, current_spot(view)
    reached = {spot.id for spot in spots.values() if spot.in_power == colour}
    for _ in spots if here.id not in reached else ():
        if steps := [spots[near] for near in here.adjacent if near in reached]:
            tall = _spread([spot.y for spot in steps]) >= _spread([spot.x for spot in steps])
            return sorted(steps, key=lambda spot: (-spot.y, spot.x) if tall else (spot.x, -spot.y))
        reached |= {spot.id for spot in spots.values() if reached.intersection(spot.adjacent)}
    return []


def _spread(places: list[int]) -> int:
    return max(places) - min(places)


def drift(table: Table, colour: str) -> None:
    here, steps = current_spot(table), steps_towards(table, colour)
    twins = [spot for spot in table[Government].spots.values() if spot.in_power == colour and spot != here]
    ways = [steps[0], steps[-1]] if steps else [twins[0] if twins else here, here]
    spot = ways[0]
    if ways[0] != ways[1]:
        roll = table.roll("the political struggle")
        spot = ways[roll > _LOW_ROLL]
        text = f"The struggle: {ways[0].name} on 1-3, {ways[1].name} on 4-6. Rolled {roll}."
        table.announce("struggle-rolled", None, text, roll=roll)
    if spot == here:
        table.announce("politics-kept", None, f"The Politics stays at {here.name}.")
    else:
        move_politics(table, None, spot.id)


def _everyone_stands(view: View, candidates: list[str]) -> list[str]:
    return list(dict.fromkeys([*candidates, *COLOURS]))


def _absent_winner_drifts(table: Table, winner: str | None, mandate: bool) -> None:
    if winner and winner not in table.playing:
        table.announce("absent-winner", None, f"{seat_name(winner)}, which nobody plays, wins the election.")
        drift(table, winner)


POLITICAL_STRUGGLE = Module(
    name="political-struggle",
    title="Political Struggle",
    summary="Factions that nobody plays stand in elections too, and pull the politics their way.",
    sections=("W2",),
    needs=("colonist",),
    hooks=(hooks.CANDIDATES.on(_everyone_stands), hooks.ELECTION_HELD.on(_absent_winner_drifts)),
)
