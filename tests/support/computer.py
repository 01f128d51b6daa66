"""Letting the computer play a position."""

from rules.computer import choose
from rules.solar.turn import EndTurn


def run(play, years=1, seat="red"):
    """The computer plays one seat while its rivals idle. Returns that seat's actions."""
    actions, until = [], play.game.year + years
    while play.game.year < until and not play.game.result:
        awaited = play.view.awaited[0]
        if awaited == seat:
            actions.append(choose(play.state.view(seat), seat))
            play.do(actions[-1], seat)
        elif play.view.blocking:
            play.answer(awaited, play.asked(awaited).timeout)
        else:
            play.do(EndTurn())
        assert len(actions) < 100
    return actions


def kinds(actions):
    return [action.kind() for action in actions]
