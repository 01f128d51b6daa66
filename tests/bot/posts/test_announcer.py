import pytest

from bot.storage.people import forget
from bot.ui import Call, User
from render import Picture
from rules.components import Board, shipped_sheets
from rules.engine import Answer, seed_fingerprint
from rules.solar.deals import Goods, Propose
from rules.solar.operations.income import Income
from rules.solar.operations.research import Research
from rules.solar.turn import Concede, EndTurn
from tests.support.stored_games import ANN, BOB, CAT, ON_HYGIEA, PROSPECT_HYGIEA, open_game, open_question


async def test_the_first_post_shows_the_fingerprint_and_the_last_the_score_and_seed(app, posted, mailbox):
    game = await open_game(app, '[seats.white]\nclaims = ["Ceres"]\n[seats.green]')
    seed = (await app.games.get(game)).state.chance.seed
    (first,) = await posted()
    assert seed_fingerprint(seed) in first.text
    assert seed not in first.text
    assert first.pings == [ANN.id]
    await app.games.submit(game, "green", Concede())
    last, chronicle = await posted()
    assert seed in last.text
    assert seed.encode() in chronicle.files[0].data and not chronicle.pings
    assert "**#1** ⚪ White (Ann)" in last.text
    assert "- 1 claim: 1" in last.text
    assert (last.pings, mailbox.pinned) == ([ANN.id, BOB.id], set())


async def test_a_turn_ends_in_one_post_that_pings_the_next_player(app, begun, posted):
    game = await begun()
    income = await app.games.submit(game, "white", Income())
    assert await posted() == []
    await app.games.submit(game, "white", EndTurn())
    (post,) = await posted()
    assert post.text.splitlines() == [
        "**Year 1** · ⚪ White (Ann)",
        f"- {income.events[0].text}",
        "**Next:** 🟢 Green (<@2>)",
    ]
    assert post.pings == [BOB.id]
    assert [(button.label, button.call) for button in post.buttons] == [("Take turn", Call("turn"))]


async def test_computers_are_never_pinged(app, begun, posted):
    game = await begun(green=None)
    await app.games.submit(game, "white", EndTurn())
    mine, computers = await posted()
    assert "**Next:** 🟢 Green (computer)" in mine.text
    assert (mine.pings, mine.buttons, computers.pings) == ([], [], [CAT.id])


async def test_an_auction_pings_the_bidders_at_once_then_the_auctioneer_and_keeps_limits_secret(
    app, begun, posted, mailbox
):
    game = await begun(position="[seats.white]\n[seats.green]\nwts = 99\n[seats.red]")
    await app.games.submit(game, "white", Research("thruster"))
    asked = await open_question(app, game)
    (prompt,) = await posted()
    assert prompt.text.startswith("**White is auctioning") and "White auctions" not in prompt.text
    assert prompt.pings == [BOB.id, CAT.id]
    assert [button.call for button in prompt.buttons] == [
        Call("answer", {"decision": asked, "choice": choice}) for choice in ("bid", "pass")
    ]
    await app.games.submit(game, "green", Answer(asked, "bid", 77))
    assert await posted() == []
    await app.games.submit(game, "red", Answer(asked, "pass"))
    (last_word,) = await posted()
    assert last_word.pings == [ANN.id]
    await app.games.submit(game, "white", Answer(await open_question(app, game), "sell-to-green"))
    assert await posted() == []
    assert not any("77" in reply.text.partition("fingerprint")[0] for reply in mailbox.messages.values())


async def test_the_mover_is_called_back_when_others_have_answered(app, begun, posted):
    game = await begun(green=None, red=None)
    await app.games.submit(game, "white", Research("thruster"))
    (post,) = await posted()
    assert "White wins" in post.text
    assert (post.pings, post.buttons[0].label) == ([ANN.id], "Take turn")


