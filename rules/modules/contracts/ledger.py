"""Who has promised what, and who has delivered."""

from typing import ClassVar, TypeVar

from msgspec import Struct

from rules.components import ZONES, Board, Cards, Face
from rules.components.contracts import Contract
from rules.components.effects import Effect
from rules.engine import Part, Refusal, View, seat_name
from rules.solar.stacks.model import Stack, Stacks

E = TypeVar("E", bound=Effect)

CONTRACT = "contract"


class Stage(Struct, omit_defaults=True):
    """A step that has been done: where, and with which of the cards that it asked for."""

    at: str
    cards: list[str] = []


class Job(Struct, omit_defaults=True):
    """An unfulfilled contract and its timepiece. It is on time up to the end of the year `due`.

    `reached` holds the steps done, and `passed` the spaces that count towards the next one this turn.
    """

    card: str
    side: str
    due: int
    boosted: bool = False
    late: bool = False
    paid: int = 0
    reached: list[Stage] = []
    passed: list[str] = []


class Enterprise(Struct, omit_defaults=True):
    card: str
    side: str
    partners: list[str] = []


class Ledger(Part):
    """The default chit costs its `defaulter` so many VP. `trodden` zones saw humans land before this turn.

    `votes` last until the next election, and those `bailed_out` are spared the next Budget Cuts.
    `oceans` are the ocean sites that have had a colony.
    """

    key: ClassVar[str] = "contracts"
    in_positions: ClassVar[bool] = True

    jobs: dict[str, Job] = {}
    enterprises: dict[str, list[Enterprise]] = {}
    defaulter: str | None = None
    default_vp: int = 0
    trodden: list[str] = []
    votes: dict[str, int] = {}
    bailed_out: list[str] = []
    oceans: list[str] = []

    def check(self, view: View) -> None:
        owned = [enterprise for some in self.enterprises.values() for enterprise in some]
        named = {
            *self.jobs,
            *self.enterprises,
            *(seat for enterprise in owned for seat in enterprise.partners),
        }
        if not named <= set(view.game.seats) or not set(self.trodden) <= ZONES.keys():
            raise Refusal("The contracts name a seat or a zone that is not in this game.")
        for enterprise in owned:
            check_is_contract(view, enterprise.card, enterprise.side)
        for job in self.jobs.values():
            check_is_contract(view, job.card, job.side)
            face = face_of(view, job)
            places = {*job.passed, *(stage.at for stage in job.reached)}
            if len(job.reached) > len(terms_of(face).steps) or not places <= view[Board].spaces.keys():
                raise Refusal(f"{face.name} cannot have done those steps.", "4B4")
            if debt(view, job) <= 0:
                raise Refusal(f"{face.name} would already be paid off.", "4B5")
        in_play = {(seat, card) for seat, hand in view.game.hands.items() for card in hand}
        in_play.update((stack.owner, piece.card) for stack in view[Stacks].all for piece in stack.cards)
        contracts = {(seat, card) for seat, card in in_play if view[Cards][card].kind == CONTRACT}
        if contracts != {(seat, job.card) for seat, job in self.jobs.items()}:
            raise Refusal("Each unfulfilled contract must be in the hand or stacks of the seat that owes it.")


class Business(Part):
    """What the active seat has done about contracts this turn.

    It is `fundraising` from its income until its next operation. `deck` is one that it has reviewed,
    `used` names what is allowed only once a turn, and `railway` is a craft whose launch is paid for.
    `landings` are the zones where its humans have landed, and `trawling` the last aerobrake of each craft.
    """

    key: ClassVar[str] = "contract-business"

    fundraising: bool = False
    deck: str | None = None
    finders_fee: bool = False
    used: list[str] = []
    rolled: bool = False
    landings: list[str] = []
    railway: tuple[str, str] | None = None
    trawling: dict[str, str] = {}


def check_is_contract(view: View, card: str, side: str | None = None) -> None:
    if view[Cards][card].kind != CONTRACT or side not in (None, *view[Cards][card].faces):
        raise Refusal(f'"{card}" is not a contract{f" with a {side} side" if side else ""}.', "4B2")


def face_of(view: View, held: Job | Enterprise) -> Face:
    return view[Cards][held.card].faces[held.side]


def terms_of(face: Face) -> Contract:
    assert face.contract
    return face.contract


def need_job(view: View, seat: str, rule: str) -> Job:
    if job := view[Ledger].jobs.get(seat):
        return job
    raise Refusal(f"{seat_name(seat)} has no unfulfilled contract.", rule)


def carrier(view: View, job: Job) -> Stack | None:
    return view[Stacks].holding(job.card)


def holder_of(view: View, card: str) -> str | None:
    return next((seat for seat, job in view[Ledger].jobs.items() if job.card == card), None)


def debt(view: View, job: Job) -> int:
    """What is still to be repaid: the advance, or twice that if the contract was never boosted (4B5e)."""
    return terms_of(face_of(view, job)).advance * (1 if job.boosted else 2) - job.paid


def enterprises(view: View, seat: str) -> list[Enterprise]:
    return view[Ledger].enterprises.get(seat, [])


def abilities(view: View, seat: str, kind: type[E]) -> list[E]:
    """Those of the seat's own enterprises. Partners share only the icons."""
    return [effect for owned in enterprises(view, seat) for effect in face_of(view, owned).having(kind)]


def portfolio(view: View, seat: str) -> list[str]:
    """The cybernetics icons on a seat's enterprises and on those that it partners, with repeats (4B8d)."""
    return [
        icon
        for owner, owned in view[Ledger].enterprises.items()
        for enterprise in owned
        if seat == owner or seat in enterprise.partners
        for icon in terms_of(face_of(view, enterprise)).cybernetics
    ]


def check_unused(view: View, what: str, rule: str) -> None:
    if what in view[Business].used:
        raise Refusal(f"You have already had this turn's {what}.", rule)
