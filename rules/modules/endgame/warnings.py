"""Legal ways to throw a Future away."""

from collections.abc import Iterator, Sequence

from rules.components import Board
from rules.engine import Action, View
from rules.modules.colonist.people import COLONIST
from rules.modules.colonist.poaching import Assimilate
from rules.modules.colonization.sunspots import SUNGRAZER
from rules.modules.endgame.claiming import LeaveSol
from rules.modules.endgame.comets import AimComet, Comets, comet_engines, target_of
from rules.modules.endgame.printed.colonists import CULT_LEADER, PAN_SAPIENS
from rules.modules.endgame.stars import Stars, futures, why_closed
from rules.modules.freighter.fleet import Fleet
from rules.solar.flight.fly import Fly
from rules.solar.sites.colonies import FoundColony
from rules.solar.stacks import cargo
from rules.solar.stacks.model import Stacks
from rules.solar.stacks.scrap import Decommission


def warn(view: View, seat: str, action: Action) -> Iterator[str]:
    match action:
        case AimComet() if comet_engines(view, seat)[0][0].at == SUNGRAZER:
            yield "The Sungrazer loses its factory as the yellow sector ends, so it will never land."
        case Fly(craft=craft):
            stack = view[Stacks].need(seat, craft)
            for comet in view[Comets].aimed:
                if stack.piece(view[Fleet].seated.get(comet.site, "")):
                    name = view[Board].label(comet.site)
                    yield f"Without this factory, {name} will miss {target_of(comet)}."
        case Assimilate(colonist=colonist):
            future = futures(view).get(PAN_SAPIENS)
            if future and colonist == future.card and not why_closed(view, seat, future):
                yield f"A failure also busts a star, and closes {future.name} for good."
        case LeaveSol(future=voyage):
            ship = cargo.locate(view, futures(view)[voyage].card)[0]
            yield from _for_the_cult_leader(view, seat, [piece.card for piece in ship.cards])
        case Decommission(cards=cards):
            yield from _for_the_cult_leader(view, seat, cards)
        case FoundColony(site=site, settler=settler):
            # Unless a settler is named, the crew goes before any colonist.
            here = [found for kind in ("crew", COLONIST) for found in cargo.in_play(view, seat, kind)]
            humans = [p.card for stack, p in here if stack.at == site and cargo.is_human(view, p)]
            yield from _for_the_cult_leader(view, seat, [settler] if settler else humans[:1])


def _for_the_cult_leader(view: View, seat: str, leaving: Sequence[str]) -> Iterator[str]:
    if CULT_LEADER in view[Stars].of(seat) and futures(view)[CULT_LEADER].card in leaving:
        yield "Losing the Cult Leader busts its star."
