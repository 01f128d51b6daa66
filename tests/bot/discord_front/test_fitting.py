from hypothesis import given, settings
from hypothesis import strategies as st

from bot.discord_front.fitting import LARGEST_ATTACHMENT, fit
from bot.ui import File, Reply


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.integers(0, 2600), max_size=8))
def test_text_of_any_shape_fits_and_loses_nothing(line_lengths):
    text = "\n".join("x" * length for length in line_lengths)
    texts, attachments = fit(Reply(text))
    assert len(texts) <= 3 and all(len(each) <= 2000 for each in texts)
    whole = attachments[0].data.decode() if attachments else "".join(texts)
    assert whole.count("x") == sum(line_lengths)


def test_a_split_code_block_is_closed_and_reopened():
    texts, _ = fit(Reply("```\n" + "a row of a table\n" * 200 + "```"))
    assert [text.count("```") for text in texts] == [2, 2]


def test_an_attachment_that_cannot_be_sent_is_named():
    files = [File("huge.gif", bytes(LARGEST_ATTACHMENT + 1)), File("small.txt", b"x")]
    (text,), attachments = fit(Reply("Here.", files=files))
    assert attachments == files[1:]
    assert "huge.gif is more than Discord lets me attach" in text
