# Each target does its own set-up in .venv. To choose the interpreter: make demo PYTHON=python3.12

PYTHON ?= python3 python3.15 python3.14 python3.13 python3.12 python3.11 python
BIN := .venv/bin
NODE_BIN := .venv/node/node_modules/.bin
# Set-up reports on standard error, so that a target's own output can be piped.
INSTALL := $(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt >&2
# The driver is installed only for a host who has chosen PostgreSQL.
DRIVER := $(shell { echo "DATABASE_URL=$$DATABASE_URL"; cat .env 2>/dev/null; } \
	| grep -aqi '^[^=]*DATABASE_URL[^a-z]*postgres' && echo .venv/has-postgres)
PYTEST := $(BIN)/pytest -n auto --dist worksteal

.PHONY: demo run check test test-long test-postgres lint bench screens
.NOTPARALLEL:

demo: .venv/has-bot
	@$(BIN)/kakajale demo

run check: .venv/has-bot $(DRIVER)
	@$(BIN)/kakajale $@

test: .venv/has-bot .venv/has-test
	$(PYTEST) -m "not slow"

test-long: .venv/has-bot .venv/has-test
	$(PYTEST) -m slow

# Starts a server of its own, so it needs PostgreSQL's programs and PgBouncer installed.
test-postgres: .venv/has-bot .venv/has-test .venv/has-postgres
	$(BIN)/python -m tests.harness.postgres $(PYTEST) -m "database and not sqlite_only"

# To pass options: make bench ARGS="--quick --json"
bench: .venv/has-bot .venv/has-bench
	@$(BIN)/python -m tests.benchmarks $(ARGS)

# Writes build/screens.html, on which a native speaker can review the translations.
screens: .venv/has-bot .venv/has-test
	@$(BIN)/python -m tests.translations

lint: .venv/has-bot .venv/has-lint .venv/has-node-tools
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(NODE_BIN)/biome ci --error-on-warnings --config-path .ci/biome.json telebot/web/static/*.js telebot/web/static/*.css
	$(NODE_BIN)/tsc --project .ci/tsconfig.json

.venv/has-node-tools: .venv/has-python .ci/package.json
	@echo "Installing the JavaScript checkers in .venv" >&2
	@mkdir -p .venv/node && cp .ci/package.json .venv/node/
	@npm install --prefix .venv/node --silent --no-package-lock --no-audit --no-fund --ignore-scripts
	@touch $@

.venv/has-python:
	@for python in $(PYTHON); do \
		if $$python -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then \
			exec $$python -m venv .venv >&2; \
		fi; \
	done; \
	echo "Kakajale needs Python 3.11 or later: install it, or name it with make PYTHON=/path/to/python" >&2; \
	exit 1
	@touch $@

# pip would ignore the constraints in an isolated build, so the build backend is installed beforehand.
.venv/has-bot: .venv/has-python pyproject.toml constraints.txt
	@echo "Installing Kakajale in .venv" >&2
	@$(INSTALL) hatchling editables
	@$(INSTALL) --no-build-isolation --editable .
	@touch $@

.venv/has-test .venv/has-lint .venv/has-bench .venv/has-postgres: .venv/has-%: .venv/has-bot
	@echo "Installing the $* extra in .venv" >&2
	@$(INSTALL) --no-build-isolation --editable '.[$*]'
	@touch $@
