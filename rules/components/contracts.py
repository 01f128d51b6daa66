"""What a contract card offers and asks (4A3), and the words in which the sheet gives its destination.

Steps are separated by `;`. Each is a verb and its terms: `site unexplored size>=2; return`.
"""

import re
from typing import NamedTuple

from rules.components.board import SPECTRAL_TYPES, ZONES, Board
from rules.components.rows import Row

IDEOLOGY_DECKS = ("individuality-freedom", "honor-unity", "equality-authority")
EXODUS_DECK = "exodus"
CYBERNETICS = ("isotope", "battery", "life-support", "jars", "warden", "shield")

VERBS = {
    "site": ("Land on", "a site"),
    "space": ("Halt at", "a space"),
    "enter": ("Pass through", "a space"),
    "colony": ("Visit", "anyone's colony"),
    "bernal": ("Visit", "your anchored Bernal"),
    "isobank": ("Visit", "the isobank"),
    "liftoff": ("Lift off from", "that site"),
    "return": ("Return to", "your bank"),
}
QUALITIES = {
    "unexplored": "unexplored",
    "busted": "busted",
    "synodic": "a synodic comet",
    "ocean": "an ocean site",
    "atmospheric": "atmospheric",
    "astrobiology": "an astrobiology site",
    "signposted": "on a signposted route",
    "elevator": "an elevator site",
    "beside-hazard": "one space from a hazard",
    "untrodden": "in a zone where no human has landed",
    "frontier": "as far out as any human has landed",
    "far-or-large": "beyond the Mars zone or of size 9+",
    "factory": "industrialized",
    "own-factory": "your factory",
    "iso-standard": "of your isotope's type",
    "road-to-colony": "on a buggy road to another colony",
    "away": "away from your home orbit",
    "different": "a different one",
    "flyby": "a flyby",
    "belt": "a radiation belt",
    "crash": "a crash hazard",
    "aerobrake": "an aerobrake",
    "after-a-roll": "reached after rolling for a hazard this turn",
}
COMPANY = {
    "human": "a human crew or colonist",
    "colonist": "a colonist of yours",
    "augmented": "an augmented colonist of yours",
    "target": "another augmented colonist",
    "spaceborn": "a spaceborn or promoted colonist",
    "robonaut": "a working robonaut",
    "buggy": "a working buggy robonaut",
    "refinery": "a working refinery",
    "gw-thruster": "a working GW thruster",
    "freighter": "your freighter carrying it",
    "promoted-bernal": "your promoted Bernal",
}
_TERM = re.compile(r"([a-z-]+)(?:(>=|!=|>|=)([\w/-]{1,200}))?")
_NUMBERS = tuple(map(str, range(21)))
_FIGURES: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    # Each figure's comparisons, and its values if they can be listed without the board.
    "at": (("=",), ()),
    "body": (("=",), ()),
    "size": (("=", ">="), _NUMBERS),
    "hydration": (("=",), _NUMBERS),
    "spectral": (("=",), SPECTRAL_TYPES),
    "zone": (("=", "!=", ">", ">="), tuple(ZONES)),
    "sector": (("=",), ("red", "yellow", "blue")),
    "count": (("=",), _NUMBERS[1:]),
    "with": (("=",), tuple(COMPANY)),
}


class Term(NamedTuple):
    """One of the `QUALITIES`, or a figure that must bear a `relation` to one of the `values`."""

    name: str
    relation: str = ""
    values: tuple[str, ...] = ()

    def __str__(self) -> str:
        if not self.relation:
            return QUALITIES[self.name]
        either = " or ".join(self.values)
        if self.name == "zone":
            where = {"=": "in", "!=": "outside", ">": "beyond", ">=": "in or beyond"}[self.relation]
            return f"{where} the {' or '.join(ZONES[zone].name for zone in self.values)} zone"
        words = {"body": f"on {either}", "spectral": f"type {either}", "sector": f"in the {either} sector"}
        return words.get(self.name, f"{self.name} {either}{'+' * (self.relation == '>=')}")


class Step(NamedTuple):
    """To be done `at` one of some spaces, if any are named. A `number` are entered in one turn."""

    verb: str
    at: tuple[str, ...] = ()
    terms: tuple[Term, ...] = ()
    company: tuple[str, ...] = ()
    number: int = 1
    same_turn: bool = False

    def words(self, board: Board) -> str:
        verb, place = VERBS[self.verb]
        if self.at:
            place = " or ".join(board.label(space) if space in board.spaces else space for space in self.at)
        elif self.number > 1:
            place = f"{self.number} spaces in one turn"
        terms = f" ({'each ' * (self.number > 1)}{', '.join(map(str, self.terms))})" if self.terms else ""
        company = " and ".join(COMPANY[need] for need in self.company)
        return (
            f"{verb} {place}{terms}{' that same turn' * self.same_turn}{', with ' * bool(company)}{company}"
        )


class Contract(NamedTuple):
    """`icon` is tophat, felony or empty. It is dealt only in a game with all that it `requires`."""

    deck: str
    category: str
    manned: bool
    icon: str
    advance: int
    late_fee: int
    vp: int
    cybernetics: tuple[str, ...]
    steps: tuple[Step, ...]
    requires: tuple[str, ...]

    @property
    def is_military(self) -> bool:
        return self.category == "military"

    def words(self, board: Board) -> str:
        first, *later = (step.words(board) for step in self.steps)
        return "; then ".join([first, *(words[0].lower() + words[1:] for words in later)])


def read_contract(row: Row) -> Contract:
    steps = tuple(_step(row, phrase) for phrase in row.items("destination", ";"))
    if not steps or steps[0].verb in ("liftoff", "return") or steps[0].same_turn:
        raise row.error("destination", "it should begin with somewhere to go")
    if unknown := set(row.items("cybernetics")) - set(CYBERNETICS):
        raise row.error("cybernetics", f'"{min(unknown)}" should be one of: {", ".join(CYBERNETICS)}')
    return Contract(
        deck=row.one_of("deck", (*IDEOLOGY_DECKS, EXODUS_DECK)),
        category=row.text("category"),
        manned=row.flag("manned"),
        icon=row.one_of("icon", ("tophat", "felony", "")),
        advance=row.whole("advance", 1, 99),
        late_fee=row.whole("late_fee", 1, 99),
        vp=row.whole("vp", 0, 20),
        cybernetics=row.items("cybernetics"),
        steps=steps,
        requires=row.items("requires"),
    )


def _step(row: Row, phrase: str) -> Step:
    verb, *words = phrase.split()
    if verb not in VERBS:
        raise row.error("destination", f'"{verb}" should be one of: {", ".join(VERBS)}')
    terms = [_term(row, word) for word in words if word != "same-turn"]

    def values(name: str) -> tuple[str, ...]:
        return tuple(value for term in terms if term.name == name for value in term.values)

    return Step(
        verb,
        at=values("at"),
        terms=tuple(term for term in terms if term.name not in ("at", "with", "count")),
        company=values("with"),
        number=max(map(int, values("count")), default=1),
        same_turn="same-turn" in words,
    )


def _term(row: Row, word: str) -> Term:
    if word in QUALITIES:
        return Term(word)
    if (found := _TERM.fullmatch(word)) and found[1] in _FIGURES and found[2]:
        term, (relations, allowed) = Term(found[1], found[2], tuple(found[3].split("/"))), _FIGURES[found[1]]
        if term.relation in relations and (not allowed or set(term.values) <= set(allowed)):
            return term
    raise row.error("destination", f'nothing implements "{word}"')
