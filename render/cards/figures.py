"""What a card's side says, as lists of figures. Pictures and words are both made from them."""

from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from render.style import BURN, GOLD, GOOD, HAZARD, INK, MUTED, RADIATION, WATER, Colour, seat_style, signed
from rules.components import Board, Engine, Face, shipped_sheets
from rules.components.contracts import Contract
from rules.components.faces import SUPPORT_TYPES, Need
from rules.engine.wording import count, listed

GRADE_COLOURS: dict[str, Colour] = {"water": WATER, "dirt": (214, 168, 120), "isotope": GOLD}
ACHIEVEMENTS = ("glory", "venture")

_BASIC_KINDS = ("thruster", "robonaut", "refinery", "crew", *ACHIEVEMENTS)
_KIND_NAMES = {"gw-thruster": "GW thruster", "bernal": "Bernal", "fft": "fuel tank"}
_CONTRACT_ICONS = {
    "tophat": "tophat: one hazard a move is paid for",
    "felony": "its stack may commit felonies",
}
_FRACTIONS = {"1/2": "½", "1/3": "⅓", "2/3": "⅔", "1/4": "¼", "3/4": "¾"}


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


def kind_name(kind: str) -> str:
    return _KIND_NAMES.get(kind, kind)


def side_name(face: Face) -> str:
    if face.kind == "bernal" and face.home_orbit:
        return f"{face.card.removeprefix('bernal-').capitalize()}'s Bernal, {face.side} side"
    if face.contract:
        return f"{face.contract.category} contract, {face.side} side"
    return face.kind if face.kind in ACHIEVEMENTS else f"{kind_name(face.kind)}, {face.side} side"


def is_advanced(face: Face, supports: bool) -> bool:
    """Whether to give the advanced figures. A card that the Basic Game lacks has no others."""
    return supports or face.kind not in _BASIC_KINDS


def type_names(need: Need) -> list[str]:
    return [SUPPORT_TYPES[need.kind][letter] for letter in need.types]


def triangle_figures(face: Face) -> Iterator[Figure]:
    if engine := face.engine:
        yield Figure("thrust", "thrust", f"thrust {engine.thrust}")
        yield Figure("fuel", "fuel consumption", f"fuel consumption {fraction(engine.fuel)}")


def main_figures(face: Face, supports: bool) -> Iterator[Figure]:
    """The short ones, which stand beside the thrust triangle."""
    if face.kind in ACHIEVEMENTS:
        yield Figure("vp", "VP", f"{face.vp} VP", "star", GOLD)
    elif face.heavy:
        yield from _radiator_end(face, "light")
        yield from _radiator_end(face.heavy, "heavy")
    elif is_advanced(face, supports):
        yield Figure("mass", "mass", f"mass {face.advanced_mass}", "weight")
        yield from _rad_hardness(face)
    else:
        yield Figure("basic_mass", "mass", f"mass {face.mass}", "weight")
    if face.engine:
        yield from _engine_figures(face.engine)
    if terms := face.contract:
        yield Figure("advance", "advance", f"advance {terms.advance} WT", "drop", WATER)
        yield Figure("late_fee", "late fee", f"late fee {terms.late_fee} WT", "skull", HAZARD)
        yield Figure("vp", "VP", f"{terms.vp} VP", "star", GOLD)
    yield from _flight_figures(face)
    if face.isru is not None:
        yield Figure("isru", "ISRU", f"ISRU {face.isru}", "microscope")
    for platform in face.platforms:
        yield Figure("platforms", "platforms", platform, platform)


def long_figures(face: Face, supports: bool) -> Iterator[Figure]:
    """Those that take a line across the card."""
    if not is_advanced(face, supports):
        return
    if face.contract:
        yield from _contract_figures(face.contract)
    for given in face.provides:
        words = f"serves as {' and '.join(type_names(given))} {given.kind}"
        yield Figure("provides", "supports given", words, "leave", GOOD)
    yield from _needs(face)
    if face.factory_loading_only:
        yield Figure("factory_loading_only", "loading", "loads only at a factory", "factory")
    if face.specialties:
        yield Figure("specialisations", "specialisation", " and ".join(face.specialties), "person")
    if face.loyalty:
        colour = seat_style(face.loyalty).colour
        loyalty = "its emancipator" if face.loyalty == "emancipator" else face.loyalty.capitalize()
        yield Figure("loyalty", "loyalty", f"loyal to {loyalty}", "flag", colour)
        yield Figure("votes", "votes", count(face.votes, "vote"), "dome", colour)
    if face.home_orbit:
        orbit = Board.of(shipped_sheets()).spaces.get(face.home_orbit)
        yield Figure(
            "home_orbit", "home orbit", f"home orbit: {orbit.name if orbit else face.home_orbit}", "home"
        )
    if face.isotope:
        yield Figure("isotope", "isotope", f"isotope fuel from {face.isotope} sites", "factory", GOLD)
    if face.starship:
        words = "beehive starship" if face.starship == "beehive" else "starship"
        yield Figure("starship", "starship", words, "comet")
    if face.jons_law:
        yield Figure("jons_law", "Jon's Law", "Jon's Law: fires as a 2d6 raygun", "skull", HAZARD)
    if face.promotion_colony:
        words = f"promotion colony: {face.promotion_colony}"
        yield Figure("promotion_colony", "promotion colony", words, "home")
    if face.future:
        yield Figure("future", "future", f"future: {face.future}", "star", GOLD)


