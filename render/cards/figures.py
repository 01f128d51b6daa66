"""What a card's side says, as a list of figures. Pictures and words are both made from it."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from render.cards.basis import Source, source_of
from render.style import BURN, GOLD, INK, MUTED, WATER, Colour
from rules.components import Card, Face
from rules.solar.wording import count, listed, sentence

GRADE_COLOURS: dict[str, Colour] = {"water": WATER, "dirt": (214, 168, 120), "isotope": GOLD}
ACHIEVEMENTS = ("glory", "venture")

_FRACTIONS = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}
_SUPPORT_TYPES = {"e": "electric", "p": "pulsed", "n": "neutron", "b": "burst", "x": "exotic"}


class Figure(NamedTuple):
    """`column` is the sheet's, and `name` what players call it."""

    column: str
    name: str
    words: str
    icon: str = ""
    colour: Colour = INK


def fraction(amount: Fraction | str) -> str:
    """Also takes a mass from the Fuel Strip, such as "4 2/3"."""
    whole, _, part = str(amount).rpartition(" ")
    return whole + _FRACTIONS[part] if part in _FRACTIONS else str(amount)


def kind_name(face: Face) -> str:
    return face.kind.replace("gw-", "GW ").replace("bernal", "Bernal")


def side_name(face: Face) -> str:
    return kind_name(face) if face.kind in ACHIEVEMENTS else f"{kind_name(face)}, {face.side} side"


def support_words(term: str) -> str:
    """Turns "reactor:n|b" into "neutron or burst reactor"."""
    kind, _, types = term.partition(":")
    if kind == "therms":
        return count(int(types), "therm")
    *most, last = (_SUPPORT_TYPES.get(one, one) for one in types.split("|"))
    return f"{', '.join(most)} or {last} {kind}" if most else f"{last} {kind}"


def triangle_figures(face: Face) -> Iterator[Figure]:
    if engine := face.engine:
        yield Figure("thrust", "thrust", f"thrust {engine.thrust}")
        yield Figure("fuel", "fuel consumption", f"fuel consumption {fraction(engine.fuel)}")


def main_figures(face: Face, supports: bool) -> Iterator[Figure]:
    if face.kind in ACHIEVEMENTS:
        yield Figure("vp", "VP", f"{face.vp} VP", "star", GOLD)
        return
    if supports:
        yield Figure("mass", "mass", f"mass {face.advanced_mass}", "weight")
    else:
        yield Figure("basic_mass", "mass", f"mass {face.mass}", "weight")
    yield from _flight_figures(face)
    if face.isru is not None:
        yield Figure("isru", "ISRU", f"ISRU {face.isru}", "microscope")
    for platform in face.platforms:
        yield Figure("platforms", "platforms", platform, platform)
    if supports:
        yield from _support_figures(face)


def quiet_figures(face: Face, supports: bool) -> Iterator[Figure]:
    """Those that this game does not use."""
    if not supports and face.kind not in ACHIEVEMENTS:
        yield Figure("mass", "advanced mass", f"mass {face.advanced_mass}")
        yield from _support_figures(face)


def text_figure(face: Face) -> Iterator[Figure]:
    if face.text:
        column = "condition" if face.kind in ACHIEVEMENTS else "ability"
        yield Figure(column, column, face.text)


def uncertain_figures(card: Card, face: Face, supports: bool = False) -> dict[Source, list[str]]:
    """The names of the figures shown that are not from the third edition, by where they do come from."""
    figures = [
        *triangle_figures(face),
        *main_figures(face, supports),
        *quiet_figures(face, supports),
        *text_figure(face),
        *([Figure("letter", "product letter", card.letter)] if card.letter else []),
    ]
    found: dict[Source, list[str]] = {}
    for source in (Source.FOURTH_EDITION, Source.RECONSTRUCTED):
        if names := [figure.name for figure in figures if source_of(face, figure.column) is source]:
            found[source] = list(dict.fromkeys(names))
    return found


def describe_basis(card: Card, face: Face, supports: bool = False) -> str:
    """In a sentence or two, which of a side's figures are not from the third edition."""
    uncertain = uncertain_figures(card, face, supports)
    sentences = [f"{sentence(source.words)}: {listed(names)}." for source, names in uncertain.items()]
    return " ".join(sentences) or "Every figure is from the third edition."


def describe_face(face: Face, supports: bool = False) -> str:
    """The name and the figures in play, without the ability."""
    figures = (*triangle_figures(face), *main_figures(face, supports))
    return f"{face.name} ({side_name(face)}): {', '.join(figure.words for figure in figures)}."


def _flight_figures(face: Face) -> Iterator[Figure]:
    if engine := face.engine:
        if engine.fuel or engine.afterburn:
            colour = GRADE_COLOURS[engine.grade]
            yield Figure("fuel_grade", "fuel grade", f"burns {engine.grade}", "drop", colour)
        if engine.afterburn:
            words = f"afterburn: {count(engine.afterburn, 'step')}"
            yield Figure("afterburn", "afterburn", words, "flame", BURN)
    if face.solar:
        yield Figure("solar", "solar power", "solar-powered", "sun", GOLD)
    if face.pushable:
        yield Figure("pushable", "push icon", "pushable", "bolt", GOLD)


def _support_figures(face: Face) -> Iterator[Figure]:
    yield Figure("rad_hard", "rad-hardness", f"rad-hardness {face.rad_hard}", "radiation", MUTED)
    for term in face.needs:
        yield Figure("needs", "supports", f"needs {support_words(term)}", "ring", MUTED)
