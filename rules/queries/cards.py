"""The words that filter the sides of cards."""

from operator import attrgetter

from rules.components import Cards, Face
from rules.components.board import SPECTRAL_TYPES
from rules.components.faces import GRADES, SPECIALTIES
from rules.queries.language import Condition, Figure, Language, among, one_of

_KINDS = {
    "thruster": "thruster|thrusters|engine|engines",
    "robonaut": "robonaut|robonauts",
    "refinery": "refinery|refineries",
    "crew": "crew|crews",
    "glory": "glory|glories",
    "venture": "venture|ventures",
    "generator": "generator|generators",
    "reactor": "reactor|reactors",
    "radiator": "radiator|radiators",
    "freighter": "freighter|freighters",
    "gw-thruster": "gw|gw thruster|gw thrusters|gigawatt thruster|gigawatt thrusters",
    "colonist": "colonist|colonists",
    "bernal": "bernal|bernals",
    "contract": "contract|contracts",
}
_PLATFORMS = {"raygun": "raygun|rayguns", "buggy": "buggy|buggies", "missile": "missile|missiles"}
_SIDES = ("white", "black", "purple", "legacy", "radical", "blue", "gold")


def card_language(cards: Cards, *, advanced: bool = False) -> Language[Face]:
    """With `advanced`, "mass" is the one used with supports. A radiator counts as its light end."""

    def letter(face: Face) -> str:
        return cards[face.card].letter

    def grade(face: Face) -> str:
        return face.engine.grade if face.engine else ""

    words: dict[str, Condition[Face] | Figure[Face]] = {
        "thrust": Figure("thrust", lambda face: face.engine.thrust if face.engine else None),
        "fuel|fuel consumption": Figure("fuel", lambda face: face.engine.fuel if face.engine else None),
        "mass|weight": Figure("mass", attrgetter("advanced_mass" if advanced else "mass")),
        "isru": Figure("ISRU", attrgetter("isru")),
        "rad|rad hard|rad hardness": Figure("rad-hardness", attrgetter("rad_hard")),
        "load|load limit": Figure("load limit", lambda face: face.load_limit or None),
        "solar|solar powered": Condition("solar", attrgetter("solar")),
        "push|pushable": Condition("pushable", attrgetter("pushable")),
        "afterburn|afterburner": Condition("afterburn", lambda face: face.engine and face.engine.afterburn),
        "ability|abilities": Condition("an ability", attrgetter("text")),
        "supports": Condition("needing supports", lambda face: face.needs or face.therms),
    }
    words |= {spelt: one_of("kind", attrgetter("kind"), kind) for kind, spelt in _KINDS.items()}
    words |= {spelt: among("platform", attrgetter("platforms"), each) for each, spelt in _PLATFORMS.items()}
    words |= {each: among("specialty", attrgetter("specialties"), each) for each in SPECIALTIES}
    words |= {f"{side}|{side} side": one_of("side", attrgetter("side"), side) for side in _SIDES}
    words |= {f"{each}|letter {each}": one_of("letter", letter, each) for each in SPECTRAL_TYPES}
    words |= {each: one_of("grade", grade, each, f"burning {each}") for each in GRADES}
    return Language("card", "robonauts with ISRU 1 or less", words)
