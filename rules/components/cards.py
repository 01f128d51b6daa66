"""Every card, with its sides (B1, B2, I), and the tokens that travel in stacks as if they were cards."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from rules.components.board import SPECTRAL_TYPES
from rules.components.faces import Face, read_face
from rules.components.rows import rows
from rules.engine import Component, Refusal
from rules.names import Names

SHEETS = {
    "thruster": "cards/thrusters.csv",
    "robonaut": "cards/robonauts.csv",
    "refinery": "cards/refineries.csv",
    "crew": "cards/crew.csv",
    "glory": "cards/glories.csv",
    "venture": "cards/ventures.csv",
    "generator": "cards/generators.csv",
    "reactor": "cards/reactors.csv",
    "radiator": "cards/radiators.csv",
    "freighter": "cards/freighters.csv",
    "gw-thruster": "cards/gw-thrusters.csv",
    "colonist": "cards/colonists.csv",
    "spaceborn": "cards/spaceborn.csv",
    "bernal": "cards/bernals.csv",
    "contract": "cards/contracts.csv",
}
_KINDS = {"spaceborn": "colonist"}
"""For the sheets that make a second deck of some kind."""


@dataclass(frozen=True, slots=True)
class Card:
    """`kind` is a sort of patent, or is crew, bernal, glory or venture. The side dealt face up is first.

    `deck` is its kind too, unless it is a colonist that waits in another queue (4A5f).
    """

    id: str
    kind: str
    letter: str
    faces: dict[str, Face]
    deck: str

    @property
    def front(self) -> Face:
        return next(iter(self.faces.values()))

    @property
    def is_human(self) -> bool:
        """As printed. Robots are the colonists that start black."""
        return self.kind in ("crew", "bernal") or (self.kind == "colonist" and "white" in self.faces)


class Cards(Component):
    """A token in play has an id such as `fft#7`, which gives the one card that describes them all."""

    key = "cards/"

    def __init__(self, files: Mapping[str, str]) -> None:
        self.all: dict[str, Card] = {}
        self.tokens: dict[str, Card] = {}
        sheets = [(self.all, kind, sheet) for kind, sheet in SHEETS.items()]
        for cards, kind, sheet in [*sheets, (self.tokens, "", "cards/tokens.csv")]:
            for row in rows(files, sheet):
                face, letter = (
                    read_face(_KINDS.get(kind, kind) or row.text("kind"), row),
                    row.one_of("letter", (*SPECTRAL_TYPES, "")),
                )
                deck = row.one_of("queue", (*_KINDS, "")) or kind or face.kind
                card = cards.setdefault(face.card, Card(face.card, face.kind, letter, {}, deck))
                if letter != card.letter:
                    raise row.error("letter", f"the card's other side has {card.letter}; both need the same")
                card.faces[face.side] = face

    def __getitem__(self, card_id: str) -> Card:
        card = self.all.get(card_id) or self.tokens.get(card_id.partition("#")[0])
        if card is None:
            raise Refusal(f'There is no card "{card_id}".', "B1")
        return card

    def of_kind(self, kind: str) -> list[Card]:
        """Those dealt under this name, so that a second deck's cards stay out of games without it."""
        return [card for card in self.all.values() if card.deck == kind]

    @cached_property
    def names(self) -> Names[str]:
        """Card ids, by the name of either side."""
        return Names("card", {card.id: spellings(card) for card in self.all.values()})

    @cached_property
    def face_names(self) -> Names[tuple[str, str]]:
        """Card ids and sides, by the name of that side. Namesakes are told apart by their kinds."""
        faces = [face for card in self.all.values() for face in card.faces.values()]
        kinds = Counter(name for name, _ in {(face.name, face.kind) for face in faces})

        def called(face: Face) -> tuple[str, ...]:
            return (*[f"{face.name} ({face.kind})"] * (kinds[face.name] > 1), face.name, *face.aliases)

        return Names("card", {(face.card, face.side): called(face) for face in faces})


def spellings(card: Card) -> list[str]:
    return [*(name for face in card.faces.values() for name in (face.name, *face.aliases)), card.id]


def is_token(card_id: str) -> bool:
    return "#" in card_id
