import pytest

from bot.settings import SettingsError, read_settings


@pytest.fixture(autouse=True)
def bare_environment(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in ("DISCORD_TOKEN", "DATABASE_URL", "WORKER_PROCESSES"):
        monkeypatch.delenv(name, raising=False)


def test_the_env_file_is_read_and_its_blanks_mean_the_default(tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=hunter2\nDATABASE_URL=\nUNRELATED=1\n")
    settings = read_settings()
    assert settings.discord_token.get_secret_value() == "hunter2"
    assert settings.database_url.startswith("sqlite")
    assert "hunter2" not in repr(settings)


def test_a_bad_value_is_named(monkeypatch):
    monkeypatch.setenv("WORKER_PROCESSES", "plenty")
    with pytest.raises(SettingsError, match=r"^WORKER_PROCESSES is not usable: [^\n]*$"):
        read_settings()
