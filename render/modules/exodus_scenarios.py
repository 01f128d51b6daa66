"""The blocs and the risk of war (4F), and the solitaire's assembly (4G3)."""

from collections.abc import Iterator

from render.cards import blocks
from render.cards.blocks import Block, row, text
from render.mat import HALF, MARKET_PANELS, Panel, titled
from render.status import STATUS_NOTES, Note
from render.style import GOLD, HAZARD, INK, MUTED, RAISED
from rules.engine import View
from rules.modules.exodus_scenarios.solo import assembly
from rules.modules.exodus_scenarios.solo.assembly import LAWS, Assembly, Ideology
from rules.modules.exodus_scenarios.solo.module import SOLITAIRE_LAWS
from rules.modules.exodus_scenarios.war import blocs, wording
from rules.modules.exodus_scenarios.war.blocs import BLOCS, Conflict
from rules.modules.exodus_scenarios.war.module import WAR_OF_BLOCS
from rules.modules.exodus_scenarios.war.outbreak import risks


def blocs_panel(view: View, brief: bool) -> Iterator[Panel]:
    conflict, title, outlook = view[Conflict], wording.headline(view), wording.outlook(view)
    if brief and not conflict.sides:
        return
    sides = {} if conflict.victor and not conflict.sides else wording.shown_sides(view)
    camps = {blocs.bloc_name(bloc): blocs.members(view, sides, bloc) for bloc in BLOCS}
    if not conflict.sides and not conflict.victor:
        camps["Free to choose"] = blocs.members(view, sides, None)
    rows = [_camp(name, seats) for name, seats in camps.items() if seats]
    words = blocks.paragraph(outlook, HALF, 22, HAZARD if conflict.sides else INK)
    body = titled(title, "4F", HALF, *rows, words, icon="burst")
    yield Panel(body, f"{title}: {outlook} {blocs.line_up(view, sides) if rows else ''}".strip())


def war_note(view: View) -> Iterator[Note]:
    if chance := max(risks(view).values()):
        yield Note("burst", f"War risk {float(chance):.0%}", HAZARD)


def assembly_panel(view: View, brief: bool) -> Iterator[Panel]:
    if brief:
        return
    words = " ".join([assembly.standing(view), *assembly.notices(view)])
    rows = [_bench(view, ideology) for ideology in LAWS]
    body = titled("Assembly", "4G3", HALF, *rows, blocks.paragraph(words, HALF, 22), icon="person")
    yield Panel(body, f"Assembly: {words} {assembly.benches(view)}".strip())


def _camp(name: str, seats: list[str]) -> Block:
    badges = row([blocks.seat_badge(seat, 32) for seat in seats], 6)
    return blocks.boxed(blocks.apart(text(name, 24, INK, "Semibold"), badges, HALF - 24), RAISED, (12, 6))


def _bench(view: View, ideology: Ideology) -> Block:
    colour = GOLD if assembly.in_force(view, ideology) else MUTED
    seated = view[Assembly].delegates.get(ideology, 0)
    delegates = [blocks.icon("person", 24, colour)] * seated or [text("none", 22, MUTED)]
    return blocks.apart(text(LAWS[ideology].name, 24, colour, "Semibold"), row(delegates, 2), HALF)


MARKET_PANELS.add(WAR_OF_BLOCS.name, blocs_panel)
STATUS_NOTES.add(WAR_OF_BLOCS.name, war_note)
MARKET_PANELS.add(SOLITAIRE_LAWS.name, assembly_panel)
