import pytest

from rules.engine import Answer, Refusal
from rules.solar.deals import Goods, Propose
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import EndTurn
from tests.support.stored_games import ON_HYGIEA, PROSPECT_HYGIEA, open_game, open_question


@pytest.fixture
def games(host):
    return host.app.games


@pytest.fixture
async def game(host):
    return await open_game(host.app, ON_HYGIEA)


async def test_undo_goes_back_a_submission_at_a_time_and_never_rewinds_the_counters(games, game):
    start = (await games.get(game)).state
    await games.submit(game, "white", Propose("red", Goods(wts=1)), Income())
    ended = (await games.submit(game, "white", EndTurn())).match.state
    assert (await games.undo(game, ["white"])).match.view().game.wts["white"] == 6
    undone = await games.undo(game, ["white"])
    assert (undone.match.state.game, undone.match.state.chance) == (start.game, ended.chance)
    assert not await games.can_undo(undone.match, "white")
    with pytest.raises(Refusal, match="nothing to undo"):
        await games.undo(game, ["white"])


@pytest.mark.parametrize(("action", "cause"), [(PROSPECT_HYGIEA, "die"), (Research("thruster"), "revealed")])
async def test_a_roll_or_a_revealed_card_closes_the_window(games, game, action, cause):
    await games.submit(game, "white", Propose("red", Goods(wts=1)))
    await games.submit(game, "white", action)
    with pytest.raises(Refusal, match=cause):
        await games.undo(game, ["white"])


async def test_another_players_answer_closes_the_window(host, games, game):
    await games.submit(game, "white", Propose("red", Goods(wts=1)))
    await games.submit(game, "red", Answer(await open_question(host.app, game), "refuse"))
    for seat, cause in (("white", "Red acted last"), ("red", "binds")):
        with pytest.raises(Refusal, match=cause):
            await games.undo(game, [seat])


async def test_nobody_undoes_for_another_seat_or_into_a_turn_that_has_been_followed(games, game):
    await games.submit(game, "white", EndTurn())
    await games.submit(game, "green", Income())
    with pytest.raises(Refusal, match="Green acted last"):
        await games.undo(game, ["white"])
    await games.undo(game, ["green"])
    with pytest.raises(Refusal, match="moved on"):
        await games.undo(game, ["white", "green"])


async def test_an_automatic_action_is_undone_with_the_one_that_led_to_it(games, game):
    await games.submit(game, "white", Income())
    await games.submit(game, "white", EndTurn(), automatic=True)
    view = (await games.undo(game, ["white"])).match.view()
    assert (view.game.wts["white"], view.awaited) == (4, ["white"])
