"""The picture that ends a turn, framed on what just happened."""

from collections.abc import Sequence

from render.board.atlas import atlas_of
from render.board.layers import EVENT_MARKS
from render.board.overlay import Tag, Trail
from render.board.panels import draw_panels
from render.board.pieces import describe_pieces, overlay_of, pieces
from render.picture import Picture, stacked
from render.status import describe_status, status_strip
from render.style import seat_style
from rules.components import LEO, Board
from rules.engine import Event, View, seat_name


def happened_on_map(events: Sequence[Event]) -> bool:
    """Boosting and fuelling at LEO do not count: a mat shows those better."""
    return bool(_flights(events) or _places(events))


def turn_picture(view: View, events: Sequence[Event]) -> Picture:
    """With nothing on the map among the events, it shows the pieces of the seat whose turn it is."""
    board, overlay, flights = view[Board], overlay_of(view, quiet=True), _flights(events)
    paths, sentences = [], []
    for flight in flights:
        path, seat = flight.data["path"], flight.seat or view.game.active
        style = seat_style(seat)
        paths.append(path)
        overlay.trails.append(Trail(path, style.colour))
        overlay.featured += [path[-1], path[0]]
        sentences.append(f"{seat_name(seat)} flies from {board.label(path[0])} to {board.label(path[-1])}.")
        if flight.data.get("lost"):
            overlay.marks[path[-1]].append(Tag(style.colour, style.letter, ("skull",)))
            sentences.append("The craft is lost there.")
    for mark in (mark for event in events for mark in EVENT_MARKS.gather(view.game.modules, view, event)):
        style = seat_style(mark.seat)
        overlay.marks[mark.space].append(Tag(style.colour, style.letter, (mark.icon,)))
        sentences.append(mark.words)
    places = _places(events)
    if not paths and not places:
        places = [space for space, seat in pieces(view) if seat == view.game.active] or [LEO]
    overlay.featured += places
    panels = draw_panels(atlas_of(board), overlay, paths + [(space,) for space in places])
    sentences += [describe_status(view), describe_pieces(view, overlay.featured)]
    return Picture.of("turn", stacked(panels, status_strip(view)), " ".join(["Map.", *sentences]).strip())


def _flights(events: Sequence[Event]) -> list[Event]:
    return [event for event in events if event.kind == "flight" and event.data["path"]]


def _places(events: Sequence[Event]) -> list[str]:
    return [
        space for space in dict.fromkeys(event.data.get("at") for event in events) if space and space != LEO
    ]
