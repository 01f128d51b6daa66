"""Where modules plug into the solar-system game. A first `str` argument is a seat, unless noted."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal, NamedTuple

from rules.components import Card, Face, Site, Space
from rules.components.effects import Effect
from rules.engine import SCORE as SCORE
from rules.engine import Action, Adjustment, Modifier, Question, Total, Trigger, Verdict, Veto
from rules.solar.flight.mover import Drive, Risk, Terrain
from rules.solar.stacks.model import Piece, Stack


class Ending(NamedTuple):
    """Without a `verdict`, VP decide; but a lone player who has not been declared the winner has lost."""

    reason: str
    rule: str | None
    verdict: Verdict | None = None


class Goal(NamedTuple):
    """Something that wins or ends the game, and how it stands: one `seat`'s, or everyone's.

    `done` of `needed` is drawn as a bar, unless nothing is needed.
    """

    title: str
    text: str
    rule: str
    done: int = 0
    needed: int = 0
    seat: str | None = None


class Use(NamedTuple):
    """What a card is wanted for. Its `ability` is what it does by merely being there."""

    purpose: Literal["ability", "move", "operate", "build"] = "ability"
    afterburning: bool = False
    open_cycle: bool = False


class Rig(NamedTuple):
    """One way to run a card: the other cards that it draws on, and what they do to a thruster."""

    cards: tuple[str, ...] = ()
    thrust: tuple[Modifier, ...] = ()
    fuel_factor: Fraction = Fraction(1)
    solar: bool = False


class Hull(NamedTuple):
    """A craft that moves at thrust 1 without fuel, and its card if it has one."""

    face: Face | None = None


class Market(NamedTuple):
    """Where a product sells. Another seat's market needs its `owner`'s leave."""

    owner: str | None = None
    to_deck: bool = False


class Fuel(NamedTuple):
    """The tanks that a refuel offers, and the arithmetic behind them."""

    tanks: int
    how: str


class Tap(NamedTuple):
    """What a refuel draws on: one seat's factories, or the site underfoot. `method` is as in `Refuel`."""

    method: str
    grade: str
    sites: tuple[Site, ...]


Fate = Literal["outpost", "scrap", "fuel"]
Cause = Literal["choice", "hazard", "damage"]

# Set-up, turns and the end

STARTING_WTS: Adjustment[int, [str]] = Adjustment()
TABLE_LAID: Trigger[[]] = Trigger()
OPENING: Trigger[[]] = Trigger()
"""Follows TABLE_LAID, except in a position. Frames pushed here run before the first turn."""

TURN_BEGAN: Trigger[[str]] = Trigger()
TURN_ENDED: Trigger[[str]] = Trigger()
YEAR_ENDED: Trigger[[]] = Trigger()
ENDING: Adjustment[Ending | None, []] = Adjustment()
"""Asked as each year ends: is the game over?"""

COOPERATIVE: Adjustment[bool, []] = Adjustment()
"""Do the seats win or lose as one? Then VP alone win nothing, and the last of them may play on."""

FACTORIES_TO_END: Adjustment[int | None, []] = Adjustment()
"""How many factories bring on the end (J1). None if no number does."""

GOALS: Question[Goal, []] = Question()

CLOSING: Trigger[[]] = Trigger()
"""The last year is over. Frames pushed here run before the game is scored."""

YEAR_BEGAN: Trigger[[]] = Trigger()
"""Each year but the first, before anyone's turn."""

SCIENCE_SCORES: Adjustment[bool, [Site]] = Adjustment()
SCIENCE: Adjustment[str, [Site]] = Adjustment()
SPECTRAL: Adjustment[str, [Site]] = Adjustment()
HYDRATION: Adjustment[int, [Site]] = Adjustment()
"""These three start from what is printed on the site."""

MAY_WIN: Adjustment[bool, [str, Face]] = Adjustment()
"""Is this unclaimed glory or venture open to this seat?"""

PRIZE_WON: Trigger[[str, Face]] = Trigger()

# Factions

PRIVILEGES: Adjustment[frozenset[str], [str]] = Adjustment()
FELON: Adjustment[bool, [str, Piece | None]] = Adjustment()
"""May this human commit a felony? None is a colony."""

FELONY_HERE: Veto[[str, str]] = Veto()
"""May this seat commit a felony in this space?"""

FELON_AGAINST: Adjustment[bool, [str, str]] = Adjustment()
"""May the first seat commit a felony against the second? A handler may raise a refusal."""

UNSTOPPABLE: Adjustment[bool, [str]] = Adjustment()
"""Can nobody prevent this seat's felonies?"""

