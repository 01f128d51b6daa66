"""Victory points, and closing a voyage and the game (Y.7E, Y.1G, Y.8D)."""

from collections.abc import Iterator
from itertools import groupby

from rules.engine import Adjustment, Result, ScoreLine, Table, Verdict, View, seat_name
from rules.engine.wording import count, listed, sentence
from rules.interstellar.charts.starmap import LIVING, StarMap
from rules.interstellar.ship.decks import bury
from rules.interstellar.ship.losses import tell
from rules.interstellar.ship.model import Fate, Fleet, Ship, ShipProcedure, ship_of
from rules.interstellar.ship.passengers import face, loyalty
from rules.interstellar.variants import variant

VICTORY = 13
GRADES = {
    25: "exponential victory",
    VICTORY: "linear victory",
    7: "zero population growth",
    4: "negative growth",
    0: "major loss",
}
"""By the fewest VP that earn each."""

VERDICT: Adjustment[Verdict, [Ship]] = Adjustment()
"""How a game of one ship came out."""

_FATES = {
    "colony": "a colony is founded at {}",
    "ghost": "a ghost ship drifts on, with no human alive",
    "wrecked": "the ship is destroyed",
    "lost": "the ship flies off the map",
    "marooned": "the ship is marooned at {}",
    "abandoned": "the voyage is given up",
}


def fate_text(view: View, ship: Ship) -> str:
    return _FATES[ship.fate].format(view[StarMap].label(ship.at))


def settled_mass(view: View, ship: Ship, faction: str = "") -> int:
    """Of the colony's humans, or of those loyal to one faction."""
    settlers = [
        each for each in ship.humans if ship.fate == "colony" and faction in ("", loyalty(view, each))
    ]
    return sum(face(view, each).advanced_mass for each in settlers)


def voyage_score(view: View, ship: Ship) -> list[ScoreLine]:
    fleet, mass = view[Fleet], settled_mass(view, ship)
    claims = sum(survey.by == ship.id for survey in fleet.surveys.values())
    lines = [
        ScoreLine(count(claims, "claim"), claims),
        ScoreLine("human mass in the colony", mass),
        ScoreLine("a living planet", mass * (LIVING in fleet.planets(ship.at))),
    ]
    total = sum(line.points for line in lines)
    return [*lines, ScoreLine("desperation", (total // 2 - total) * ship.desperate)]


def voyage_vp(view: View, ship: Ship) -> int:
    return sum(line.points for line in voyage_score(view, ship))


def score(view: View, seat: str) -> Iterator[ScoreLine]:
    ship = sailed_by(view, seat)
    lines = [*voyage_score(view, ship), ScoreLine("brought from the solar system", ship.carried_vp)]
    return (line for line in lines if line.points)


def sailed_by(view: View, seat: str) -> Ship:
    """Even by a seat that has left a shared ship."""
    ships = view[Fleet].ships
    return ships.get(seat) or next(iter(ships.values()))


def grade(vp: int) -> str:
    return next(name for least, name in GRADES.items() if vp >= least)


def _merit(view: View, seat: str) -> int:
    if variant(view).one_ship:
        return settled_mass(view, sailed_by(view, seat), seat)
    return sum(line.points for line in score(view, seat))


def ranking(view: View) -> list[list[str]]:
    """Best first, with ties together. Those who have conceded come last."""
    merit = {seat: (seat in view.playing, _merit(view, seat)) for seat in view.game.seats}
    ordered = sorted(merit, key=merit.__getitem__, reverse=True)
    return [list(tied) for _, tied in groupby(ordered, key=merit.__getitem__)]


def _verdict_by_vp(view: View, ship: Ship) -> Verdict:
    """Searching alone can place 13 claims, and no population grows from those."""
    vp, settled = voyage_vp(view, ship), ship.fate == "colony"
    winners = [seat for seat in ranking(view)[0] if settled and vp >= VICTORY and seat in view.playing]
    level = grade(vp) if settled else "no colony"
    return Verdict(tuple(winners), level, f"{vp} VP in {count(view.game.year, 'turn')}", (vp,))


def is_graded(view: View) -> bool:
    """Whether `GRADES` decide the game: it has one ship, and no module gives a verdict of its own."""
    ship, *rivals = view[Fleet].ships.values()
    usual = _verdict_by_vp(view, ship)
    return not rivals and VERDICT.of(view, usual, ship) == usual


def conclude(table: Table, ship: Ship, fate: Fate) -> None:
    """End one ship's voyage. The game ends when play next comes to rest with none left."""
    ship.fate = fate
    tell(table, ship, "voyage-over", f"{sentence(fate_text(table, ship))}.", fate=fate, at=ship.at)


def finish_game(table: Table, reason: str = "") -> None:
    """A `reason` is the table's own, where the rules would have played on."""
    game, ships = table.game, list(table[Fleet].ships.values())
    for frame in game.frames:
        for card in frame.cards_held():
            assert isinstance(frame, ShipProcedure)
            bury(table, ship_of(table, frame.ship), card)
    scores = {seat: list(score(table, seat)) for seat in game.seats}
    places = ranking(table)
    if len(ships) == 1:
        verdict = VERDICT.of(table, _verdict_by_vp(table, ships[0]), ships[0])
        winners, ending = list(verdict.winners), reason or fate_text(table, ships[0])
        outcome = f"{voyage_vp(table, ships[0])} VP: {verdict.grade}."
        if winners and len(game.seats) > 1:
            outcome += f" The most loyal settlers are with {listed(map(seat_name, winners))}."
    else:
        winners, verdict, ending = places[0], None, reason or "every voyage has ended"
        outcome = f"Victory goes to {listed(map(seat_name, winners))}, with {_merit(table, winners[0])} VP."
    table.announce("game-over", None, f"The game is over: {ending}. {outcome}", winners=winners)
    table.end_game(Result(ending, None if reason else "Y.7D", scores, places, verdict))
