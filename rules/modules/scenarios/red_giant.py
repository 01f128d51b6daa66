"""The Red Giant: a brighter Sun, drier worlds, and points only from Uranus outward (V8, R156)."""

from collections.abc import Iterator
from typing import ClassVar

from rules.components import ZONES, Board, Cards, Site, Space
from rules.components.board import FLUX
from rules.components.rows import Row, rewritten
from rules.engine import Module, Part, ScoreLine, Sheets, Table, View
from rules.engine.wording import count
from rules.solar import hooks
from rules.solar.achievements import Achievements, has_visited, score_achievements
from rules.solar.hooks import Goal
from rules.solar.scoring import SCIENCE_VP, score_pieces
from rules.solar.sites.claims import Claims, exploitation_value, loose_cubes, science_of, spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

_BRIGHTER = 2
_COLONY_VP = 3
_SITES = "board/sites.csv"
_ZONE_LIMITS = {"cards/refineries.csv": "arcology", "cards/freighters.csv": "unpushed-range"}


class Refuge(Part):
    """By seat, the sites from Uranus outward on which its humans have landed."""

    key: ClassVar[str] = "refuge"
    in_positions: ClassVar[bool] = True

    landings: dict[str, list[str]] = {}

    def check(self, view: View) -> None:
        for sites in self.landings.values():
            for site in sites:
                view[Board].site(site)


def _is_refuge(zone: str) -> bool:
    return ZONES[zone].rank >= ZONES["uranus"].rank


def _swell_the_sun(sheets: Sheets) -> Sheets:
    files = {sheet: rewritten(sheets.files, sheet, _reach_further) for sheet in _ZONE_LIMITS}
    flux = [f"{name},{zone.solar_modifier + _BRIGHTER},yes" for name, zone in ZONES.items()]
    files[FLUX] = "\n".join(["zone,solar_modifier,solar_power", *flux])
    return sheets.with_files({**files, _SITES: rewritten(sheets.files, _SITES, _desiccate)})


def _desiccate(site: Row) -> dict[str, str]:
    drier = max(0, int(site.text("hydration")) - 1)
    return {} if _is_refuge(site.text("zone")) else {"hydration": str(drier)}


def _reach_further(card: Row) -> dict[str, str]:
    zones = list(ZONES)
    for effect in card.items("effects"):
        word, _, zone = effect.partition(" ")
        if word == _ZONE_LIMITS[card.sheet]:
            further = zones[min(ZONES[zone].rank + _BRIGHTER, len(zones) - 1)]
            return {
                "effects": card.text("effects").replace(effect, f"{word} {further}"),
                "ability": f"{card.text('ability')} Red Giant: out to {ZONES[further].name}.",
            }
    return {}


def _record_landing(table: Table, stack: Stack, space: Space) -> None:
    if isinstance(space, Site) and _is_refuge(space.zone):
        for human in cargo.humans(table, stack):
            if space.id not in (landings := table[Refuge].landings.setdefault(human.owner, [])):
                landings.append(space.id)


def _score(view: View, seat: str) -> Iterator[ScoreLine]:
    claims = view[Claims]
    sites = [site for site in map(view[Board].sites.__getitem__, claims.of(seat)) if _is_refuge(site.zone)]
    yield ScoreLine(count(len(sites), "outer claim"), len(sites))
    for site in sites:
        claim = claims.held[site.id]
        letter = spectral_of(view, site)
        worth = 1 + exploitation_value(view, letter)
        yield ScoreLine(f"{letter} factory and its cube on {site.name}", worth * claim.factory)
        if hooks.SCIENCE_SCORES.of(view, True, site):
            yield ScoreLine(f"science on {site.name}", SCIENCE_VP.get(science_of(view, site), 0))
        yield ScoreLine(f"colony on {site.name}", _COLONY_VP * claim.colony)
    yield ScoreLine(count(cubes := loose_cubes(view, seat), "freighter"), cubes)
    for prize in (view[Cards][card].front for card in view[Achievements].of(seat)):
        if prize.kind == "glory" and has_visited(view, prize, view[Refuge].landings.get(seat, [])):
            yield ScoreLine(prize.name, prize.vp)


def _goal(view: View) -> Iterator[Goal]:
    text = (
        "Claims, factories, glories and colonies (3 VP) score only from the Uranus zone outward. "
        "The map shows the brighter Sun and the drier sites."
    )
    yield Goal("Red Giant", text, "V8")


RED_GIANT = Module(
    name="red-giant",
    title="The Red Giant",
    summary="The Sun swells: solar thrust +2, drier sites, and points only from Uranus outward.",
    sections=("V8",),
    needs=("basic",),
    clashes=("solar-flux",),
    parts=(Refuge,),
    hooks=(
        hooks.ENTERED.on(_record_landing),
        hooks.SCORE.on(_score),
        hooks.GOALS.on(_goal),
    ),
    repeals=(hooks.SCORE.on(score_pieces), hooks.SCORE.on(score_achievements)),
    patch=_swell_the_sun,
)
