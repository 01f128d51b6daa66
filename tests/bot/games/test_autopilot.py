import asyncio
from types import SimpleNamespace

import pytest
from sqlmodel import update

from bot.app import App
from bot.games import Status
from bot.settings import Settings
from bot.storage.tables.games import GameRow
from rules.engine import Answer, Refusal
from rules.solar.deals import Goods, Propose, Retract
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.stacks.transfer import Transfer
from rules.solar.turn import EndTurn, may_operate
from tests.support.stored_games import open_game, thrifty


@pytest.fixture
def app_options():
    return {"chooser": thrifty}


@pytest.fixture
def app(host):
    return host.app


async def settled(app, game_id):
    await app.background.drain()
    return (await app.games.get(game_id)).view()


async def test_computers_play_on_after_a_restart_until_a_person_is_awaited(host):
    game = await open_game(host.app, green=None, red=None)
    await host.app.games.submit(game, "white", EndTurn())
    view = await settled(await host.start(), game)
    assert (view.game.year, view.awaited, view.game.wts) == (2, ["white"], {"white": 4, "green": 6, "red": 6})
    assert await host.app.autopilot.due() == []


async def test_computers_choose_in_a_worker_process():
    settings = Settings(_env_file=None, database_url="sqlite://", worker_processes=1)
    async with App(settings, chooser=thrifty) as app:
        view = await settled(app, await open_game(app, white=None))
    assert view.game.wts["white"] == 6


async def test_computers_answer_offers_out_of_turn(app):
    game = await open_game(app, red=None)
    await app.games.submit(game, "white", Propose("red", take=Goods(wts=1)))
    assert (await settled(app, game)).game.decisions == []


async def test_sources_are_asked_in_order_and_a_refused_answer_falls_through(app):
    class Orders:
        async def answer(self, match, seat):
            asked = match.view(seat).decisions_for(seat)
            limit = {"green": 2, "red": 99}.get(seat)
            return Answer(asked[0].id, "bid", limit) if asked and limit else None

    app.autopilot.sources.insert(0, Orders())
    game = await open_game(app, green=None, red=None)
    await app.games.submit(game, "white", Research("thruster"))
    (last_word,) = (await settled(app, game)).game.decisions
    assert "Green at 1 WT" in last_word.prompt


async def test_a_choice_overtaken_by_an_undo_is_not_played(app):
    class Overtaken:
        async def answer(self, match, seat):
            if seat == "green":
                await app.games.undo(match.id, ["white"])
                await app.games.submit(match.id, "white", EndTurn())
                app.autopilot.sources.remove(self)
                return Income()
            return None

    app.autopilot.sources.append(Overtaken())
    game = await open_game(app)
    await app.games.submit(game, "white", EndTurn())
    view = await settled(app, game)
    assert view.awaited == ["green"]
    assert may_operate(view, "green")


def crashing(view, seat):
    raise RuntimeError("out of ideas")


def illegal(view, seat):
    return Research("no such deck")


def dithering(view, seat):
    return Retract(view.game.decisions[0].id) if view.game.decisions else Propose("red", Goods(wts=1))


@pytest.mark.parametrize("app_options", [{"chooser": chooser} for chooser in (crashing, illegal, dithering)])
async def test_a_faulty_computer_gives_way(app, monkeypatch, caplog):
    monkeypatch.setattr("bot.games.computers.MOST_ACTIONS_A_TURN", 5)
    assert (await settled(app, await open_game(app, white=None))).awaited == ["green"]
    assert "gives way" in caplog.text


async def test_computers_wait_while_the_game_is_paused(app):
    game = await open_game(app, white=None)
    for status, awaited in ((Status.PAUSED, "white"), (Status.RUNNING, "green")):
        async with app.games.editing(game) as (_, match):
            match.row.status = status
        assert (await settled(app, game)).awaited == [awaited]


async def test_neither_a_damaged_game_nor_an_endless_one_holds_up_another(app, caplog):
    damaged = await open_game(app, channel=1, white=None)
    async with app.database.write() as session:
        await session.exec(update(GameRow).filter_by(id=damaged).values(state=b"rubbish"))
    await open_game(app, channel=2, white=None, green=None, red=None)
    polling = asyncio.create_task(app.background.poll(0.01))
    game = await open_game(app, channel=3, white=None, green=None)
    try:
        async with asyncio.timeout(20):
            while (await app.games.get(game)).view().awaited != ["red"]:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
    finally:
        polling.cancel()
    assert caplog.text.count(f"Game {damaged}: Autopilot failed") == 1


def broken_rule(*_):
    raise KeyError("a fault in the rules")


async def test_a_computer_whose_legal_choice_cannot_be_played_gives_way(app, monkeypatch):
    monkeypatch.setattr(Income, "perform", broken_rule)
    assert (await settled(app, await open_game(app, white=None))).awaited == ["green"]


async def test_a_computer_that_cannot_move_at_all_tries_again_later(app, monkeypatch, clock):
    def refuse(*_):
        raise Refusal("Not now.")

    game = await open_game(app, white=None)
    with monkeypatch.context() as faulty:
        faulty.setattr(EndTurn, "perform", refuse)
        assert (await settled(app, game)).awaited == ["white"]
    clock.advance(minutes=1)
    assert (await settled(app, game)).awaited == ["green"]


async def test_a_source_that_fails_leaves_the_seat_to_its_player(app):
    app.autopilot.sources.insert(0, SimpleNamespace(answer=broken_rule))
    await settled(app, await open_game(app))
    assert await app.autopilot.due() == []


@pytest.mark.parametrize("app_options", [{"chooser": crashing}])
async def test_a_computer_that_gives_way_scraps_the_outposts_that_keep_its_turn_open(app):
    game = await open_game(
        app,
        """
        [seats.white]
        outposts = [{ at = "Flora", cards = ["crew"] }, { at = "Ceres", cards = ["Neutral Beam"] }]
        rocket = { at = "Vesta", cards = ["Mass Driver"] }
        [seats.green]
        """,
        white=None,
    )
    await app.games.submit(game, "white", Transfer(("mass-driver",), "outpost"))
    assert (await settled(app, game)).awaited == ["green"]
