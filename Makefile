PYTHON ?= python3
BIN := .venv/bin
NODE_TOOLS := .ci/node_modules/.bin

.PHONY: run test lint bench

run: .venv/app
	$(BIN)/playground $(ARGS)

test: .venv/dev
	$(BIN)/python -m pytest $(ARGS)

lint: .venv/dev .ci/node_modules
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(NODE_TOOLS)/eslint --config .ci/eslint.config.js playground benchmarks
	$(NODE_TOOLS)/tsc --project .ci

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
