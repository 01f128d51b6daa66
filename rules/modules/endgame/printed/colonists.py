"""The Futures of promoted colonists (U3)."""

from collections import Counter
from functools import partial

from rules.components import Cards, Site
from rules.engine import Table, View
from rules.modules.bernal.stations import BERNAL, dirtsides
from rules.modules.colonist.people import Emancipation, colonists, is_robot, loyalty
from rules.modules.colonization.hooks import LABS
from rules.modules.colonization.politics import at_war
from rules.modules.combat.model import Stranded
from rules.modules.endgame import requirements as needs
from rules.modules.endgame.checklist import successes
from rules.modules.endgame.comets import FOOTFALL, NEW_VENUS, comet_engines
from rules.modules.endgame.model import Attempt, Future, Requirement
from rules.modules.endgame.stars import Stars
from rules.solar.sites.claims import Claims
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stack

PAN_SAPIENS, CULT_LEADER = "pan-sapiens", "supreme-cult-leader"


def _end_humanity(table: Table, attempt: Attempt) -> None:
    humans = [
        piece
        for _, piece in cargo.in_play(table)
        if cargo.is_human(table, piece) and table[Cards][piece.card].kind != BERNAL
    ]
    for claim in table[Claims].held.values():
        claim.colony = False
    if Stranded.key in table.game.parts:
        table[Stranded].domes.clear()
    table.announce("extinction", None, "The new mind turns on its makers: every human and colony is lost.")
    cargo.decommission(table, humans, voluntary=False, hazard=True)


def _is_small_and_near(view: View, site: Site) -> bool:
    return site.size == 1 and site.zone in ("venus", "earth", "mars")


def _human_colonists(attempt: Attempt) -> int:
    return sum(cargo.is_human(attempt.view, piece) for piece in colonists(attempt.view, attempt.seat))


def _leads_the_ballot(attempt: Attempt) -> bool:
    view, boxes = attempt.view, Counter[str]()
    for piece in colonists(view):
        side = loyalty(view, piece)
        if side and (side == piece.owner or not is_robot(view, piece)):
            boxes[side] += cargo.face_of(view, piece).votes
    return boxes[attempt.seat] > max(
        (boxes[seat] for seat in view.playing if seat != attempt.seat), default=0
    )


def _reaches_neptune(view: View, station: Stack) -> bool:
    return any(site.zone == "neptune" for site in dirtsides(view, station))


def _at_own_lab(attempt: Attempt) -> bool:
    return any(lab.owner == attempt.seat and lab.at in attempt.spaces for lab in LABS.ask(attempt.view))


def _camp(camp: str) -> Requirement:
    group = f"{camp} Camp"
    return needs.holding("factory", camp.lower(), f"a factory in the {group}", lambda _, s: s.group == group)


_COMET = (
    needs.holding("factory", "comet", "a factory on a synodic comet", lambda _, site: bool(site.synodic)),
    Requirement(
        "engine",
        "an operational TW thruster at that factory",
        lambda attempt: len(comet_engines(attempt.view, attempt.seat)),
    ),
)
_AIMING = "Aiming spends the thruster and its supports, and starts a War. The comet is destroyed."
_future = partial(Future, kind="colonist", rule="U3")
_impact = partial(_future, requirements=_COMET, completion="impact", declares_war=True)

COLONIST_FUTURES = (
    _future(
        "artificial-consciousness",
        "Artificial Consciousness",
        "malcolm",
        requirements=(
            needs.at_factory("TNO Lab", needs.is_tno),
            Requirement("star", "a busted star to take over", lambda a: bool(a.view[Stars].first_busted())),
            needs.ITSELF,
        ),
        completion="epic",
        takes_a_busted_star=True,
        ruin=_end_humanity,
        effect="A failure kills every player's humans and colonies, wherever they are.",
    ),
    _impact(FOOTFALL, "Footfall", "vatican-observers", effect=f"{_AIMING} Its landing can end the game."),
    _future(
        "neo-mines",
        "NEO Mines",
        "rock-rats-miners-union",
        requirements=(
            needs.holding(
                "claim",
                "mines",
                "claims on size 1 sites in the Venus, Earth or Mars zones",
                _is_small_and_near,
                3,
            ),
        ),
    ),
    _impact(
        NEW_VENUS,
        "New Venus",
        "calypso-2-seed-sail",
        effect=f"{_AIMING} The factory moves to Venus, where all else is destroyed.",
    ),
    _future(
        PAN_SAPIENS,
        "Pan-Sapiens",
        "biomechs",
        requirements=(
            Requirement(
                "assimilations",
                "rivals' colonists assimilated by its Epic Hazard Op",
                lambda attempt: successes(attempt.view, attempt.seat, PAN_SAPIENS),
                2,
            ),
        ),
    ),
    _future(
        "revolution",
        "Revolution",
        "heavy-water-survivalists",
        requirements=(
            Requirement("humans", "human colonists in space", _human_colonists, 3),
            needs.WAR,
            needs.ITSELF,
        ),
        completion="epic",
    ),
    _future("seti", "SETI", "microgravity-pantrophists", requirements=(_camp("Greek"), _camp("Trojan"))),
    _future(
        CULT_LEADER,
        "Supreme Cult Leader",
        "siren-cybernautics-inc",
        requirements=(
            Requirement(
                "ballots", "more ballot boxes voting for you than for anyone else", _leads_the_ballot
            ),
            Requirement("peace", "the Politics not at War", lambda attempt: not at_war(attempt.view)),
        ),
        completion="election",
        effect="The star is busted if that colonist is ever decommissioned.",
    ),
    _future(
        "time-vault",
        "Time Vault",
        "svalbard-caretakers",
        requirements=(
            needs.at_station("Bernal, with a dirtside in the Neptune zone", _reaches_neptune),
            needs.ITSELF,
        ),
        completion="epic",
    ),
    _future(
        "uplift",
        "Uplift",
        "smart-pets",
        requirements=(
            Requirement(
                "emancipator", "you as the Robot Emancipator", lambda a: a.view[Emancipation].by == a.seat
            ),
            Requirement("place", "that card at your Lab", _at_own_lab),
            needs.performer("a scientist", needs.skilled("science")),
        ),
        completion="epic",
    ),
    _future(
        "von-neumann",
        "Von Neumann",
        "squid-turing",
        requirements=(
            needs.at_factory("factory", lambda view, site: True),
            needs.present("robots", "emancipated robots there", needs.is_free_robot, 2),
            needs.performer("an emancipated robot", needs.is_free_robot),
        ),
        completion="epic",
    ),
)
