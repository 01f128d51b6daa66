"""Multiplayer ratings, by OpenSkill's Plackett-Luce model. They are replayed from results, never stored."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.chronicle.results import GameResult

_MODEL = PlackettLuce()
_START, _SCALE = 1000, 40


class Rating(NamedTuple):
    """`skill` is the model's cautious estimate, which is 0 for a newcomer."""

    person_id: int
    skill: float
    games: int

    @property
    def shown(self) -> int:
        return round(_START + _SCALE * self.skill)


def ratings(results: Iterable[GameResult]) -> list[Rating]:
    """Best first. Computers are left out, and so is a game in which somebody played two seats.

    Nor does a game count that the whole table won or lost together.
    """
    rated: defaultdict[int, PlackettLuceRating] = defaultdict(_MODEL.rating)
    games: Counter[int] = Counter()
    for result in results:
        seated = [(placing.player, placing.place) for placing in result.placings if placing.player]
        places = dict(seated)
        contested = any(not each.verdict or each.won != result.placings[0].won for each in result.placings)
        if contested and len(places) > 1 and len(places) == len(seated):
            after = _MODEL.rate([[rated[person]] for person in places], ranks=list(places.values()))
            rated.update({person: team[0] for person, team in zip(places, after, strict=True)})
            games.update(places.keys())
    found = [Rating(person, rating.ordinal(), games[person]) for person, rating in rated.items()]
    return sorted(found, key=lambda rating: -rating.skill)
