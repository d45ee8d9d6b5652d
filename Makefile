PYTHON ?= python3
BIN := .venv/bin
NODE_TOOLS := .ci/node_modules/.bin

BACKEND_TESTS := tests/backend tests/tables
# A worker a core. Each takes a whole file, so that the file's server or site is made once.
PYTEST := OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest --numprocesses auto --maxprocesses 4 --dist loadfile
export PATH := $(PATH):$(CURDIR)/.ci/programs/bin

.PHONY: run test test-backend lint bench

run: .venv/app
	$(BIN)/playground $(ARGS)

test: .venv/dev
	$(PYTEST) $(ARGS)

test-backend: .venv/dev
	$(PYTEST) $(BACKEND_TESTS) $(ARGS)

lint: .venv/dev .ci/node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(NODE_TOOLS)/eslint --config .ci/eslint.config.js playground benchmarks
	$(NODE_TOOLS)/tsc --project .ci
	actionlint

bench: .venv/dev
	$(BIN)/python -m benchmarks $(ARGS)

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/app: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable .
	touch $@

.venv/dev: requirements.txt pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	touch $@ .venv/app

.ci/node_modules: .ci/package.json
	npm install --prefix .ci --no-package-lock --no-audit --no-fund
	touch $@
