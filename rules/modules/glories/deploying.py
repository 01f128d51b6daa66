"""Leaving a machine to its work, for Golden Apples of the Sun and Saving the Earth (V2, W7)."""

from collections.abc import Iterator, Sequence
from typing import Self

from rules.components import Board, Face, Site
from rules.engine import Action, Refusal, Table, View, seat_name
from rules.modules.glories import hooks
from rules.modules.glories.deeds import Deeds, note
from rules.modules.glories.hooks import Post
from rules.solar.achievements import open_to
from rules.solar.hooks import Use
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece
from rules.solar.stacks.scrap import Decommission, check_may_scrap

_POSTS = {
    "golden-apples-of-the-sun": (Post("kreutz-sungrazer", "refinery", Use("operate")),),
    "saving-the-earth": tuple(Post(at, "refinery", Use("build")) for at in ("hermes-a", "hermes-b")),
}


def posts(view: View, seat: str) -> list[Post]:
    """Where the seat could still advance a glory."""
    open_glories = open_to(view, seat, "glory")
    done = view[Deeds].of(seat).deployed
    return [post for glory in open_glories for post in posts_of(view, glory) if post.at not in done]


def posts_of(view: View, glory: Face) -> list[Post]:
    return hooks.POSTS.of(view, list(_POSTS.get(glory.card, ())), glory)


class Deploy(Action, tag="deploy", frozen=True):
    card: str

    @classmethod
    def candidates(cls, view: View, seat: str) -> Iterator[Self]:
        wanted = posts(view, seat)
        for stack, piece in cargo.in_play(view, seat):
            if any(post.at == stack.at and post.suits(cargo.face_of(view, piece)) for post in wanted):
                yield cls(piece.card)

    def check(self, view: View, seat: str) -> None:
        stack, piece = cargo.locate_own(view, seat, self.card)
        cargo.check_operational(view, stack, piece, self._post(view, seat).use)
        for spent in self.spent(view, seat):
            check_may_scrap(view, seat, cargo.locate_own(view, seat, spent.card)[1], stack.at)

    def spent(self, view: View, seat: str) -> list[Piece]:
        (stack, piece), post = cargo.locate(view, self.card), self._post(view, seat)
        return cargo.with_supports(view, stack, piece, post.use) if post.with_supports else [piece]

    def describe(self, view: View, seat: str) -> str:
        place = view[Board].label(self._post(view, seat).at)
        return f"For glory, decommission {cargo.names_of(view, self.spent(view, seat))} at {place}"

    def perform(self, table: Table, seat: str) -> None:
        at, spent = self._post(table, seat).at, self.spent(table, seat)
        note(table[Deeds].keep(seat).deployed, at)
        text = f"{seat_name(seat)} sets {cargo.names_of(table, spent)} to work at {table[Board].label(at)}."
        table.announce("deployed", seat, text, at=at, cards=[piece.card for piece in spent])
        cargo.decommission(table, spent, voluntary=True)

    def _post(self, view: View, seat: str) -> Post:
        stack, piece = cargo.locate(view, self.card)
        face = cargo.face_of(view, piece)
        for post in posts(view, seat):
            if post.at == stack.at and post.suits(face):
                return post
        raise Refusal(f"No open glory wants {face.name} at {view[Board].label(stack.at)}.", "I1")


def count_factory_parts(table: Table, site: Site, spent: Sequence[Piece]) -> None:
    """Industrializing decommissions a refinery and its supports, radiators excepted, so it counts too."""
    seat = spent[0].owner
    if Post(site.id, "refinery", Use("build")) in posts(table, seat):
        note(table[Deeds].keep(seat).deployed, site.id)


def warn_of_waste(view: View, seat: str, action: Action) -> Iterator[str]:
    if isinstance(action, Decommission):
        for deploy in Deploy.candidates(view, seat):
            if deploy.card in action.cards:
                name = cargo.card_name(view, deploy.card)
                yield f'This earns no glory. To count {name}, choose "For glory, decommission" instead.'
