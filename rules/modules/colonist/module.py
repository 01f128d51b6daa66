"""The Colonist Module's declaration."""

from rules.engine import CONSENTS, PERMIT, Module
from rules.modules.colonist import abilities, people
from rules.modules.colonist.poaching import Assimilate, HostileRecruit
from rules.modules.colonist.recruiting import Recruit, Search, SearchResearch, Shortlist
from rules.modules.colonization import hooks as colonization
from rules.solar import hooks

COLONIST_MODULE = Module(
    name="colonist",
    title="Colonist Module",
    summary="Human and robot colonists give extra operations, votes and special abilities.",
    sections=("R",),
    needs=("support",),
    decks=("colonist",),
    parts=(people.Emancipation,),
    actions=(Recruit, SearchResearch, HostileRecruit, Assimilate, people.Suffrage),
    procedures=(Shortlist, Search),
    hooks=(
        hooks.HUMAN.on(people.emancipated),
        colonization.OPERATORS.on(people.workers),
        colonization.VOTES.on(people.votes),
        hooks.ACQUIRABLE.on(people.check_limit),
        hooks.RETURNS_TO_DECK.on(people.go_to_the_deck),
        hooks.BUILT_FROM.on(people.settle_new_factory),
        PERMIT.on(people.free_robots_are_not_scrap),
        CONSENTS.on(abilities.overseers_leave),
        hooks.HAZARD_PAID.on(abilities.overseers_cut),
        hooks.BOOST_COST.on(abilities.dearer_boosts),
        hooks.PRODUCIBLE.on(abilities.any_factory),
        hooks.FELON.on(abilities.outlaws),
        hooks.UNSTOPPABLE.on(abilities.warlords),
        colonization.KEEPS_PRIVILEGE.on(abilities.keeps_privilege),
        hooks.JOINED_SPACES.on(abilities.elevators),
        hooks.PROCEEDS.on(abilities.richer_sales),
        hooks.HAZARD_FEE.on(abilities.cheaper_hazards),
        hooks.DRIVE.on(abilities.navigators),
        colonization.SHELTERED.on(abilities.glitch_proof),
        hooks.REMAINS.on(abilities.regenerate),
    ),
)