def quiet_figures(face: Face, supports: bool) -> Iterator[Figure]:
    """Those that this game does not use."""
    if not is_advanced(face, supports) and face.kind not in ACHIEVEMENTS:
        yield Figure("mass", "advanced mass", f"mass {face.advanced_mass}")
        yield from _rad_hardness(face)
        yield from _needs(face)


def text_figure(face: Face) -> Iterator[Figure]:
    if face.text:
        column = "condition" if face.kind in ACHIEVEMENTS else "ability"
        yield Figure(column, column, face.text)


def _contract_figures(terms: Contract) -> Iterator[Figure]:
    board = Board.of(shipped_sheets())
    yield Figure("destination", "destination", terms.words(board), "flag", GOOD)
    if terms.manned:
        yield Figure("manned", "humans", "humans on board", "person")
    if terms.icon:
        yield Figure(
            "icon", "icon", _CONTRACT_ICONS[terms.icon], "parachute" if terms.icon == "tophat" else "cross"
        )
    if terms.cybernetics:
        yield Figure("cybernetics", "cybernetics", f"cybernetics: {listed(terms.cybernetics)}", "ring", MUTED)
    yield Figure("deck", "deck", f"{terms.deck} deck", "scroll", MUTED)


def _engine_figures(engine: Engine) -> Iterator[Figure]:
    if engine.fuel or engine.afterburn:
        yield Figure("fuel_grade", "fuel grade", f"burns {engine.grade}", "drop", GRADE_COLOURS[engine.grade])
    if engine.afterburn:
        cost = count(engine.afterburn, "step")
        if engine.grade == "isotope":
            words = f"afterburn: {signed(engine.afterburn_thrust)} thrust for {cost}"
            yield Figure("afterburn_thrust", "afterburn", words, "flame", BURN)
        else:
            yield Figure("afterburn", "afterburn", f"afterburn: {cost}", "flame", BURN)


def _flight_figures(face: Face) -> Iterator[Figure]:
    if face.thrust_mod:
        yield Figure("thrust_mod", "thrust modifier", f"thrust {signed(face.thrust_mod)}", "rocket", BURN)
    if face.fuel_mod != 1:
        yield Figure("fuel_mod", "fuel modifier", f"fuel use × {fraction(face.fuel_mod)}", "drop", WATER)
    if face.kind == "freighter":
        yield Figure("load_limit", "load limit", f"load limit {face.load_limit}", "cube")
    if face.pivots:
        yield Figure("pivots", "free pivots", count(face.pivots, "free pivot"), "leave")
    if face.solar:
        yield Figure("solar", "solar power", "solar-powered", "sun", GOLD)
    if face.pushable:
        yield Figure("pushable", "push icon", "pushable", "bolt", GOLD)


def _radiator_end(face: Face, end: str) -> Iterator[Figure]:
    yield Figure(f"{end}_therms", f"{end} cooling", f"{end}: {count(face.cooling, 'therm')}", "waves", WATER)
    yield Figure(f"{end}_mass", f"{end} mass", f"mass {face.advanced_mass}", "weight")
    for figure in _rad_hardness(face):
        yield figure._replace(column=f"{end}_rad_hard", name=f"{end} rad-hardness")


def _rad_hardness(face: Face) -> Iterator[Figure]:
    if face.rad_hard is not None:
        yield Figure("rad_hard", "rad-hardness", f"rad-hardness {face.rad_hard}", "radiation", RADIATION)


def _needs(face: Face) -> Iterator[Figure]:
    for need in face.needs:
        yield Figure("needs", "supports", f"needs {need}", "ring", MUTED)
    if face.therms:
        yield Figure("needs", "supports", f"needs {count(face.therms, 'therm')}", "waves", MUTED)
