"""The science operations that two glories call for. Each site allows one try at each (W7)."""

from collections.abc import Iterator
from itertools import product
from typing import ClassVar, Self

from rules.components import Board, Site
from rules.engine import Refusal, Table, View, seat_name
from rules.modules.glories import hooks
from rules.modules.glories.deeds import LIFE, OCEAN, Deeds, Survey, note
from rules.solar.achievements import open_to
from rules.solar.factions import present_at
from rules.solar.hooks import Use
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims, own_claim
from rules.solar.sites.isru import use_tool
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

QUEST_GLORIES = {LIFE: "search-for-alien-life", OCEAN: "submersible-prospectors"}
QUEST_TRAITS = {LIFE: "astrobiology", OCEAN: "ocean"}
_HIGHEST_ROLL_FOR_LIFE = 2


def traits_for(view: View, seat: str, site: Site) -> tuple[str, ...]:
    return hooks.TRAITS.of(view, site.traits, seat, site)


def unexplored(view: View, seat: str, quest: str) -> list[Site]:
    """Where the seat could still try this quest, `LIFE` or `OCEAN`."""
    tried = view[Deeds].explored(quest)
    sites = view[Board].sites.values()
    return [s for s in sites if s.id not in tried and QUEST_TRAITS[quest] in traits_for(view, seat, s)]


def _check_site(view: View, seat: str, site: Site, quest: str, kind: str) -> None:
    if QUEST_TRAITS[quest] not in traits_for(view, seat, site):
        raise Refusal(f"{site.name} is not {kind} site.", "W7")
    if site.id in view[Deeds].explored(quest):
        raise Refusal(f"{site.name} has had its one try.", "W7")
    if seat not in present_at(view, site.id):
        raise Refusal(f"That takes one of your humans on {site.name}.", "W7")
    is_open = any(glory.card == QUEST_GLORIES[quest] for glory in open_to(view, seat, "glory"))
    if not hooks.WORTH_EXPLORING.of(view, is_open, seat, quest):
        raise Refusal("The glory for that is no longer open to you.", "I1")


class SearchForLife(Operation, tag="search-for-life", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("science",)

    site: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        sites = view[Board].sites
        spaces = dict.fromkeys([*(stack.at for stack in view[Stacks].all), *view[Claims].colonies(seat)])
        return (
            cls(at) for at in spaces if at in sites and "astrobiology" in traits_for(view, seat, sites[at])
        )

    def check_operation(self, view: View, seat: str) -> None:
        _check_site(view, seat, view[Board].site(self.site), LIFE, "an astrobiology")

    def describe(self, view: View, seat: str) -> str:
        return f"Search {view[Board].label(self.site)} for life ({_HIGHEST_ROLL_FOR_LIFE / 6:.0%})"

    def operate(self, table: Table, seat: str) -> None:
        name = table[Board].label(self.site)
        roll = table.roll(f"life on {name}")
        found = roll <= _HIGHEST_ROLL_FOR_LIFE
        table[Deeds].surveys.append(Survey(LIFE, self.site, seat, found))
        verdict = "there is life!" if found else "it is barren."
        text = f"{seat_name(seat)} searches {name} for life, needing 1 or 2: rolled {roll}, {verdict}"
        table.announce("explored", seat, text, at=self.site, roll=roll)


class SoundOcean(Operation, tag="sound-ocean", frozen=True):
    """Subsurface prospecting, by a buggy on the seat's own claim."""

    specialties: ClassVar[tuple[str, ...]] = ("science",)

    buggy: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        claimed = view[Claims].of(seat)
        for stack, piece in cargo.in_play(view, seat):
            if stack.at in claimed and "buggy" in cargo.face_of(view, piece).platforms:
                yield cls(piece.card)

    def check_operation(self, view: View, seat: str) -> None:
        stack, piece = cargo.locate_own(view, seat, self.buggy)
        if "buggy" not in (face := cargo.face_of(view, piece)).platforms:
            raise Refusal(f"{face.name} is not a buggy.", "W7")
        site = view[Board].site(stack.at)
        _check_site(view, seat, site, OCEAN, "a subsurface ocean")
        own_claim(view, seat, site, "W7")
        cargo.check_operational(view, stack, piece, Use("operate"))

    def tools(self) -> tuple[str, ...]:
        return (self.buggy,)

    def describe(self, view: View, seat: str) -> str:
        stack, piece = cargo.locate(view, self.buggy)
        site = view[Board].sites[stack.at]
        throws = list(product(range(1, 7), repeat=hooks.OCEAN_DICE.of(view, 2, seat, site)))
        odds = sum(sum(throw) <= site.size for throw in throws) / len(throws)
        return f"Prospect the ocean of {site.name} with {cargo.face_of(view, piece).name} ({odds:.0%})"

    def operate(self, table: Table, seat: str) -> None:
        site, deeds = table[Board].sites[cargo.locate(table, self.buggy)[0].at], table[Deeds]
        dice = [
            table.roll(f"the ocean of {site.name}") for _ in range(hooks.OCEAN_DICE.of(table, 2, seat, site))
        ]
        found = sum(dice) <= site.size
        deeds.surveys.append(Survey(OCEAN, site.id, seat, found))
        verdict = "success" if found else "failure"
        text = f"{seat_name(seat)} prospects the ocean of {site.name}, needing {site.size} or less"
        table.announce(
            "explored", seat, f"{text}: rolled {' + '.join(map(str, dice))}, {verdict}.", at=site.id
        )
        for stack, piece in cargo.in_play(table, seat) if found else ():
            if stack.at == site.id and cargo.is_human(table, piece):
                note(deeds.findings.setdefault(piece.card, []), OCEAN)
        use_tool(table, self.buggy)
