import pytest

from tests import standin
from tests.faults.rig import Rig


@pytest.fixture
async def discord():
    async with await standin.start() as started:
        yield started


@pytest.fixture
async def rig(discord, tmp_path):
    async with Rig(discord, f"sqlite:///{tmp_path}/games.db", tmp_path) as rig:
        yield rig
