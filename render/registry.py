"""How a module adds to a picture without the picture knowing its name."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Registry(Generic[P, T]):
    """Makers by the name of the module that brings them, asked in the order of the game's modules.

    One that several modules share is asked once.
    """

    def __init__(self) -> None:
        self._makers: dict[str, list[Callable[P, Iterable[T]]]] = {}
        self._silenced: dict[str, tuple[Callable[P, Iterable[T]], ...]] = {}

    def add(self, module: str, *makers: Callable[P, Iterable[T]]) -> None:
        self._makers.setdefault(module, []).extend(makers)

    def silence(self, module: str, *makers: Callable[P, Iterable[T]]) -> None:
        """In games that have this module, what these makers show means nothing and is left out."""
        self._silenced[module] = makers

    def gather(self, modules: Sequence[str], /, *args: P.args, **kwargs: P.kwargs) -> list[T]:
        makers = dict.fromkeys(maker for module in modules for maker in self._makers.get(module, ()))
        silenced = {maker for module in modules for maker in self._silenced.get(module, ())}
        return [made for maker in makers if maker not in silenced for made in maker(*args, **kwargs)]
