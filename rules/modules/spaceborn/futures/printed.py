"""The sixteen Futures, as the rulebook gives them (4I a to p)."""

from collections.abc import Callable
from dataclasses import replace

from rules.components import Board
from rules.engine import Table, View
from rules.modules.bernal.stations import dirtsides
from rules.modules.colonist.people import COLONIST, Emancipation, colonists, is_robot
from rules.modules.contracts.hooks import ISOBANK
from rules.modules.endgame import requirements as shared
from rules.modules.endgame.model import Attempt, Future, Requirement
from rules.modules.spaceborn.chits import augmentations, augmented
from rules.modules.spaceborn.futures import legacies, needs, rewards
from rules.modules.spaceborn.futures.isotopes import isotopes_at_isobank, isotopes_in_play
from rules.solar.hooks import Use
from rules.solar.sites.claims import Claims
from rules.solar.stacks.model import Piece

_TNO, _VP_A_FACTORY = "tno", 4


def _epic(
    name: str,
    card: str,
    vp: int,
    *requirements: Requirement,
    effect: str = "",
    reward: Callable[[Table, Attempt], None] | None = None,
) -> Future:
    """Two sails' Futures lie beyond the sunlight, so only the colonist's own hands need work."""
    key, steps = name.lower().replace(" ", "-"), (*requirements, needs.HUMAN)
    return Future(
        key, name, card, COLONIST, "4I", steps, "epic", vp, reward=reward, effect=effect, use=Use("operate")
    )


def _ad_astra(name: str, card: str, vp: int, hull: str, effect: str) -> Future:
    future = _epic(name, card, vp, effect=effect, reward=rewards.leave_together)
    return replace(future, requirements=needs.ad_astra(hull), completion="exit")


def _is_warbot(view: View, piece: Piece) -> bool:
    return is_robot(view, piece) and piece.side == "purple" and bool(augmentations(view, piece.card))


def _at_the_isobank(attempt: Attempt) -> bool:
    isobank = ISOBANK.of(attempt.view, None)
    return isobank is not None and isobank.at in attempt.spaces


def _leads_in_isotopes(attempt: Attempt) -> bool:
    held = {seat: isotopes_in_play(attempt.view, seat) for seat in attempt.view.playing}
    return held.pop(attempt.seat, 0) > max(held.values(), default=0)


