import pytest

from tests.support.databases import BOTH_KINDS


@pytest.fixture(params=BOTH_KINDS)
def database_kind(request):
    return request.param
