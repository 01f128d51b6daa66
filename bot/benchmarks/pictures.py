"""The pictures of a seeded computer game. Lettering and the bare board are warm; no picture is kept."""

from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO

from PIL import Image

from bot.benchmarks import Measurement, milliseconds, percentile
from bot.benchmarks.computer_game import computer_turns
from bot.kinds.solar import picture_of_turn
from render import Picture, board_picture, happened_on_map
from render.picture import encode

_SEED = 1


def measure() -> Iterator[Measurement]:
    turns = list(computer_turns(_SEED))
    drawings = [partial(picture_of_turn, view, events, {}) for view, events in turns]
    pictures = [draw() for draw in drawings]
    times = [milliseconds(draw) for draw in drawings]
    on_map = [time for time, (_, events) in zip(times, turns, strict=True) if happened_on_map(events)]
    yield Measurement("turn_picture_median", percentile(times, 50), "ms")
    yield Measurement("turn_picture_p95", percentile(times, 95), "ms", 150)
    yield Measurement("turn_map_p95", percentile(on_map, 95), "ms", 150)
    yield Measurement("turn_picture_max", max(times), "ms")
    yield Measurement("turn_encoding_p95", percentile([*map(_encoding_time, pictures)], 95), "ms")
    yield Measurement("turn_picture_size", max(len(each.data) for each in pictures) / 1e3, "KB", 500)
    yield from _whole_board(partial(board_picture, turns[-1][0]))


def _whole_board(draw: Callable[[], Picture]) -> Iterator[Measurement]:
    yield Measurement("board_first", milliseconds(draw), "ms")
    yield Measurement("board", percentile([milliseconds(draw) for _ in range(3)], 50), "ms", 1000)
    yield Measurement("board_size", len(draw().data) / 1e6, "MB", 4)


def _encoding_time(picture: Picture) -> float:
    """From full colour to a PNG. The pixels are read back from the picture, so they have fewer colours."""
    return milliseconds(partial(encode, Image.open(BytesIO(picture.data)).convert("RGB")))
