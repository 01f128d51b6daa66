PYTHON ?= $(shell command -v python3.11 || echo python3)
BIN := .venv/bin

.PHONY: run test test-postgresql check

# Start the Discord bot; with no token, say how to get one and play in the terminal instead.
run: .venv/.installed
	@$(BIN)/highfrontier run --or-play

test: .venv/.installed-dev
	$(BIN)/pytest -n 2 --dist worksteal

# The same, with the PostgreSQL tests as well, on a throwaway cluster of Debian's server.
test-postgresql: .venv/.installed-dev
	pg_virtualenv sh -c 'TEST_POSTGRESQL_URL="postgresql://$$PGUSER:$$PGPASSWORD@127.0.0.1:$$PGPORT/postgres" $(MAKE) test'

check: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable .
	@touch $@

.venv/.installed-dev: pyproject.toml | $(BIN)/pip
	$(BIN)/pip install --quiet --disable-pip-version-check --editable '.[dev]'
	@touch $@ .venv/.installed
