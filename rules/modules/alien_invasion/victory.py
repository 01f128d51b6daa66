"""Where a base may be built, what scores, and the landing that ends the invasion."""

from collections.abc import Iterator

from rules.components import LEO, Board, Site, Space
from rules.engine import Action, Refusal, ScoreLine, Table, View, seat_name
from rules.engine.wording import count, listed
from rules.modules.alien_invasion.crewless import BoxedCrew
from rules.modules.alien_invasion.titans import ALIEN
from rules.solar.flight.fly import Fly
from rules.solar.hooks import Ending, Goal
from rules.solar.operations.industrialize import Industrialize
from rules.solar.scoring import end_at_once, total_score
from rules.solar.sites.claims import Claims, spectral_of
from rules.solar.stacks import cargo
from rules.solar.stacks.model import ROCKET, Stack, Stacks

RABBITHOLE, RABBITHOLE_VP = "rabbithole", 5
BASE_TYPE = "S"


def section(view: View) -> str:
    """The rule that this game is played by: the scenario is in two books."""
    return "8.7B" if BoxedCrew.key in view.game.parts else "V6"


def why_barred(view: View, site: Site) -> str | None:
    if spectral_of(view, site) == "D":
        return "a D world"
    # Whatever else is in Saturn's zone is a D world, or Saturn itself.
    return "a moon of Saturn" if site.zone == "saturn" and "aerostat" not in site.traits else None


def bar_factories(view: View, seat: str, action: Action) -> None:
    if isinstance(action, Industrialize) and (why := why_barred(view, site := view[Board].site(action.site))):
        raise Refusal(f"{site.name} is {why}, where this scenario allows no factory.", section(view))


def objectives(view: View, seat: str) -> list[str]:
    """The spaces where this seat's rocket ends the game."""
    return (
        [LEO] if seat == ALIEN else [site.id for site in view[Board].sites.values() if site.body == "Titan"]
    )


def end_on_arrival(table: Table, stack: Stack, space: Space) -> None:
    if stack.kind == ROCKET and space.id in objectives(table, stack.owner):
        reason = f"{seat_name(stack.owner)}'s rocket has reached {table[Board].label(space.id)}"
        end_at_once(table, Ending(reason, section(table)))


def warn_of_the_end(view: View, seat: str, action: Action) -> Iterator[str]:
    if isinstance(action, Fly) and action.craft == ROCKET:
        for space in set(action.path).intersection(objectives(view, seat)):
            scores = listed(f"{seat_name(each)} {total_score(view, each)}" for each in view.playing)
            yield f"Entering {view[Board].label(space)} ends the game. The VP stand at {scores}."


def holds_the_rabbithole(view: View, seat: str) -> bool:
    outposts = [stack for stack in view[Stacks].outposts(seat) if stack.at == RABBITHOLE]
    return any(face.kind == "robonaut" for face in cargo.working(view, outposts))


def score_bases(view: View, seat: str) -> Iterator[ScoreLine]:
    sites = view[Board].sites
    bases = sum(spectral_of(view, sites[site]) == BASE_TYPE for site in view[Claims].factories(seat))
    yield ScoreLine(count(bases, "S factory", "S factories"), bases)
    yield ScoreLine("outpost at the Rabbithole", RABBITHOLE_VP * holds_the_rabbithole(view, seat))


def invasion_goal(view: View) -> Iterator[Goal]:
    ending = f"It ends when {seat_name(ALIEN)}'s rocket enters LEO, or another lands on Titan."
    points = (
        f"An S factory scores 1, and an outpost with a working robonaut at the Rabbithole {RABBITHOLE_VP}."
    )
    yield Goal("Alien Invasion", f"{ending} {points}", section(view))
