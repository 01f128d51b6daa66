"""Victory points, and closing the game with them (J2)."""

from collections.abc import Collection, Iterator
from itertools import groupby

from rules.components import Board, Cards
from rules.engine import Result, ScoreLine, Table, Verdict, View, seat_name
from rules.engine.wording import count, listed
from rules.solar import hooks
from rules.solar.sites.claims import Claims, exploitation_value, loose_cubes, science_of, spectral_of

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
        letter = spectral_of(view, site)
        yield ScoreLine(f"{letter} factory on {site.name}", exploitation_value(view, letter))
    for site in map(sites.__getitem__, discs):
        # In the Basic Game the claim alone earns a science site's points (R74).
        if hooks.SCIENCE_SCORES.of(view, True, site):
            yield ScoreLine(f"science on {site.name}", SCIENCE_VP.get(science_of(view, site), 0))
    yield ScoreLine(count(len(colonies), "colony", "colonies"), COLONY_VP * len(colonies))
    cubes = loose_cubes(view, seat)
    yield ScoreLine("freighter" if cubes == 1 else count(cubes, "freighter"), cubes)


def wealth(view: View, seat: str) -> int:
    return view.wealth(seat)


def ranking(view: View, winners: Collection[str] = ()) -> list[list[str]]:
    """Any named winners, then by VP and then WTs, with shared places; those who conceded come last."""
    merit = {
        seat: (2, 0, 0)
        if seat in winners
        else (seat in view.playing, total_score(view, seat), wealth(view, seat))
        for seat in view.game.seats
    }
    ordered = sorted(merit, key=merit.__getitem__, reverse=True)
    return [list(tied) for _, tied in groupby(ordered, key=merit.__getitem__)]


def end_at_once(table: Table, ending: hooks.Ending) -> None:
    """Safe in the middle of any action or trigger, whose present step is completed first."""
    table.halt(lambda halted: finish_game(halted, ending))


def finish_game(table: Table, ending: hooks.Ending) -> None:
    seats = table.game.seats
    verdict = ending.verdict or (Verdict() if hooks.COOPERATIVE.of(table, len(seats) == 1) else None)
    scores = {seat: score(table, seat) for seat in seats}
    result = Result(
        ending.reason, ending.rule, scores, ranking(table, verdict.winners if verdict else ()), verdict
    )
    text = f"The game is over: {ending.reason}. {_outcome(result)}."
    table.announce("game-over", None, text, winners=result.winners)
    for card in (card for frame in table.game.frames for card in frame.cards_held()):
        table.game.decks[table[Cards][card].deck].append(card)
    table.end_game(result)


def _outcome(result: Result) -> str:
    if winners := result.winners:
        who = f"{listed(map(seat_name, winners))} {'wins' if len(winners) == 1 else 'share the victory'}"
    else:
        who = f"{listed(map(seat_name, result.scores))} {'loses' if len(result.scores) == 1 else 'all lose'}"
    return who + (result.verdict.note if result.verdict else f" with {result.total(winners[0])} VP")
