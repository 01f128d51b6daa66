"""A stack's FFTs, totalled by grade."""

from collections import Counter
from collections.abc import Iterator

from render.mat import Panel, detail
from rules.engine import View
from rules.engine.wording import listed
from rules.modules.colonization.ffts import counts_as_wt, ffts
from rules.solar.stacks.model import Stack


def fft_tally(view: View, stack: Stack) -> Iterator[Panel]:
    if tanks := ffts(view, stack):
        grades = Counter(tank.side for tank in tanks)
        cash = sum(counts_as_wt(view, stack, tank) for tank in tanks)
        words = listed(f"{number} {grade}" for grade, number in grades.items())
        yield detail("drop", "FFTs", words + f", worth {cash} WT here" * bool(cash))