_WAR = "It is a casus belli: the Politics moves to War."
_ALL = (
    replace(
        _epic(
            "Assimilation",
            "cobots",
            12,
            Requirement("robots", "the robots not yet emancipated", lambda a: not a.view[Emancipation].by),
            needs.at_promoted_bernal("at home or with a dirtside", lambda view, station: True),
            effect="You emancipate the robots.",
            reward=rewards.emancipate,
        ),
        cost=25,
    ),
    _epic(
        "Exonet",
        "beowulf-internet",
        11,
        Requirement("zones", "zones with a colony of yours", needs.settled_zones, 4),
        Requirement("augmented", "augmented colonists", lambda a: len(augmented(a.view, a.seat)), 2),
        effect="Every contract deck is open to you in peacetime.",
    ),
    _epic(
        "Space Surveillance",
        "self-designing-heuristics",
        9,
        needs.law("freedom"),
        effect="You name each cycle's first player. It scores only while the Politics is on such a spot.",
    ),
    replace(
        _epic(
            "Robot War",
            "combat-quadrupeds",
            9,
            needs.at_colony("on a site of size 7 or more", lambda view, site: site.size >= 7),
            shared.present("robots", "promoted, augmented robots there", _is_warbot, 2),
            effect=_WAR,
            reward=rewards.casus_belli,
        ),
        declares_war=True,
    ),
    _epic(
        "TNO",
        "sensor-web-sail",
        0,
        needs.at_colony("in the Neptune zone", lambda view, site: site.zone == "neptune"),
        needs.TWO_PROMOTED,
        effect=f"It scores {_VP_A_FACTORY} VP for each factory of yours in the Neptune zone.",
    ),
    _epic(
        "Von Neumann Replicators",
        "nano-3d-printers",
        7,
        needs.COMET_FACTORY,
        Requirement("refinery", "an operational refinery there", lambda a: len(needs.refineries(a))),
        effect="It takes the refinery and a robot there. Your robots are then always promoted.",
        reward=rewards.seed_the_comet,
    ),
    _epic(
        "Nanite Goo",
        "lava-lamp-evangelists",
        11,
        Requirement(
            "place",
            "that card at your colony on a push site that is no dirtside",
            lambda a: any(needs.suits_the_goo(a.view, a.seat, site) for site in a.sites),
        ),
        effect="The site is busted, with its colony and factory. Your powersat pushes by 2.",
        reward=rewards.release_the_goo,
    ),
    _epic(
        "Quantum Reality",
        "gabonese-mining-consortium",
        12,
        needs.at_space("Haumea", "haumea"),
        shared.present("reactor", "an operational exotic reactor there", needs.is_exotic_reactor),
        effect="You roll a failed crash hazard once more.",
    ),
    _epic(
        "Interstellar Exploration",
        "prehensilists",
        14,
        needs.at_space("the EM Sunlens", "em-sunlens"),
        shared.present(
            "augmented", "an augmented colonist there", lambda v, p: bool(augmentations(v, p.card))
        ),
        effect="You take one patent deck's top card.",
        reward=rewards.research_grant,
    ),
    _epic(
        "Isotope Cartel",
        "exoskeletalists",
        9,
        Requirement("place", "that card at the isobank", _at_the_isobank),
        Requirement("isotopes", "isotopes at the isobank", lambda a: isotopes_at_isobank(a.view, a.seat), 15),
    ),
    _epic(
        "LIC Scan",
        "teleoperators",
        7,
        needs.COMET_FACTORY,
        needs.TWO_PROMOTED,
        effect="Once a turn, 1 isotope that you mine may go straight to the isobank.",
    ),
    _epic(
        "Avatar",
        "boston-hexapods",
        9,
        needs.at_promoted_bernal(
            "with a dirtside in the Neptune zone",
            lambda view, station: any(site.zone == "neptune" for site in dirtsides(view, station)),
        ),
        needs.law("individuality"),
        effect="No felony can be committed against you.",
    ),
    _ad_astra("Warden Starshot", "neural-pilots", 7, "freighter", "Your freighter has 1 more thrust."),
    _epic(
        "TW Commander",
        "vr-simulcasters",
        9,
        Requirement("isotopes", "isotopes in play", lambda a: isotopes_in_play(a.view, a.seat), 8),
        Requirement("lead", "more isotopes than any rival", _leads_in_isotopes),
        effect="Your unpaid votes count twice in elections.",
    ),
    replace(_ad_astra("Exodus", "transhuman-activists", 12, "Bernal", _WAR), declares_war=True),
    _epic(
        "Vats",
        "clone-entrepreneurs",
        9,
        needs.at_promoted_bernal("with a dirtside beyond the Ceres zone", needs.is_beyond_ceres),
        Requirement(
            "humans", "other human colonists there", lambda a: len(needs.other_humans(a)), needs.VATS
        ),
        effect="It takes two human colonists there, other than the one who makes the operation.",
        reward=rewards.fill_the_vats,
    ),
)
SPACEBORN_FUTURES = {future.id: future for future in _ALL}


def spaceborn_futures(view: View, futures: dict[str, Future]) -> dict[str, Future]:
    """Two are worth what the position makes them, so that the score is always as things stand."""
    found, tno = futures | SPACEBORN_FUTURES, SPACEBORN_FUTURES[_TNO]
    holders = (piece.owner for piece in colonists(view) if piece.card == tno.card)
    if seat := legacies.achiever(view, _TNO) or next(holders, None):
        outposts = sum(view[Board].sites[site].zone == "neptune" for site in view[Claims].factories(seat))
        found[_TNO] = replace(tno, vp=_VP_A_FACTORY * outposts)
    if legacies.achiever(view, legacies.SURVEILLANCE) and not needs.is_law(view, "freedom"):
        found[legacies.SURVEILLANCE] = replace(found[legacies.SURVEILLANCE], vp=0)
    return found
