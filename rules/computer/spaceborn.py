"""Implanting, and the choices that spaceborn colonists bring."""

from collections.abc import Iterator

from rules.components import Cards
from rules.computer.policy import Policy, Stage
from rules.computer.products import own_worth
from rules.computer.worth import years_left
from rules.engine import Action, Decision, Reply, View, offers
from rules.modules.bernal.stations import BERNAL, promoted_stations
from rules.modules.colonist.people import colonists
from rules.modules.colonist.recruiting import Recruit
from rules.modules.endgame.checklist import checklist, open_futures
from rules.modules.spaceborn import union
from rules.modules.spaceborn.chits import augmentations, chits_on
from rules.modules.spaceborn.futures.isotopes import BeamIsotope
from rules.modules.spaceborn.implant import Implant
from rules.modules.spaceborn.promotion import NEEDED
from rules.modules.support.module import SUPPORT
from rules.solar.operations.boost import Boost
from rules.solar.operations.research import Research
from rules.solar.stacks import cargo


def implant(view: View, seat: str) -> Iterator[Action]:
    """As many chits as one operation can place, since promotions and the starshot count them."""
    ways = [way for way in offers(view, seat, [Implant]) if isinstance(way, Implant)]
    yield from sorted(ways, key=lambda way: -len(way.chits))
    yield from offers(view, seat, [BeamIsotope])


def changes_queue(view: View, seat: str, action: Action) -> bool:
    """Joining the Union would throw away the earthborn whom it already employs."""
    if isinstance(action, Research | Recruit) and action.deck == union.SPACEBORN:
        return bool(union.displaced(view, seat))
    return bool(union.warn_of_joining(view, seat, action))


def powers_the_bernal_in_vain(view: View, seat: str, action: Action) -> bool:
    """Supports are no use to a Bernal that lacks the augmentations to be promoted."""
    if not isinstance(action, Boost) or action.to != BERNAL or promoted_stations(view, seat):
        return False
    only_supports = all(view[Cards][card].kind in SUPPORT.decks for card in action.cards)
    return only_supports and len(chits_on(view, colonists(view, seat))) < NEEDED[BERNAL]


def choose_wunderkind(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    """The card whose Future lacks least, or failing any the one with most votes."""
    lacking = {
        future.card: sum(not step.met for step in checklist(view, seat, future))
        for future in (open_futures(view, seat) if years_left(view) > 1 else ())
    }

    def rank(card: str) -> tuple[bool, int, int]:
        return card not in lacking, lacking.get(card, 0), -view[Cards][card].faces["purple"].votes

    yield Reply(min((choice.id for choice in decision.choices), key=rank))


def keep_robot(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    yield Reply(max((choice.id for choice in decision.choices), key=lambda card: own_worth(view, seat, card)))


def take_grant(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    decks = [choice.id for choice in decision.choices]
    yield Reply(max(decks, key=lambda deck: own_worth(view, seat, view.game.decks[deck][0])))


def make_way(view: View, seat: str, decision: Decision) -> Iterator[Reply]:
    least = min(
        (cargo.locate(view, choice.id)[1] for choice in decision.choices),
        key=lambda one: (len(augmentations(view, one.card)), cargo.preciousness(view, one)),
    )
    yield Reply(least.card)


SPACEBORN_POLICY = Policy(
    advisers=((Stage.SCORE, implant),),
    answers={
        "wunderkind": choose_wunderkind,
        "keep-robot": keep_robot,
        "research-grant": take_grant,
        "make-way": make_way,
    },
    objections=(changes_queue, powers_the_bernal_in_vain),
)
