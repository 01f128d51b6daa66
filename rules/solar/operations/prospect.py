"""Prospecting, on the spot, along a buggy road or by raygun (H6, R48-R50), and mine revival."""

from collections.abc import Iterator
from typing import ClassVar, Literal, Self, get_args

from rules.components import Board, Site
from rules.components.effects import MineRevival, Reroll
from rules.engine import (
    Consent,
    Refusal,
    Table,
    View,
    seat_name,
)
from rules.engine.wording import listed
from rules.solar import hooks
from rules.solar.flight.launch import push_consents
from rules.solar.hooks import Use
from rules.solar.operations.operation import Operation
from rules.solar.sites.claims import Claims
from rules.solar.sites.isru import check_wet_enough, hydration, isru_rating, use_tool
from rules.solar.sites.prospecting import Prospecting, roll_modifiers
from rules.solar.sites.prospecting import success_chance as success_chance
from rules.solar.sites.staking import Staking
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks

Platform = Literal["raygun", "buggy", "missile"]


def sites_in_range(board: Board, at: str, platform: str) -> list[Site]:
    """Whatever their hydration, and whether or not they are still open."""
    here = [board.sites[at]] if at in board.sites else []
    if platform == "raygun":
        near = [board.sites[space] for space in board.adjacent(at) if space in board.sites]
        return here + [site for site in near if "atmospheric" not in site.traits]
    if platform == "buggy" and here:
        return here + [board.sites[site] for site in here[0].roads]
    return here


def _in_reach(view: View, seat: str, at: str, platform: str) -> list[Site]:
    shut, spaces = hooks.OUT_OF_SEASON.ask(view), cargo.same_space(view, seat, at)
    near = [site for space in spaces for site in sites_in_range(view[Board], space, platform)]
    return [site for site in dict.fromkeys(near) if site.id == at or site.id not in shut]


def _is_busted(view: View, seat: str, site: Site) -> bool:
    return hooks.BUSTED.of(view, site.id in view[Claims].busted, seat, site)


