"""Victory points, and closing the game with them (J2)."""

from collections.abc import Iterator
from itertools import groupby

from rules.components import Board, Cards
from rules.engine import Result, ScoreLine, Table, View, seat_name
from rules.solar import hooks
from rules.solar.sites.claims import Claims, exploitation_value, loose_cubes, science_of
from rules.solar.wording import count, listed

SCIENCE_VP = {"science": 2, "tno": 4}
COLONY_VP = 2


def score(view: View, seat: str) -> list[ScoreLine]:
    return [line for line in hooks.SCORE.ask(view, seat) if line.points]


def total_score(view: View, seat: str) -> int:
    return sum(line.points for line in score(view, seat))


def score_pieces(view: View, seat: str) -> Iterator[ScoreLine]:
    claims, sites = view[Claims], view[Board].sites
    discs, factories, colonies = claims.of(seat), claims.factories(seat), claims.colonies(seat)
    yield ScoreLine(count(len(discs), "claim"), len(discs))
    yield ScoreLine(count(len(factories), "factory cube"), len(factories))
    for site in map(sites.__getitem__, factories):
        yield ScoreLine(f"{site.spectral} factory on {site.name}", exploitation_value(view, site.spectral))
    for site in map(sites.__getitem__, discs):
        # In the Basic Game the claim alone earns a science site's points (R74).
        if hooks.SCIENCE_SCORES.of(view, True, site):
            yield ScoreLine(f"science on {site.name}", SCIENCE_VP.get(science_of(view, site), 0))
    yield ScoreLine(count(len(colonies), "colony", "colonies"), COLONY_VP * len(colonies))
    cubes = loose_cubes(view, seat)
    yield ScoreLine("freighter" if cubes == 1 else count(cubes, "freighter"), cubes)


def wealth(view: View, seat: str) -> int:
    return view.wealth(seat)


def ranking(view: View) -> list[list[str]]:
    """By VP and then WTs, with shared places; those who conceded come last."""
    merit = {
        seat: (seat in view.playing, total_score(view, seat), wealth(view, seat)) for seat in view.game.seats
    }
    ordered = sorted(merit, key=merit.__getitem__, reverse=True)
    return [list(tied) for _, tied in groupby(ordered, key=merit.__getitem__)]


def finish_game(table: Table, ending: hooks.Ending) -> None:
    result = Result(
        ending.reason, ending.rule, {seat: score(table, seat) for seat in table.game.seats}, ranking(table)
    )
    winners = result.ranking[0]
    verdict = f"{listed(map(seat_name, winners))} {'wins' if len(winners) == 1 else 'share the victory'}"
    text = f"The game is over: {ending.reason}. {verdict} with {result.total(winners[0])} VP."
    table.announce("game-over", None, text, winners=winners)
    for card in (card for frame in table.game.frames for card in frame.cards_held()):
        table.game.decks[table[Cards][card].kind].append(card)
    table.end_game(result)
