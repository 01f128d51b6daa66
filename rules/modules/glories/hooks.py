"""Where other modules change the glories and the exploration that they call for."""

from typing import NamedTuple

from rules.components import Face, Site
from rules.engine import Adjustment
from rules.solar.hooks import Use


class Task(NamedTuple):
    text: str
    done: bool


class Post(NamedTuple):
    """A space that wants a refinery or a raygun. `use` says which supports it must have.

    They are decommissioned too if `with_supports`.
    """

    at: str
    machine: str
    use: Use
    with_supports: bool = True

    def suits(self, face: Face) -> bool:
        return self.machine == face.kind or (face.kind == "robonaut" and self.machine in face.platforms)


POSTS: Adjustment[list[Post], [Face]] = Adjustment()
"""Where a glory wants machines decommissioned."""

TASKS: Adjustment[list[Task], [str, Face]] = Adjustment()
"""All that a seat must do for a glory."""

TRAITS: Adjustment[tuple[str, ...], [str, Site]] = Adjustment()
"""A site's traits, as this seat may treat them."""

OCEAN_DICE: Adjustment[int, [str, Site]] = Adjustment()
WORTH_EXPLORING: Adjustment[bool, [str, str]] = Adjustment()
"""Has this seat anything to gain from this quest?"""
