"""Interstellar as a module. It stands in place of the Basic Game, and needs nothing of it."""

from rules.engine import FAULTS, IDLE_MOVES, LAY_TABLE, OPEN_GAME, SCORE, SETTLE, Answer, Module, Permission
from rules.interstellar import invariants, turn
from rules.interstellar.ending import colony, quitting, scoring
from rules.interstellar.fitting import ideas, launch, search, table
from rules.interstellar.flight import exits, helm, move
from rules.interstellar.operations import (
    assignments,
    biotech,
    business,
    domestic,
    duties,
    engineer,
    network,
    pilot,
    research,
    scientist,
    spacewalker,
)
from rules.interstellar.risks import events, goo, mutiny
from rules.interstellar.ship import berths, orders
from rules.interstellar.ship.model import Fleet

FITTING = (
    search.Search,
    ideas.Inspire,
    ideas.Idea,
    ideas.Pick,
    ideas.Stow,
    ideas.Enlist,
    ideas.Govern,
    launch.Launch,
)
HELM = (helm.SetCourse, helm.Throttle, exits.RetryExit, pilot.StarDive)
DUTIES = (
    duties.School,
    duties.Retire,
    duties.PowerDown,
    goo.FightGoo,
    assignments.Assign,
    assignments.StandDown,
)
OPERATIONS = (
    *(engineer.Print, engineer.Nanofacture, engineer.Reconfigure, engineer.Drydock),
    *(scientist.Promote, research.Research, research.Rework, scientist.Explore),
    *(scientist.Eureka, scientist.Endowment),
    *(
        business.Service,
        business.Mentor,
        business.Activism,
        business.Suffrage,
        business.Invent,
        business.Recruit,
    ),
    pilot.Brake,
    *(spacewalker.RepairShields, spacewalker.PatchRadiator, spacewalker.Refuel),
    *(network.Wisp, network.CallHome, network.Sos, network.Hail),
    *(biotech.Bioengineer, biotech.WetNano),
    *(domestic.Marriage, domestic.Parenthood, domestic.SelfPromote),
)
_ENDINGS = (turn.EndTurn, quitting.EndVoyage, quitting.Concede, quitting.FinishEarly)

INTERSTELLAR = Module(
    name="interstellar",
    title="Interstellar",
    summary="Fly a starship to a new world. The map and charts are a reconstruction.",
    sections=("Y",),
    clashes=("basic",),
    parts=(Fleet,),
    actions=(Answer, colony.FoundColony, *FITTING, *DUTIES, *OPERATIONS, *HELM, duties.Scrap, *_ENDINGS),
    procedures=(
        Permission,
        turn.NextTurn,
        turn.Routine,
        ideas.Hiring,
        exits.SolExit,
        move.Move,
        events.EventRoll,
        mutiny.Mutiny,
        orders.Felony,
        berths.Crowding,
        berths.Birth,
        research.Browsing,
        colony.Landing,
    ),
    hooks=(
        LAY_TABLE.on(table.lay_table),
        OPEN_GAME.on(table.open_game),
        SCORE.on(scoring.score),
        IDLE_MOVES.on(launch.idle_moves),
        FAULTS.on(invariants.faults),
        SETTLE.on(turn.pass_on),
    ),
)