DEPOT: Adjustment[str, [str]] = Adjustment()
"""The space where a seat's WTs are kept."""

JOINED_SPACES: Question[str, [str, str]] = Question()
"""The other spaces that count, for a seat, as this one."""

# Cards and stacks

SIDE_UP: Adjustment[str, [str]] = Adjustment()
"""For a card id: the side by which it is known outside a stack, if not its front."""

EXTRA_CARDS: Question[str, []] = Question()
"""Cards in hands or stacks that belong to no patent deck, besides crews."""

RETIRES_HUMANS: Adjustment[bool, [str, str | None]] = Adjustment()
"""May this seat decommission a human in this space with no felony?"""

FACE: Adjustment[Face, [Piece]] = Adjustment()
"""A card in play, with whatever has been added to it. Equal answers must be the same object."""

MASS: Adjustment[int, [Piece]] = Adjustment()
ABILITIES: Adjustment[tuple[Effect, ...], [Piece]] = Adjustment()
FACTION_ABILITIES: Question[Effect, [str]] = Question()
"""Abilities that a seat has without a card to give them."""

HUMAN: Adjustment[bool, [Piece]] = Adjustment()
LACKS: Question[str, [Stack, Piece, Use]] = Question()
"""What keeps a card from being operational."""

RIGS: Adjustment[list[Rig], [Stack, Piece, Use]] = Adjustment()
"""The ways to run an operational card, best first."""

SUNLIGHT_ENDS: Adjustment[int, [Stack, Piece]] = Adjustment()
"""The rank of the first zone in which solar power fails this card."""

SOLAR_MODIFIER: Adjustment[int, [Stack, Piece]] = Adjustment()
"""What the stack's zone adds to this solar-powered thruster."""

OPEN_CYCLE: Question[str, [Stack]] = Question()
"""The supports aboard that a step of fuel can be flushed through, for a therm of cooling."""

USED: Trigger[[Stack, Piece, Rig]] = Trigger()
REMOVABLE: Veto[[Stack, Piece]] = Veto()
"""May this card be transferred, jettisoned or traded out of its stack?"""

SCRAPPABLE: Veto[[Piece]] = Veto()
ACQUIRABLE: Veto[[str, Sequence[Piece]]] = Veto()
"""May a seat come to own these cards in play?"""

ROCKETS: Adjustment[tuple[str, ...], []] = Adjustment()
"""The ids of the rockets that a seat may have at once."""

FREIGHTERS_RELOAD: Adjustment[bool, []] = Adjustment()
LOADABLE: Veto[[Stack, Sequence[Piece]]] = Veto()
REMAINS: Adjustment[Piece | None, [Piece, Cause]] = Adjustment()
"""What stays in the stack, if anything, when a card would be decommissioned."""

RETURNS_TO_DECK: Adjustment[bool, [Piece]] = Adjustment()
"""For a card about to be decommissioned. Otherwise it goes to its owner's hand."""

DECOMMISSIONED: Trigger[[Stack, Piece, bool]] = Trigger()
"""A card has left a stack, and whether its owner chose that."""

SITE_TRADABLE: Veto[[Site]] = Veto()
SPARE_CUBES: Adjustment[int, [str]] = Adjustment()
SPARE_DOMES: Adjustment[int, [str]] = Adjustment()
LOOSE_CUBES: Adjustment[int, [str]] = Adjustment()
"""A seat's cubes that are on the map but are not factories."""

# Flight

HULL: Adjustment[Hull | None, [Stack]] = Adjustment()
PUSHES: Question[Modifier, [str, Face | None]] = Question()
"""The beams that a seat can put behind this thruster or hull. Only the best one counts."""

THRUST_MODIFIERS: Question[Modifier, [Stack, Face | None]] = Question()
DRIVE: Adjustment[Drive, [Stack, Face | None, Total]] = Adjustment()
TERRAIN: Adjustment[Terrain, [Stack]] = Adjustment()
WHY_CLOSED: Veto[[Stack, Space]] = Veto()
"""Raises the refusal that explains a space in `Terrain.closed`."""

JETTISONS: Adjustment[tuple[Fate, ...], [Stack]] = Adjustment()
"""What may become of cards dropped in mid-move."""

MOVE_NOTES: Question[str, [Stack, Sequence[str]]] = Question()
"""For previews and plans: what else follows from entering these spaces in one move."""

SPARED: Adjustment[list[Risk], [Stack, Sequence[Risk]]] = Adjustment()
"""Which of a whole move's risks need no roll and no fee."""

