"""The position document: TOML that lists only what differs from set-up."""

from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from rules.engine import Refusal
from rules.interstellar.fitting.manifest import Manifest
from rules.positions.voyage_document import ShipPosition, SkyPosition

MAX_POSITION_BYTES = 100_000

FFT = " fft"
"""Ends the name of a fuel tank carried as cargo, such as "water FFT"."""

HEAVY = " (heavy)"
"""Ends the name of a radiator on its heavy end."""

Year = Annotated[int, Meta(ge=1, le=9999)]


class _Section(Struct, forbid_unknown_fields=True, omit_defaults=True):
    pass


class StackPosition(_Section):
    """A card's name chooses its side, and "crew" is the seat's own. See also `FFT` and `HEAVY`."""

    at: str
    cards: list[str]


class RocketPosition(StackPosition):
    """Fuel is given as whole `tanks`, or as the `wet_mass` on the strip, such as "4 2/3"."""

    tanks: Annotated[int, Meta(ge=0, le=31)] = 0
    wet_mass: int | str | None = None
    grade: Literal["water", "dirt", "isotope"] = "water"


class BernalPosition(RocketPosition):
    """`cards` are those besides the Bernal card. A crew that is listed nowhere is aboard too."""

    at: str = "home"
    cards: list[str] = []
    promoted: bool = False


class JobPosition(_Section):
    """For the contract in a seat's hand or stacks. `steps` lists where each step so far was done."""

    due: Year | None = None
    late: bool = False
    boosted: bool = False
    paid: Annotated[int, Meta(ge=0, le=999)] = 0
    steps: list[str] = []


class SeatPosition(_Section):
    """A factory implies its claim, and a colony its factory. `visited` lists the crew's landings.

    `cubes` lists the spaces of mobile factories that are not on the seat's claims.
    """

    side: str = "legacy"
    wts: Annotated[int, Meta(ge=0, le=9999)] | None = None
    hand: list[str] = []
    leo: list[str] = []
    rocket: RocketPosition | None = None
    freighter: StackPosition | None = None
    outposts: list[StackPosition] = []
    claims: list[str] = []
    factories: list[str] = []
    colonies: list[str] = []
    achievements: list[str] = []
    visited: list[str] = []
    powersat: bool = False
    ship: ShipPosition | None = None
    manifest: Manifest | None = None
    conceded: bool = False
    bernal: BernalPosition | None = None
    ersatz: list[str] | None = None
    cubes: list[str] = []
    isotope: Literal["C", "S", "M", "V", "D", "H"] | None = None
    independent: list[str] = []
    council: Annotated[int, Meta(ge=0, le=9)] = 0
    mercenaries: Literal["hired", "lost"] | None = None
    contract: JobPosition | None = None
    enterprises: list[str] = []
    defaulted: Literal["blue", "gold"] | None = None


class Position(_Section):
    """`seats` are in playing order from the first player. `decks` lists the cards on top of each.

    `state` sets modules' own saved state, by its key.
    """

    seats: dict[str, SeatPosition]
    preset: str = "basic"
    options: list[str] = []
    year: Year = 1
    turn: Annotated[str, Meta(min_length=1)] | None = None
    last_year: Year | None = None
    year_limit: Year | None = None
    decks: dict[str, list[str]] = {}
    contracts: list[str] = []
    busted: list[str] = []
    sky: SkyPosition | None = None
    surveyed: dict[str, bool] = {}
    politics: str | None = None
    voted: bool = False
    emancipator: str | None = None
    state: dict[str, dict[str, Any]] = {}


def read_position(text: str) -> Position:
    if len(text) > MAX_POSITION_BYTES:
        raise Refusal(f"A position can be at most {MAX_POSITION_BYTES:,} characters long.")
    if not text.strip():
        raise Refusal("That position is empty. It needs seats, such as `[seats.red]`.")
    try:
        return msgspec.toml.decode(text, type=Position)
    except (msgspec.MsgspecError, ValueError) as error:
        raise Refusal(f"That position cannot be read: {error}.") from error
    except RecursionError as error:
        raise Refusal("That position cannot be read: it is nested too deeply.") from error
