"""`highfrontier rule`."""

import json
from typing import Annotated

import typer

from rules.engine import Refusal


def rule(
    query: Annotated[list[str], typer.Argument(help="A question, a term or a section number.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print a JSON list, best first.")] = False,
) -> None:
    """Search the rules."""
    from rules.reference import QueryTooLongError, load_reference

    try:
        found = load_reference().search(" ".join(query))
    except QueryTooLongError as error:
        raise Refusal(str(error)) from error
    if not found:
        raise Refusal("No rule matches that. Give a question, a term or a section number such as H6.")
    if as_json:
        print(json.dumps([{"id": entry.id, "title": entry.title, "text": entry.text} for entry in found]))
        return
    best, *others = found
    footer = {
        "Command": best.command,
        "See also": ", ".join(best.related),
        "Other matches": "; ".join(entry.heading for entry in others),
    }
    print(best.heading, best.text.replace("**", ""), sep="\n\n", end="\n\n")
    print("\n".join(f"{name}: {words}" for name, words in footer.items() if words))
