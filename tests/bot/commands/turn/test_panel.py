import pytest

from bot.commands.turn import PANEL, Section
from bot.ui import Button, Call
from tests.support.scenes import MOON_SHIP, control, menu, next_year, press_again, refusal, view_of, wts_of

COMMANDS = [
    "/income", "/research thruster", "/sell", "/boost all", "/fuel 1", "/transfer all", "/refuel",
    "/prospect", "/industrialize", "/produce", "/colony", "/fly Luna", "/do take income", "/end",
]  # fmt: skip


async def test_every_command_refuses_out_of_turn_and_strangers(table):
    await table.start_from(MOON_SHIP)
    await table.say("red: /turn")
    for command in COMMANDS:
        assert "It is Red's turn. (D)" in await refusal(table, f"green: {command}"), command
    for command in [*COMMANDS, "/turn", "/bid 1", "/pass", "/answer", "/deal"]:
        assert "not seated" in await refusal(table, f"zed: {command}"), command


async def test_there_must_be_a_running_game(table):
    assert "no game in this channel" in (await table.refused("ann: /turn")).text
    await table.say("ann: /game new")
    assert "has not started" in (await table.refused("ann: /income")).text


async def test_the_panel_shows_the_seat_and_what_it_can_do(table):
    await table.start_from(
        MOON_SHIP.replace("wts = 10", 'wts = 10\nhand = ["Hall Effect"]\nclaims = ["Ceres"]')
    )
    shown = await table.say("red: /turn")
    for part in ("Year 1", "10 WT", "Hall Effect", "Rocket at LEO", "14 steps of water", "Ceres (C claim)"):
        assert part in shown.text
    assert "You can still take an operation and move your rocket." in shown.text
    assert "Sell Hall Effect for 5 WT" in menu(shown, "Operations")
    assert "Load fuel…" in menu(shown, "Free actions")
    assert not shown.posts


async def test_the_panel_updates_in_place_and_undoes(table):
    await table.start_from(MOON_SHIP)
    after = await table.play("red: /turn\n!Take income")
    assert after.reply.reply.replace and "12 WT" in after.text
    assert "Operations" not in after.buttons
    assert "Taken back" in (await table.say("!Undo")).text
    assert await wts_of(table) == 10


async def test_it_opens_with_what_happened_since_the_last_turn(table):
    await table.start_from(MOON_SHIP)
    await table.say("red: /income")
    await next_year(table)
    text = (await table.say("red: !Take turn")).text
    assert text.startswith("Since your last turn\n- Green takes 2 WT")
    assert "Red takes" not in text


async def test_off_turn_it_offers_only_what_can_be_done_off_turn(table):
    await table.start_from(MOON_SHIP)
    shown = await table.say("green: /turn")
    assert "Waiting for 🔴 Red" in shown.text and "Deals…" in shown.buttons
    assert not {"End turn", "Operations", "Take income of 2 WT"} & set(shown.buttons)


async def test_a_double_click_counts_once(table):
    await table.start_from(MOON_SHIP)
    await table.say("red: /fuel cash:1")
    undo = control(await table.say("red: /fuel cash:1"), "Undo")
    await table.say("!Undo")
    assert "already been done" in (await press_again(table, undo)).text
    assert await wts_of(table) == 11


async def test_last_turns_buttons_change_nothing_even_after_a_restart(table):
    await table.start_from(MOON_SHIP)
    old = await table.say("red: /turn")
    await table.say("red: /income")
    await next_year(table)
    await table.restart()
    await table.say("red: /turn")
    for label in ("Take income", "End turn", "Fly the rocket"):
        assert "earlier turn" in (await press_again(table, control(old, label))).text
    assert await wts_of(table) == 12


async def test_ending_with_an_unused_operation_asks_first(table):
    await table.start_from(MOON_SHIP)
    assert "You have not used your operation." in (await table.say("red: /end")).text
    assert (await view_of(table)).game.active == "red"
    await table.say("!Take income of 2 WT and end")
    assert ((await view_of(table)).game.active, await wts_of(table)) == ("green", 12)


@pytest.mark.parametrize(("module", "is_shown"), [("basic", True), ("quick-start", False)])
async def test_a_module_adds_to_the_panel_of_its_own_games(table, monkeypatch, module, is_shown):
    async def weather(player):
        return Section([f"Sunspots over {player.seat}"], [Button("Forecast", Call("turn"))])

    monkeypatch.setattr(PANEL, "_of_modules", {})
    PANEL.add(module, weather)
    await table.start_from(MOON_SHIP)
    shown = await table.say("red: /turn")
    assert ("Sunspots over red" in shown.text, "Forecast" in shown.buttons) == (is_shown, is_shown)


async def test_a_broken_panel_does_not_deny_the_action(table, monkeypatch):
    async def broken(player):
        raise RuntimeError

    await table.start_from(MOON_SHIP)
    monkeypatch.setattr(PANEL, "_of_modules", {"basic": [broken]})
    assert "That went through" in (await table.say("red: /income")).text
    assert await wts_of(table) == 12


async def test_do_takes_words_but_never_guesses(table):
    await table.start_from(MOON_SHIP.replace("wts = 10", 'wts = 3\nhand = ["Hall Effect"]'))
    assert "Discard Hall Effect" in (await table.say("red: ?/do action:disc")).text
    assert len(menu(await table.say("/do decommission"), "Choose")) > 1
    assert "Did you mean" in (await table.say("/do load 9 tanks of fuel")).text
    assert "Did you mean" in (await table.say("/do discard hal efect")).text
    assert "reads like" in await refusal(table, "/do juggle")
    assert "Only an empty rocket" in await refusal(table, "/do withdraw")
    assert (await view_of(table)).game.hands["red"] == ["hall-effect"] and await wts_of(table) == 3
    await table.say("/do DISCARD hall")
    assert (await view_of(table)).game.hands["red"] == []