@pytest.mark.parametrize("app_options", [{"dice": [1]}])
@pytest.mark.parametrize(("automatic", "pings"), [(False, []), (True, [[ANN.id]])])
async def test_a_movers_own_question_is_posted_only_if_they_were_not_there_to_see_it(
    app, begun, posted, automatic, pings
):
    every_disc = [site for site in Board.of(shipped_sheets()).sites if site != "hygiea"][:9]
    game = await begun(position=ON_HYGIEA.replace("rocket", f"claims = {every_disc}\nrocket"))
    played = await app.games.submit(game, "white", PROSPECT_HYGIEA, automatic=automatic)
    assert played.match.view().decisions_for("white")
    assert [post.pings for post in await posted()] == pings


async def test_a_ping_waits_for_the_autopilot(app, begun, posted):
    class BobPasses:
        async def answer(self, match, seat):
            asked = match.view(seat).decisions_for(seat)
            return Answer(asked[0].id, "pass") if asked and seat == "green" else None

    app.autopilot.sources.append(BobPasses())
    game = await begun()
    await app.games.submit(game, "white", Research("thruster"))
    assert not await app.outbox.step(game)
    assert [prompt.pings for prompt in await posted()] == [[CAT.id]]


async def test_a_ping_does_not_wait_for_ever(app, begun, mailbox, clock):
    game = await begun()
    await app.games.submit(game, "white", EndTurn())
    clock.advance(seconds=20)
    assert await app.outbox.step(game)
    assert [post.pings for post in mailbox.take()] == [[BOB.id]]


async def test_an_offer_is_put_once_and_its_outcome_is_news(app, begun, posted):
    game = await begun(red=User(3, "**@everyone**"))
    await app.games.submit(game, "green", Propose("red", Goods(wts=1), promise="<@1> _soon_"))
    (prompt,) = await posted()
    assert prompt.text.count("offers") == 1
    assert r"\<@1> \_soon\_" in prompt.text
    await app.games.submit(game, "red", Answer(await open_question(app, game), "accept"))
    (news,) = await posted()
    assert "A deal" in news.text
    assert not news.pings


async def test_names_are_escaped_and_an_erased_one_is_gone_from_waiting_posts(app, posted):
    await open_game(app, red=User(3, "**Cat**"))
    async with app.database.write() as session:
        await forget(session, ANN.id)
    (post,) = await posted()
    assert r"Red (\*\*Cat\*\*)" in post.text
    assert ("Ann" in post.text, post.pings) == (False, [])


async def test_undo_drops_what_is_unposted(app, begun, posted):
    game = await begun()
    await app.games.submit(game, "white", Income(), EndTurn())
    await app.games.undo(game, ["white"])
    assert await posted() == []
    await app.games.submit(game, "white", EndTurn())
    (post,) = await posted()
    assert "nothing done" in post.text


async def test_undo_corrects_what_was_posted(app, begun, posted):
    game = await begun()
    income = await app.games.submit(game, "white", Income())
    await app.games.submit(game, "white", EndTurn())
    await posted()
    await app.games.undo(game, ["white"])
    await app.games.undo(game, ["white"])
    turn_back, income_back = await posted()
    assert "Correction" in turn_back.text
    assert "**To play:** ⚪ White" in turn_back.text
    assert income.events[0].text in income_back.text


@pytest.mark.parametrize("app_options", [{"pictures": True}])
async def test_posts_carry_pictures_but_do_not_depend_on_them(app, posted, monkeypatch):
    def broken(view, events):
        raise MemoryError

    monkeypatch.setattr("render.happened_on_map", broken)
    monkeypatch.setattr("bot.posts.pictures.card_picture", lambda _, card: Picture("card.png", b"", card))
    game = await open_game(app)
    assert [post.pictures for post in await posted()] == [[]]
    played = await app.games.submit(game, "white", Research("thruster"))
    (prompt,) = await posted()
    assert [picture.alt for picture in prompt.pictures] == [played.events[0].data["card"]]
