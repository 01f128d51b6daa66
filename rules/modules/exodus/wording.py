"""The starshot in words, for events, the panel and the pictures."""

from collections.abc import Iterator

from rules.engine import View, seat_name
from rules.engine.wording import count, listed
from rules.modules.exodus.starshot import MEDAL_VP, Starshot, tw_thrusters
from rules.modules.isobank.fueling import BANDS, band_of
from rules.modules.isobank.vault import Vault, isototal
from rules.solar.hooks import Goal
from rules.solar.stacks import cargo


def fueling(view: View, isotopes: int) -> str:
    """The band that so many make, and the next."""
    band = band_of(view, isotopes)
    now = f"{band.name} fueling ({band.vp:+} VP with a passenger)" if band else "too little for a starshot"
    coming = [f"; {each.name} takes {each.least(view)}" for each in BANDS if each.least(view) > isotopes]
    return f"The isototal is {isotopes}, {now}{''.join(coming[:1])}."


def outlook(view: View) -> str:
    return fueling(view, isototal(view)) + " Nobody has a TW thruster." * (not tw_thrusters(view))


def medals(shot: Starshot) -> list[str]:
    """Each medal's holder, or the seats that dispute it."""
    claims = {
        medal: [shot.medals[medal]] if medal in shot.medals else seats
        for medal, seats in shot.contenders.items()
    }
    return [
        f"{medal} ({MEDAL_VP[medal]} VP) to {' or '.join(map(seat_name, seats))}"
        for medal, seats in claims.items()
        if seats
    ]


def describe_ship(view: View, shot: Starshot) -> str:
    band = band_of(view, shot.isototal)
    fuel = count(shot.isototal, "isotope") + (f" ({band.name}, wet mass {band.wet_mass})" if band else "")
    aboard = cargo.names_of(view, [*shot.equipment.values(), *(each.piece for each in shot.passengers)])
    return f"There is a starshot, on {fuel}, with {aboard}. Medals: {listed(medals(shot) or ['none'])}."


def starshot_goal(view: View) -> Iterator[Goal]:
    """Shown once there is isotope to count."""
    if view[Vault].monetized:
        total = isototal(view)
        needed = next((band for band in BANDS if band.least(view) > total), BANDS[-1]).least(view)
        yield Goal("Isotope for the starshot", outlook(view), "4C4", min(total, needed), needed)