REROLLS_HAZARD: Adjustment[bool, [str, Risk]] = Adjustment()
"""Is a failed roll made once more?"""

HAZARD_ROLLED: Trigger[[str]] = Trigger()
HAZARD_FEE: Adjustment[int, [str]] = Adjustment()
HAZARD_PAID: Trigger[[str]] = Trigger()
LOSS_CHANCE: Question[float, [Stack, Space, int]] = Question()
"""For previews and plans: the chance of losing a card by entering a space at this net thrust."""

DEPARTED: Trigger[[Stack, Piece | None, bool]] = Trigger()
"""A move begins, with this thruster, afterburning or not."""

LEAVING: Trigger[[Stack]] = Trigger()
"""A moving stack is about to leave its space. Frames pushed here run before it does."""

ENTERED: Trigger[[Stack, Space]] = Trigger()
"""A moving stack has entered a space and survived its hazards. Entering a site is a landing."""

# Operations

MAY_OPERATE: Adjustment[bool, [str]] = Adjustment()
OPERATION_FEE: Adjustment[int, [str, Action]] = Adjustment()
"""Paid before the operation. A handler raises a refusal if nobody is left to perform it."""

OPERATED: Trigger[[str, Action]] = Trigger()
INCOME: Adjustment[int, [str]] = Adjustment()
PATENT_PRICE: Adjustment[int | None, [str, str]] = Adjustment()
"""What a seat pays for the card that it researches, with no auction or hand limit. None auctions it."""

CARD_WON: Trigger[[str, str]] = Trigger()
"""A seat, and the card that it won at auction."""

AUCTION_PAYEE: Adjustment[str | None, []] = Adjustment()
"""Who is paid for a patent won at auction. None is the pool."""

PRODUCT_PRICE: Adjustment[int, [str]] = Adjustment()
HAND_CARD_PRICE: Adjustment[int, [str]] = Adjustment()
MARKET: Adjustment[Market | None, [Stack, Piece]] = Adjustment()
PROCEEDS: Adjustment[int, [str]] = Adjustment()
EXPLOITS: Adjustment[bool, [Site]] = Adjustment()
"""Does the factory on this site lower its track?"""

EXPLOITATION_TRACK: Adjustment[tuple[int, ...], []] = Adjustment()
"""A spectral type's value with 0, 1, 2… factories; the last figure is the floor."""

BOOST_POINTS: Question[str, [str]] = Question()
"""Spaces besides LEO that a seat can boost to."""

BOOSTS_TO_LEO: Adjustment[bool, [str]] = Adjustment()
BOOST_COST: Adjustment[int, [str]] = Adjustment()
BOOSTED: Trigger[[str, Sequence[Piece]]] = Trigger()
FACTORIES_IN_REACH: Question[Site, [str, str]] = Question()
"""Factories, on other sites, that a seat's stack in this space can refuel from."""

EXTRA_GRADES: Question[str, []] = Question()
GRADE: Adjustment[str, []] = Adjustment()
"""What a grade of fuel counts as once it is aboard."""

SCOOPS_ON_ARRIVAL: Adjustment[bool, []] = Adjustment()
"""May a craft scoop at any aerobrake, even one that it has just flown to?"""

FUEL: Adjustment[Fuel, [str, Stack, Tap]] = Adjustment()
FUEL_BONUS: Question[Modifier, [str, Tap]] = Question()
"""Tanks added after everything has been multiplied."""

REFUELLED: Trigger[[str, Tap]] = Trigger()
OUT_OF_SEASON: Question[str, []] = Question()
"""Sites that cannot be entered, or prospected at range, this year."""

BUSTED: Adjustment[bool, [str, Site]] = Adjustment()
"""Is this site closed to this seat's prospecting?"""

ISRU_MODIFIERS: Question[Modifier, [Stack, Piece, bool]] = Question()
"""Changes to a card's ISRU rating, when prospecting or not."""

PROSPECTED: Trigger[[str, Site]] = Trigger()
"""A claim made by an operation, rather than jumped or traded."""

INDUSTRIALIZED: Trigger[[str, Site | None]] = Trigger()
BUILT_FROM: Trigger[[Site, Sequence[Piece]]] = Trigger()
"""A factory stands, and these cards are about to be spent on it."""

PRODUCIBLE: Adjustment[bool, [str, Card, Site]] = Adjustment()
BUILDS_FREIGHTER: Adjustment[bool, [Card, str]] = Adjustment()
"""Does producing this card into this stack put a new freighter on the map?"""

DELIVERY_POINTS: Question[str, [str, Site]] = Question()
"""Spaces besides the site where a factory's product may appear."""
