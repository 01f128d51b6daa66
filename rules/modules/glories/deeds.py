"""What each seat has done towards the glories, which outlasts the cards that did it (R71)."""

from typing import ClassVar

from msgspec import Struct

from rules.components import LEO, Board, Site, Space
from rules.engine import Part, Refusal, Table, View, seat_name
from rules.modules.colonization.hooks import LABS
from rules.solar.sites.claims import Claims, science_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack

LIFE, OCEAN, CUDOS = "life", "ocean", "cudos"
_SURVEY_WORDS = {
    LIFE: ("discovery of life", "vain search for life"),
    OCEAN: ("prospected ocean", "failed ocean prospect"),
    CUDOS: ("search for CUDOs", "search for CUDOs"),
}


class Survey(Struct, omit_defaults=True):
    """A site's one exploration for `LIFE`, an `OCEAN` or `CUDOS`."""

    quest: str
    site: str
    seat: str
    found: bool = True


class Record(Struct, omit_defaults=True):
    """Sites where a seat's humans have `landed`, and those from which they have also `returned`.

    `reported` lists the quests whose findings have been brought back, and `deployed` the spaces where
    a machine has been decommissioned at its work.
    """

    landed: list[str] = []
    returned: list[str] = []
    reported: list[str] = []
    deployed: list[str] = []


class Deeds(Part):
    """`findings` gives the quests that each human card has news of. `pioneers` were first on each body."""

    key: ClassVar[str] = "deeds"
    in_positions: ClassVar[bool] = True

    records: dict[str, Record] = {}
    surveys: list[Survey] = []
    findings: dict[str, list[str]] = {}
    pioneers: dict[str, str] = {}

    def check(self, view: View) -> None:
        for survey in self.surveys:
            check_seated(view, survey.seat)
            view[Board].site(survey.site)
            if survey.quest not in _SURVEY_WORDS:
                raise Refusal(f'There is no quest "{survey.quest}". Choose from: {", ".join(_SURVEY_WORDS)}.')
        for seat, record in self.records.items():
            check_seated(view, seat)
            for site in (*record.landed, *record.returned):
                view[Board].site(site)

    def of(self, seat: str) -> Record:
        return self.records.get(seat) or Record()

    def keep(self, seat: str) -> Record:
        """The seat's record, to write in."""
        return self.records.setdefault(seat, Record())

    def explored(self, quest: str) -> list[str]:
        return [survey.site for survey in self.surveys if survey.quest == quest]

    def found(self, quest: str, seat: str | None = None) -> list[str]:
        return [s.site for s in self.surveys if s.quest == quest and s.found and seat in (None, s.seat)]


def describe_survey(survey: Survey) -> str:
    success, failure = _SURVEY_WORDS[survey.quest]
    return success if survey.found else failure


def check_seated(view: View, seat: str) -> None:
    if seat not in view.game.seats:
        raise Refusal(f'"{seat}" has no seat in this game.', "C")


def note(entries: list[str], *new: str) -> None:
    entries += [entry for entry in dict.fromkeys(new) if entry not in entries]


def record_landing(table: Table, stack: Stack, space: Space) -> None:
    if isinstance(space, Site):
        for human in cargo.humans(table, stack):
            note(table[Deeds].keep(human.owner).landed, space.id)
            table[Deeds].pioneers.setdefault(space.body, human.owner)


def debrief(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    """What a human knows is lost with it, unless it has come home."""
    findings = table[Deeds].findings.pop(piece.card, [])
    if voluntary and stack.at == LEO and (findings or piece.visited):
        record = table[Deeds].keep(piece.owner)
        note(record.returned, *piece.visited)
        note(record.reported, *findings)


def watch_humans(table: Table) -> None:
    """A human on its owner's TNO claim looks for CUDOs unasked, and one in a Lab reports its dive."""
    deeds, sites = table[Deeds], table[Board].sites
    tnos = {
        site: c.owner for site, c in table[Claims].held.items() if science_of(table, sites[site]) == "tno"
    }
    for stack, piece in cargo.in_play(table) if tnos or deeds.findings else ():
        if tnos.get(stack.at) == piece.owner and cargo.is_human(table, piece):
            note(deeds.findings.setdefault(piece.card, []), CUDOS)
            if stack.at not in deeds.explored(CUDOS):
                deeds.surveys.append(Survey(CUDOS, stack.at, piece.owner))
                text = f"{seat_name(piece.owner)} searches {sites[stack.at].name} for CUDOs."
                table.announce("explored", piece.owner, text, at=stack.at)
        carries_a_dive = OCEAN in deeds.findings.get(piece.card, ())
        if carries_a_dive and not stack.flying and any(lab.at == stack.at for lab in LABS.ask(table)):
            note(deeds.keep(piece.owner).reported, OCEAN)
