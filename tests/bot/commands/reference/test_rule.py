import json

import pytest

from bot.cli import main
from rules.reference import load_reference

POSITION = "[seats.red]\n[seats.green]"
NOT_IN_PLAY = "not in play"


async def test_a_question_is_answered_in_a_dm(table):
    answer = await table.say("ann#dm: /rule query:ship got slower after I filled it up")
    assert answer.text.startswith("F2 · Net thrust")
    assert "Share to the channel" not in answer.buttons


async def test_other_entries_are_buttons_with_a_way_back(table):
    answer = await table.say("ann: /rule query:how do i refuel")
    runner_up = next(label for label in answer.buttons if label.startswith("Or: "))
    other = await table.say(f"!{runner_up}")
    assert other.text.startswith(runner_up.removeprefix("Or: "))
    assert f"Or: {answer.text.splitlines()[0]}" in other.buttons


async def test_the_longest_entry_pages_without_losing_a_line(table):
    longest = max(load_reference().entries.values(), key=lambda entry: len(entry.text))
    pages = [(await table.say(f"ann: /rule query:{longest.id}")).text]
    while f"Page {len(pages)} of {len(pages)}" not in pages[-1]:
        pages.append((await table.say("!Next page")).text)
    assert len(pages) > 1 and max(map(len, pages)) < 2000
    assert all(line.replace("**", "") in "\n".join(pages) for line in longest.text.splitlines())


async def test_sharing_is_public(table):
    assert not (await table.say("ann: /rule query:h6")).posts
    (post,) = (await table.say("!Share to the channel")).posts
    assert "H6 · Prospect" in post.text and "Shared by ann" in post.text


async def test_a_rule_outside_the_channels_game_is_marked(table):
    assert NOT_IN_PLAY not in (await table.say("ann: /rule query:k1")).text
    await table.start_from(POSITION)
    assert NOT_IN_PLAY in (await table.say("red: /rule query:k1")).text
    assert NOT_IN_PLAY not in (await table.say("red: /rule query:h6")).text


async def test_a_refusal_opens_its_rule(table):
    await table.start_from(POSITION)
    await table.say("red: /income")
    refusal = await table.refused("red: /income")
    assert (await table.say(f"!Rule {refusal.rule}")).text.startswith(f"{refusal.rule} · ")


async def test_autocomplete(table):
    assert "H6 · Prospect" in (await table.say("ann: ?/rule query:prosp")).text


async def test_empty_huge_and_hopeless_queries(table):
    assert "in your own words" in (await table.say("ann: /rule")).text
    assert "limit is 300" in (await table.refused(f"/rule query:{'burn ' * 100}")).text
    assert "found no rule" in (await table.refused("/rule query:zzxqj wvvkp")).text


@pytest.mark.parametrize(("command", "option"), [("rule", "query"), ("card", "name"), ("site", "name")])
async def test_markup_is_never_echoed_live(server, command, option):
    answer = await server.slash("ann", command, **{option: "@everyone <@1234> **x** ||y||"})
    assert "went wrong" not in answer.content
    assert not any(live in answer.content for live in ("@everyone", " <@1234>", "**x**"))


def test_the_command_line(capsys):
    assert main(["rule", "y4", "--json"]) == 0
    best = json.loads(capsys.readouterr().out)[0]
    assert (best["id"], list(best)) == ("Y.4", ["id", "title", "text"])
    assert main(["rule", "dry", "mass"]) == 0
    assert capsys.readouterr().out.startswith("Dry Mass")
    for query in ("", "zzxqj", "x" * 301):
        assert main(["rule", query, "--json"]) == 1
        printed = capsys.readouterr()
        assert (printed.out, printed.err.count("\n")) == ("", 1)
