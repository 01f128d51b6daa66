import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ui import escape, mention
from bot.ui.markdown import as_plain_text, escape_except_commands


@pytest.mark.parametrize(
    ("typed", "escaped"),
    [
        ("**ann**", r"\*\*ann\*\*"),
        ("<@12>", r"\<@12>"),
        ("@everyone", "@\u200beveryone"),
        ("# big\n> quote", "\\# big\n\\> quote"),
        ("[x](https://a.example)", r"\[x](https\://a.example)"),
        ("Hall-effect 3 > 2", "Hall-effect 3 > 2"),
    ],
)
def test_markup_is_disarmed(typed, escaped):
    assert escape(typed) == escaped


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.text("\\*_`<@1>#- \n[:/a"))
def test_the_terminal_shows_escaped_text_as_it_was_typed(typed):
    assert as_plain_text(escape(typed), str) == typed


def test_the_terminal_shows_mentions_as_names():
    assert as_plain_text(f"**Next:** {mention(7)}", {7: "ann"}.get) == "Next: @ann"


def test_commands_in_a_refusal_stay_code():
    assert escape_except_commands("No `*x*`. Try `/game new`.") == r"No \`\*x\*\`. Try `/game new`."
