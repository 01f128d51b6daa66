"""Where the optional modules plug into Colonization, and through it into each other."""

from typing import Literal, NamedTuple

from rules.engine import Action, Adjustment, Question, Trigger, Veto
from rules.solar.stacks.model import Piece, Stack

Threat = Literal["belt", "boost", "flare", "glitch", "pad"]


class Lab(NamedTuple):
    at: str
    owner: str


class Operator(NamedTuple):
    """A card that could perform an operation, and the specialty under which it would be priced, if any.

    It may ask a fixed `wage` instead.
    """

    card: str
    specialty: str
    wage: int | None = None


class Dial(NamedTuple):
    """A sunspot disk that a module moves itself: where it is, when events come, and what they are."""

    spot: int
    outlook: str
    key: tuple[str, ...]


DIAL: Adjustment[Dial | None, [int]] = Adjustment()
"""The disk so many years ahead, as far as anyone can tell. None follows the calendar and its thresholds."""

ROLLS_EVENTS: Adjustment[bool, []] = Adjustment()
"""Does crossing an event threshold bring an event?"""

BLUE_EVENT: Adjustment[str, []] = Adjustment()
"""The blue sector's special event, as it is named in mid-sentence."""

POLICY_WORDS: Adjustment[str, [str]] = Adjustment()
"""For a policy: the sentence that explains it, where a module has changed it."""

LEVY: Adjustment[int, []] = Adjustment()
RAD_HARD: Adjustment[int | None, [Piece]] = Adjustment()
BEARS_RADIATION: Adjustment[bool, [Piece]] = Adjustment()
"""Is a card that fails a radiation roll `DOSED` instead of decommissioned?"""

DOSED: Trigger[[Piece]] = Trigger()
SHELTERED: Adjustment[bool, [Stack, Piece, Threat]] = Adjustment()
SHIELDING: Adjustment[int, [Stack]] = Adjustment()
"""What is taken off a stack's belt and flare rolls."""

CUTS_SPARE: Adjustment[bool, [str]] = Adjustment()
"""Do Budget Cuts pass this seat by?"""

EVENT_STRUCK: Trigger[[str]] = Trigger()
"""This event has taken effect, but for the choices that it leaves to players."""

ANY_ISOTOPE: Adjustment[bool, [str]] = Adjustment()
"""Does a factory of any spectral type give this seat's isotope?"""

PAD_SPACES: Question[str, [str]] = Question()
"""Spaces besides LEO where a pad explosion hits a seat's cards."""

CUBE_SPACES: Question[str, [str]] = Question()
"""Spaces where a seat has a cube that is not a factory or a freighter stack."""

OPERATORS: Question[Operator, [str, Action]] = Question()
ABLE: Adjustment[list[Operator], [str, Action]] = Adjustment()
"""The crew and the `OPERATORS` who are free for this operation."""

FREE_SUPPORTS: Adjustment[bool, [str]] = Adjustment()
"""Do supports come with this seat's research?"""

SUFFRAGE_PRICE: Adjustment[int | None, [str]] = Adjustment()
"""WTs that a seat pays for Suffrage instead of being in power. A handler may raise a refusal."""

VOTES: Question[tuple[str, int], []] = Question()
"""Votes that no WT bought, by the colour that they go to."""

CANDIDATES: Adjustment[list[str], []] = Adjustment()
"""The colours that can win an election. Only those that are playing bid."""

TALLY: Adjustment[dict[str, int], []] = Adjustment()
"""Each candidate's `VOTES`, summed."""

ELECTION_CALLED: Trigger[[]] = Trigger()
"""The bidding is about to open."""

MANDATE: Adjustment[bool, [str, int]] = Adjustment()
"""Does this winner, with this lead over the runner-up, choose where the Politics goes?"""

ELECTION_MOVES: Adjustment[list[str], [str]] = Adjustment()
"""The spots that this winner may move the Politics to."""

ELECTION_HELD: Trigger[[str | None, bool]] = Trigger()
"""An election is over: its winner, if any, and whether he had a `MANDATE`."""

ABOVE_POLICY: Adjustment[bool, [str]] = Adjustment()
HOUSED: Adjustment[bool, [str]] = Adjustment()
"""Is a seat's Bernal placed so that its faction privilege works?"""

COMMISSIONED: Adjustment[bool, [str]] = Adjustment()
"""Would promotion give a seat its Bernal privilege?"""

KEEPS_PRIVILEGE: Adjustment[bool, [str]] = Adjustment()
LABS: Question[Lab, []] = Question()
PROMOTION_SITES: Question[Lab, [Piece]] = Question()
"""Places besides Labs where this card can be promoted."""

PORTS: Question[str, [str | None]] = Question()
"""The spaces of a seat's promoted Bernals, or of anyone's."""

WORKSHOPS: Question[str, [str]] = Question()
"""Spaces besides its claims where a seat can build a mobile factory."""

COLONIST_LIMIT: Adjustment[int, [str]] = Adjustment()
ALWAYS_RUNNING: Question[Piece, [Stack]] = Question()
"""Cards whose supports must be cooled whatever else the stack is doing."""

STATION_SCORES: Adjustment[bool, [Stack]] = Adjustment()
"""Is this Bernal worth its VP?"""

EPIC_ALLOWED: Veto[[str]] = Veto()
EPIC_ROLL: Adjustment[int, [str]] = Adjustment()
"""The least roll on which a seat's Epic Hazard Op succeeds."""

EPIC_ROLLED: Trigger[[str, Action, bool]] = Trigger()
"""An Epic Hazard Op, and whether it succeeded. A failure's losses come afterwards."""
