"""What must always hold of cards, pieces and stacks."""

from collections import Counter

from rules.components import Board, Cards, FuelStrip
from rules.components.cards import is_token
from rules.engine import View, seat_name
from rules.solar import hooks
from rules.solar.factions import crew_card
from rules.solar.sites.claims import Claims, spare_cubes, spare_domes
from rules.solar.stacks import cargo
from rules.solar.stacks.model import FREIGHTER, ROCKET, Stacks


def faults(view: View) -> list[str]:
    return _card_faults(view) + piece_limit_faults(view) + _stack_faults(view)


def piece_limit_faults(view: View) -> list[str]:
    claims = view[Claims]
    found = [f"{site} is both claimed and busted." for site in claims.busted if site in claims.held]
    found += [
        f"{site} has a colony but no factory."
        for site, claim in claims.held.items()
        if claim.colony > claim.factory
    ]
    for seat in view.game.seats:
        spare = {
            "claim discs": claims.spare_discs(seat),
            "cubes": spare_cubes(view, seat),
            "domes": spare_domes(view, seat),
        }
        found += [f"{seat_name(seat)} uses too many {pieces}." for pieces, left in spare.items() if left < 0]
    return found


def _card_faults(view: View) -> list[str]:
    game = view.game
    seen = Counter(card for pile in (*game.decks.values(), *game.hands.values()) for card in pile)
    seen.update(piece.card for stack in view[Stacks].all for piece in stack.cards)
    tokens = Counter({card: 1 for card in seen if is_token(card)})
    seen.update(card for holder in (*game.frames, *game.parts.values()) for card in holder.cards_held())
    dealt = Counter([card.id for deck in game.decks for card in view[Cards].of_kind(deck)])
    dealt.update(map(crew_card, game.seats))
    dealt.update(hooks.EXTRA_CARDS.ask(view))
    dealt.update(tokens)
    return [f"{card} is lost" for card in dealt - seen] + [f"{card} is duplicated" for card in seen - dealt]


def _stack_faults(view: View) -> list[str]:
    stacks, found = view[Stacks].all, []
    reloads = hooks.FREIGHTERS_RELOAD.of(view, False)
    if len({(stack.owner, stack.id) for stack in stacks}) < len(stacks):
        found.append("two stacks share an id")
    for stack in stacks:
        if stack.flying and (view.game.frames or view.game.result):
            continue
        tank = stack.tank
        problems = {
            "is still flying": stack.flying,
            "rests on a lander burn": view[Board].spaces[stack.at].is_lander,
            "is empty": not stack.cards and not cargo.fuel_steps(view, stack),
            "carries more than one card": stack.id == FREIGHTER and len(stack.cards) > 1 and not reloads,
            "has the wrong kind of tank": (tank is None) == (stack.kind in (ROCKET, "bernal")),
            "has a wrong dry mass": tank and tank.dry != cargo.dry_mass(view, stack.cards),
            "is lighter than its dry mass": tank and tank.position < view[FuelStrip].position(tank.dry),
        }
        found += [f"{stack.title} {problem}" for problem, present in problems.items() if present]
    return found
