import pytest

from tests.support.campaigns import Club


@pytest.fixture
def club(table):
    return Club(table)
