"""The words that filter sites."""

from operator import attrgetter

from rules.components import ZONES, Board, Site
from rules.components.board import SPECTRAL_TYPES
from rules.queries.language import Condition, Figure, Language, among, one_of
from rules.solar.sites.claims import Claims

_TRAITS = {
    "atmospheric": "atmospheric|atmosphere",
    "aerostat": "aerostat|aerostats",
    "comet": "comet|comets",
    "astrobiology": "astrobiology",
    "ocean": "ocean|oceans",
    "push": "push",
}
_ZONE_NICKNAMES = {"ceres": "|belt|main belt|asteroid belt", "neptune": "|kuiper|kuiper belt"}


def site_language(board: Board, claims: Claims) -> Language[Site]:
    words: dict[str, Condition[Site] | Figure[Site]] = {
        "size": Figure("size", attrgetter("size")),
        "water|hydration|drops": Figure("water", attrgetter("hydration")),
        "dry|no water|without water": Condition("water 0", lambda site: not site.hydration),
        "wet": Condition("water 1 or more", attrgetter("hydration")),
        "science": Condition("science", lambda site: site.science and claims.surveyed.get(site.id, True)),
        "tno": Condition("TNO science", lambda site: site.science == "tno"),
        "synodic": Condition("synodic", attrgetter("synodic")),
        "road|roads": Condition("a buggy road", attrgetter("roads")),
        "open|unclaimed": Condition("open", lambda site: claims.is_open(site.id), "status"),
        "claimed": Condition("claimed", lambda site: site.id in claims.held, "status"),
        "busted": Condition("busted", lambda site: site.id in claims.busted, "status"),
        "factory|factories": Condition("a factory", lambda site: site.id in claims.factories(), "status"),
    }
    words |= {spelt: among("trait", attrgetter("traits"), trait) for trait, spelt in _TRAITS.items()}
    words |= {each: one_of("spectral", attrgetter("spectral"), each) for each in SPECTRAL_TYPES}
    for zone, about in ZONES.items():
        spelt = f"{zone}|{zone} zone|in {zone}|in {zone} zone|near {zone}{_ZONE_NICKNAMES.get(zone, '')}"
        words[spelt] = one_of("zone", attrgetter("zone"), zone, f"in the {about.name} zone")
    # These come last, so that a bare "Mars" is the planet rather than its zone.
    for site in board.sites.values():
        if site.group:
            words[site.group] = one_of("group", attrgetter("group"), site.group)
        words[site.body] = one_of("body", attrgetter("body"), site.body, f"on {site.body}")
    return Language("site", "M sites with water 3 or more in the belt", words)
