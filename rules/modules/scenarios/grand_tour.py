"""The Grand Tour: a claim in every zone, and more points the further from the Earth (V9, R156)."""

from collections.abc import Iterator

from rules.components import ZONES, Board, Site
from rules.engine import Module, ScoreLine, View
from rules.engine.wording import count, listed
from rules.modules.bernal.stations import score_stations
from rules.solar import hooks
from rules.solar.ending import no_factory_limit
from rules.solar.hooks import Ending, Goal
from rules.solar.scoring import COLONY_VP, SCIENCE_VP, score_pieces
from rules.solar.sites.claims import Claims, science_of


def unclaimed_zones(view: View) -> list[str]:
    claimed = {view[Board].sites[site].zone for site in view[Claims].held}
    return [zone for zone in ZONES if zone not in claimed]


def tno_claims(view: View) -> tuple[int, int]:
    """How many there are, and how many the end needs."""
    held = sum(science_of(view, view[Board].sites[site]) == "tno" for site in view[Claims].held)
    return held, {2: 2, 5: 4}.get(len(view.game.seats), 3)


def claim_vp(site: Site) -> int:
    return 1 + abs(ZONES[site.zone].solar_modifier)


def _tour_complete(view: View, ending: Ending | None) -> Ending | None:
    held, needed = tno_claims(view)
    if held >= needed and not unclaimed_zones(view):
        return Ending(f"every zone has a claim, and so have {count(held, 'TNO science site')}", "V9")
    return ending


def _score(view: View, seat: str) -> Iterator[ScoreLine]:
    counted: set[str] = set()
    for site in map(view[Board].sites.__getitem__, view[Claims].of(seat)):
        science = science_of(view, site)
        if not science and "astrobiology" not in site.traits:
            if site.zone in counted:
                continue
            counted.add(site.zone)
        yield ScoreLine(f"claim on {site.name}", claim_vp(site))
        if hooks.SCIENCE_SCORES.of(view, True, site):
            yield ScoreLine(f"science on {site.name}", SCIENCE_VP.get(science, 0))
    colonies = len(view[Claims].colonies(seat))
    yield ScoreLine(count(colonies, "colony", "colonies"), COLONY_VP * colonies)


def _progress(view: View) -> Iterator[Goal]:
    zones, (held, needed) = unclaimed_zones(view), tno_claims(view)
    wanted = [
        f"a claim in the {listed(ZONES[zone].name for zone in zones)} {'zones' if zones[1:] else 'zone'}"
    ] * bool(zones)
    wanted += [count(needed - held, "more TNO science claim")] * (held < needed)
    text = (
        f"Still wanted for the end, from anyone: {'; '.join(wanted)}."
        if wanted
        else "It ends with this year."
    )
    yield Goal("Grand Tour", text, "V9", len(ZONES) - len(zones) + min(held, needed), len(ZONES) + needed)


GRAND_TOUR = Module(
    name="grand-tour",
    title="The Grand Tour",
    summary="Explore: it ends with a claim in every zone. Far claims score most, and factories nothing.",
    sections=("V9",),
    needs=("basic",),
    hooks=(
        hooks.FACTORIES_TO_END.on(no_factory_limit),
        hooks.ENDING.on(_tour_complete),
        hooks.SCORE.on(_score),
        hooks.GOALS.on(_progress),
    ),
    repeals=(hooks.SCORE.on(score_pieces), hooks.SCORE.on(score_stations)),
)
