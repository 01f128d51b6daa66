"""Write docs/commands.md from the commands' own declarations: `python -m scripts.commands_page`."""

from pathlib import Path

from bot.commands import MODULES
from bot.ui.registry import load_commands, slash_commands

PAGE = Path(__file__).parents[1] / "docs" / "commands.md"
_LEAD = """# Commands

Options in brackets may be left out: the bot fills them in or asks. `/turn` offers all that you can do now
as buttons, and `/do` and `/answer` reach every action and decision by autocomplete.
`python -m scripts.commands_page` writes this page.
"""


def page() -> str:
    sections: dict[str, list[str]] = {"## Single commands\n": []}
    for name, command in slash_commands(load_commands(MODULES)).items():
        group = command.group
        heading = f"## /{group.name}\n\n{group.description}.\n" if group else "## Single commands\n"
        options = "".join(f" {p.name}" if p.required else f" [{p.name}]" for p in command.parameters.values())
        who = " (managers only)" * command.managers_only
        sections.setdefault(heading, []).append(f"| `/{name}{options}` | {command.description}{who} |\n")
    tables = (
        f"{heading}\n| Command | Does |\n|---|---|\n{''.join(rows)}" for heading, rows in sections.items()
    )
    return "\n".join([_LEAD, *tables])


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
