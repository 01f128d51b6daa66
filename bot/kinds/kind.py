"""What one kind of game supplies to the posts and commands that all share."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from render import Picture
from rules.components import Face
from rules.engine import Event, View


@dataclass(frozen=True)
class GameKind:
    """Its panel is registered with `PANEL.frame`. The drawing functions run in a worker process."""

    module: str
    title: str
    period: str
    """What `Game.year` counts."""
    guide: str
    """How to play, for someone who has used another game's command."""
    turn_help: str
    waiting_help: str
    """Markdown for `/help`, on the player's turn and off it."""
    rule: str
    """The rulebook's overview."""
    standing: Callable[[View, str], Sequence[str]]
    """A seat's figures and state, in a few words each."""
    ranking: Callable[[View], list[list[str]]]
    score_notes: Callable[[View], list[str]]
    """Markdown for the foot of `/score`."""
    turn_picture: Callable[[View, list[Event], Mapping[str, str]], Picture]
    mat_picture: Callable[[View, str, str], Picture]
    time_lapse: Callable[[Sequence[View]], Picture]
    memorable: tuple[str, ...]
    """The kinds of event that the chronicle retells, the most memorable first."""
    orders_help: str
    """The standing orders to suggest to someone who has none."""
    card_notes: Callable[[View, Face], str] = lambda view, face: ""
    """What a card's side does in this game that its picture does not show."""
    has_privileges: bool = True
    stand_ins: Mapping[str, str] = field(default_factory=dict)
    """The handler that answers in place of another game's command, with the same options."""
    quiet_turn: Callable[[View, str], str | None] = lambda view, seat: None
    """The label of a button on the turn post that plays the seat's whole turn, if its orders can."""
