"""Which of Discord's shards a process serves, and so which games are its own."""

from typing import NamedTuple


def shard_of(server_id: int | None, count: int) -> int:
    """Discord's own formula. Direct messages arrive on shard 0."""
    return ((server_id or 0) >> 22) % count


class Shards(NamedTuple):
    total: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def are_all(self) -> bool:
        return len(self.ids) == self.total

    def serve(self, server_id: int | None) -> bool:
        return shard_of(server_id, self.total) in self.ids
