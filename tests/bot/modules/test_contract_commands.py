"""`/contract`, and contracts in prompts and reminders."""

from rules.modules.contracts.ledger import Ledger
from tests.support.scenes import refusal, view_of


async def start(table, red="", green="", top=""):
    await table.start_from(
        f'preset = "contracts"\n{top}\n[seats.red]\n{red}\n[seats.green]\n{green}', [3] * 4
    )


async def ledger(table):
    return (await view_of(table))[Ledger]


async def test_a_bidder_learns_how_long_it_would_take_and_bids_that(table):
    await start(table, green='hand = ["Mirror Steamer"]', top='contracts = ["Hubris"]')
    await table.play("red: /contract limit years:5 auctions:mine\nred: /contract list")
    await table.say("red: !Income, then auction Hubris")
    assert "take you 0 years" in (await table.say("green: !How long would it take me?")).text
    assert "finder's fee" in (await table.say("green: !Bid down to 2 years")).text
    assert (await ledger(table)).jobs["green"].due == 1 + 4
    assert "Dry mass 3" in (await table.say("red: /design cards:Mirror Steamer, Artemis")).text
    assert "Nowhere on the map" in (await table.say("red: /contract plan name:Fugitive")).text


async def test_a_pressing_contract_is_named_in_reminders_planned_and_refused_with_its_step(table):
    rocket = 'rocket = { at = "Mars HEO", cards = ["Mirror Steamer", "Hubris"], tanks = 2 }'
    await start(table, f"{rocket}\ncontract = {{ due = 2 }}")
    assert "1 of 1: Land on a site" in await refusal(table, "red: /contract fulfil")
    assert "Your contract Hubris is due in year 2" in (await table.wait(hours=12)).text
    await table.say("red: /contract plan")
    assert "The plan is saved" in (await table.say("red: !Save the plan")).text


async def test_contracts_are_passed_on_abandoned_and_partnered(table):
    await start(
        table, 'leo = ["Artemis"]', 'enterprises = ["Hubris"]', 'politics = "anarchy-n"\nturn = "green"'
    )
    await table.play("green: /contract pass player:red\ngreen: !Confirm\nred: /answer choice:allow")
    await table.play("green: /contract abandon\ngreen: /income\ngreen: /end\nred: /answer choice:peace")
    await table.play("red: /income\nred: /contract partner\nred: !Confirm\ngreen: /answer choice:allow")
    assert ((await ledger(table)).jobs, (await ledger(table)).enterprises["green"][0].partners) == (
        {},
        ["red"],
    )


async def test_without_the_module_the_commands_say_so(table):
    await table.start_from("[seats.red]\n[seats.green]")
    assert "not part of this game" in await refusal(table, "red: /contract list")
    assert "advance 8 WT" in (await table.say("red: /card name:Hubris")).text


async def test_the_default_chit_is_pointed_out_before_income_is_spent_on_a_manned_contract(table):
    await start(table, 'defaulted = "blue"', top='contracts = ["Artemis"]')
    assert "you owe 18 WT" in (await table.say("red: /contract auction name:Artemis")).text
    assert "Next: Pay it off" in (await table.play("red: !Confirm\ngreen: /pass\nred: /turn")).text


async def test_a_game_with_fixed_terms_speaks_of_no_bidding(table):
    await table.start_from('preset = "exodus-solitaire"\ncontracts = ["Hubris"]\n[seats.purple]')
    assert "Nobody bids" in await refusal(table, "purple: /contract limit years:3")
    assert "allows 6 years" in (await table.say("purple: /contract list")).text
    assert "accepts Hubris at 6 years" in (await table.say("purple: !Income, then take Hubris")).text
