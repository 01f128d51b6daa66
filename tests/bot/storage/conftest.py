import pytest

from tests.support.databases import BOTH_KINDS, postgresql_database


@pytest.fixture(params=BOTH_KINDS)
def database_kind(request):
    return request.param


@pytest.fixture(params=BOTH_KINDS)
async def new_url(request, tmp_path):
    """A database with no tables yet."""
    if request.param == "sqlite":
        yield f"sqlite:///{tmp_path}/new.db"
    else:
        async with postgresql_database() as url:
            yield url
