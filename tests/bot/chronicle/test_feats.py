from datetime import UTC, datetime, timedelta

from bot.chronicle.feats import Moment, feats_of
from bot.chronicle.ratings import ratings
from bot.chronicle.records import records
from bot.chronicle.results import GameResult, Placing
from rules.components import LEO, shipped_sheets
from rules.engine import Chance, Event, apply
from rules.positions import start_from
from rules.solar.turn import Concede

DAY = datetime(2030, 1, 1, tzinfo=UTC)
END = apply(
    start_from("[seats.red]\n[seats.green]", Chance.from_number(1), shipped_sheets()).state, "red", Concede()
).state.view()


def moment(kind, year, at, person=1, day=0, **data):
    return Moment(Event(kind, "", "red", {"at": at, **data}), year, DAY + timedelta(days=day), person)


def flight(year, start, end, burns, person=1, **data):
    return [
        moment("departed", year, start, person, craft="rocket"),
        moment("flight", year, end, person, craft="rocket", burns=burns, **data),
    ]


def result(game_id, moments=(), placings=()):
    return GameResult(game_id, "basic", list(placings), feats_of(moments, END, {}), DAY)


def test_a_trip_adds_up_its_flights_from_leo():
    (feat,) = result(1, flight(3, LEO, "geo", 2) + flight(5, "geo", "ceres", 4)).feats
    assert (feat.title, feat.detail) == ("Cheapest trip to Ceres", "6 burns in 3 years")


def test_a_broken_lost_or_computer_trip_is_no_feat():
    assert not result(1, flight(3, LEO, "geo", 2) + flight(5, "vesta", "ceres", 1)).feats
    assert not result(1, flight(3, LEO, "ceres", 2, lost=True)).feats
    assert not result(1, flight(3, LEO, "ceres", 2, person=None)).feats


def test_a_record_falls_only_to_a_better_feat():
    games = [result(game, flight(1, LEO, "ceres", burns)) for game, burns in enumerate((7, 6, 6), 1)]
    assert [record.game_id for record in records(games)] == [2]


def test_a_first_goes_to_the_earlier_landing_even_if_its_game_ends_later():
    games = [
        result(game, [moment("humans-landed", 9, "mars-north-pole", day=day)])
        for game, day in ((1, 5), (2, 3))
    ]
    assert [(record.feat.title, record.game_id) for record in records(games)] == [("First on Mars", 2)]


def test_ratings_follow_places_and_skip_games_against_oneself_or_computers():
    def game(*people):
        seats = [Placing(str(n), n, 0, False, 1, {p: 1} if p else {}) for n, p in enumerate(people, 1)]
        return result(1, placings=seats)

    assert [rating.person_id for rating in ratings([game(3, None, 1, 2)])] == [3, 1, 2]
    assert not ratings([game(1, None), game(1, 2, 1)])