class Prospect(Operation, tag="prospect", frozen=True):
    """Sites are named first, then rolled for in order. A buggy naming only its own site gets two tries."""

    specialties: ClassVar[tuple[str, ...]] = ("science",)

    card: str
    platform: Platform
    sites: tuple[str, ...]
    push: str | None = None

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        """Everything that each platform can reach, and each such site alone."""
        for stack in view[Stacks].all:
            for piece in stack.cards:
                for platform in get_args(Platform) if piece.owner == seat else ():
                    if platform not in cargo.face_of(view, piece).platforms:
                        continue
                    sites = tuple(
                        site.id
                        for site in _in_reach(view, seat, stack.at, platform)
                        if site.id not in view[Claims].held
                        and not _is_busted(view, seat, site)
                        and isru_rating(view, stack, piece, prospecting=True).value <= hydration(view, site)
                    )
                    if len(sites) > 1:
                        yield cls(piece.card, platform, sites)
                    yield from (cls(piece.card, platform, (site,)) for site in sites)

    def check_operation(self, view: View, seat: str) -> None:
        board, claims = view[Board], view[Claims]
        stack, piece = cargo.locate_own(view, seat, self.card)
        face, rating = (
            cargo.face_of(view, piece),
            isru_rating(view, stack, piece, self.push, prospecting=True),
        )
        if self.platform not in face.platforms:
            raise Refusal(f"{face.name} has no {self.platform}, only {listed(face.platforms)}.", "H6")
        cargo.check_operational(view, stack, piece, Use("operate"))
        if not self.sites or len(set(self.sites)) < len(self.sites):
            raise Refusal("Name each site to prospect once.", "H6")
        in_range = _in_reach(view, seat, stack.at, self.platform)
        for site in map(board.site, self.sites):
            if site not in in_range:
                raise self._out_of_range(board, stack.at, site)
            if _is_busted(view, seat, site):
                raise Refusal(f"{site.name} is busted: nobody may prospect it again.", "H6")
            if site.id in claims.held:
                raise Refusal(
                    f"{site.name} is already claimed by {seat_name(claims.held[site.id].owner)}.", "H6"
                )
            check_wet_enough(view, site, rating, "H6")

    def chances(self, view: View) -> dict[str, float]:
        """The chance of claiming each site. A re-roll shared between several sites is left out."""
        stack, piece = cargo.locate(view, self.card)
        alone = len(self.sites) == 1
        reroll = self._buggy_rerolls(stack.at) or (alone and bool(cargo.face_of(view, piece).having(Reroll)))
        chances = {}
        for site in map(view[Board].site, self.sites):
            modifier = sum(term.amount for term in roll_modifiers(view, stack.at, self.platform, site))
            chances[site.id] = success_chance(site.size, modifier, reroll=reroll)
        return chances

    def tools(self) -> tuple[str, ...]:
        return (self.card,)

    def consents(self, view: View, seat: str) -> list[Consent]:
        return push_consents(self.push)

    def describe(self, view: View, seat: str) -> str:
        chances = self.chances(view)
        first = self.sites[0]
        targets = (
            f"{len(chances)} sites"
            if len(chances) > 1
            else f"{view[Board].label(first)} ({chances[first]:.0%})"
        )
        name = cargo.face_of(view, cargo.locate(view, self.card)[1]).name
        return f"Prospect {targets} with {name}, {self.platform}"

    def operate(self, table: Table, seat: str) -> None:
        stack, piece = cargo.locate(table, self.card)
        face = cargo.face_of(table, piece)
        rating = isru_rating(table, stack, piece, self.push, prospecting=True)
        text = f"{seat_name(seat)} prospects by {self.platform}, with {rating}."
        table.announce("prospecting", seat, text, at=stack.at)
        rerolls = self._buggy_rerolls(stack.at) + len(face.having(Reroll))
        table.push(
            Prospecting(
                seat=seat, at=stack.at, platform=self.platform, sites=list(self.sites), rerolls=rerolls
            )
        )
        use_tool(table, self.card)

    def _buggy_rerolls(self, at: str) -> bool:
        return self.platform == "buggy" and self.sites == (at,)

    def _out_of_range(self, board: Board, at: str, site: Site) -> Refusal:
        if site in sites_in_range(board, at, self.platform):
            return Refusal(f"{site.name} is in range only in the {site.synodic} sector.", "Synodic Comet")
        if self.platform == "raygun" and site.id in board.adjacent(at):
            return Refusal(f"A raygun cannot fire into the atmosphere of {site.name}.", "Raygun Prospecting")
        reach = {
            "raygun": "its own site and adjacent ones",
            "buggy": "its own site and those along the road",
            "missile": "only the site that it stands on",
        }[self.platform]
        return Refusal(
            f"A {self.platform} reaches {reach}. From {board.label(at)}, {site.name} is out of range.", "H6"
        )


class ReviveMine(Operation, tag="revive-mine", frozen=True):
    specialties: ClassVar[tuple[str, ...]] = ("science",)

    site: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        return map(
            cls, {stack.at: None for stack in view[Stacks].of(seat) if stack.at in view[Claims].busted}
        )

    def check_operation(self, view: View, seat: str) -> None:
        site = view[Board].site(self.site)
        faces = cargo.working(view, view[Stacks].at(site.id, seat))
        sizes = [effect.size for face in faces for effect in face.having(MineRevival)]
        if not sizes:
            raise Refusal(f"You have no card on {site.name} that can revive a mine.", "H6")
        if site.id not in view[Claims].busted:
            raise Refusal(f"{site.name} is not busted.", "H6")
        if site.size < min(sizes):
            raise Refusal(
                f"Mine revival needs size {min(sizes)} or more, and {site.name} is size {site.size}.", "H6"
            )

    def describe(self, view: View, seat: str) -> str:
        return f"Revive the busted mine on {view[Board].label(self.site)}"

    def operate(self, table: Table, seat: str) -> None:
        text = f"{seat_name(seat)} revives the mine on {table[Board].label(self.site)}."
        table.announce("mine-revived", seat, text, at=self.site)
        table.push(Staking(seat=seat, site=self.site))
