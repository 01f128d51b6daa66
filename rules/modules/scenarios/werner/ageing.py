"""Age discs, cancer and irradiation (V1, R150)."""

from typing import Annotated, ClassVar

from msgspec import Meta

from rules.components import Cards
from rules.engine import Part, Refusal, Table, Verdict, View
from rules.engine.wording import count
from rules.modules.colonist.people import COLONIST
from rules.modules.colonization.sunspots import threshold
from rules.solar.factions import crew_card
from rules.solar.hooks import Ending
from rules.solar.scoring import end_at_once
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Piece, Stack, Stacks

ADULT, TOO_OLD, YEARS_A_DISC = 2, 5, 12


class Family(Part):
    """`ages` gives age discs by card; a human in space who is not listed has two. Werner is the crew card.

    `parents` gives the parent of everyone who was born in space.
    The `dead` are out of the game.
    """

    key: ClassVar[str] = "werner"
    in_positions: ClassVar[bool] = True

    ages: dict[str, Annotated[int, Meta(ge=0, le=99)]] = {}
    parents: dict[str, str] = {}
    dead: list[str] = []

    def age(self, card: str) -> int:
        return self.ages.get(card, ADULT)

    def children_of(self, card: str) -> list[str]:
        return [child for child, parent in self.parents.items() if parent == card]

    def cards_held(self) -> list[str]:
        return self.dead

    def check(self, view: View) -> None:
        people = {piece.card for piece in mortals(view)}
        if werner(view) not in people or self.age(werner(view)) >= TOO_OLD:
            raise Refusal(f"Werner, the crew, must be in space with fewer than {TOO_OLD} age discs.", "V1")
        if strangers := {*self.ages, *self.parents} - people:
            raise Refusal(f'"{min(strangers)}" is not the id of a human in space.', "V1")
        if self.dead:
            raise Refusal("A position cannot take cards out of the game.", "V1")


def werner(view: View) -> str:
    return crew_card(view.game.seats[0])


def is_mortal(view: View, piece: Piece) -> bool:
    """Robots do not age, even when they are emancipated."""
    card = view[Cards][piece.card]
    return card.is_human and card.kind in ("crew", COLONIST)


def mortals(view: View) -> list[Piece]:
    return [piece for _, piece in cargo.in_play(view) if is_mortal(view, piece)]


def name_of(view: View, piece: Piece) -> str:
    return "Werner" if piece.card == werner(view) else cargo.face_of(view, piece).name


def defeat(view: View, reason: str) -> Ending:
    return Ending(reason, "V1", Verdict(detail=f"in year {view.game.year}"))


def grow_older(table: Table, piece: Piece) -> None:
    family, name = table[Family], name_of(table, piece)
    age = family.ages[piece.card] = family.age(piece.card) + 1
    news = f"{name} now has {count(age, 'age disc')}."
    if piece.card == werner(table) or age <= 1:
        table.announce("aged", piece.owner, news, card=piece.card, age=age)
        if piece.card == werner(table) and age >= TOO_OLD:
            end_at_once(table, defeat(table, f"Werner is {age * YEARS_A_DISC}, too old for the stars"))
        return
    roll = table.roll(f"{name}'s cancer risk")
    fate = "dies, and leaves the game" if roll < age else "lives"
    text = f"{news} Cancer strikes below {age}: rolled {roll}, so it {fate}."
    table.announce("aged", piece.owner, text, card=piece.card, age=age, roll=roll)
    if roll < age:
        _bury(table, piece)


def pass_the_years(table: Table) -> None:
    if threshold(table) == "senility":
        for piece in mortals(table):
            grow_older(table, piece)


def bears_radiation(view: View, bears: bool, piece: Piece) -> bool:
    return bears or is_mortal(view, piece)


def leave_play(table: Table, stack: Stack, piece: Piece, voluntary: bool) -> None:
    if piece.card == werner(table):
        end_at_once(table, defeat(table, "Werner has been decommissioned"))
    elif not table.closing:
        # The card may come back as somebody new. Those who end the game, as on a starship, stay on record.
        table[Family].ages.pop(piece.card, None)
        table[Family].parents.pop(piece.card, None)


def _bury(table: Table, piece: Piece) -> None:
    cargo.decommission(table, [piece], voluntary=False)
    if not table[Stacks].holding(piece.card):
        for pile in (table.game.decks[COLONIST], table.game.hands[piece.owner]):
            if piece.card in pile:
                pile.remove(piece.card)
        table[Family].dead.append(piece.card)
