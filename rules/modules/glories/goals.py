"""What each orange glory asks. Like the yellow ones, they are awarded unasked (I1, R71)."""

from rules.components import Board, Face
from rules.components.advanced_effects import Feat
from rules.engine import Table, View
from rules.modules.glories import hooks
from rules.modules.glories.deeds import CUDOS, LIFE, OCEAN, Deeds
from rules.modules.glories.deploying import posts_of
from rules.modules.glories.hooks import Task
from rules.solar.achievements import award, open_to
from rules.solar.sites.claims import Claims

_DIASPORA_ZONES = 5


def tasks(view: View, seat: str, glory: Face) -> list[Task]:
    """Empty for a glory that the Basic Game judges."""
    deployed = view[Deeds].of(seat).deployed
    machines = [
        Task(f"a {post.machine} decommissioned at {view[Board].label(post.at)}", post.at in deployed)
        for post in posts_of(view, glory)
    ]
    return hooks.TASKS.of(view, machines + _quests(view, seat, glory), seat, glory)


def award_glories(table: Table) -> None:
    """The seat whose turn it is comes first."""
    for seat in sorted(table.playing, key=lambda seat: seat != table.game.active):
        for glory in open_to(table, seat, "glory"):
            wanted = tasks(table, seat, glory) if glory.having(Feat) else []
            if wanted and all(task.done for task in wanted):
                award(table, seat, glory)
                return


def _quests(view: View, seat: str, glory: Face) -> list[Task]:
    deeds = view[Deeds]
    reported = deeds.of(seat).reported
    match glory.card:
        case "search-for-alien-life":
            return [Task("life found at an astrobiology site", bool(deeds.found(LIFE, seat)))]
        case "submersible-prospectors":
            return [
                Task("a subsurface ocean prospected", bool(deeds.found(OCEAN, seat))),
                Task("a human from it decommissioned in LEO, or brought to a Lab", OCEAN in reported),
            ]
        case "search-for-cudos":
            return [Task("a human from your TNO claim decommissioned in LEO", CUDOS in reported)]
        case "outer-diaspora":
            zones = len({view[Board].sites[site].zone for site in view[Claims].colonies(seat)})
            return [Task(f"colonies in {_DIASPORA_ZONES} zones (now {zones})", zones >= _DIASPORA_ZONES)]
    return []
