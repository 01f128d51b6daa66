"""Collecting the declared commands."""

from collections.abc import Iterable
from importlib import import_module
from typing import Any

from bot.ui import framework_handlers
from bot.ui.commands import Command

Registry = dict[str, Command[Any]]


def load_commands(module_names: Iterable[str]) -> Registry:
    """Every command and handler in these modules, by name."""
    registry: Registry = {}
    for module in (framework_handlers, *map(import_module, module_names)):
        for found in vars(module).values():
            if isinstance(found, Command) and registry.setdefault(found.name, found) is not found:
                raise ValueError(f"Two commands are called {found.name!r}; one is in {module.__name__}.")
    return registry


def slash_commands(registry: Registry) -> Registry:
    return {name: command for name, command in registry.items() if command.description is not None}
