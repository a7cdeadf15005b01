PYTHON ?= python3
FILE ?= examples/generated.txt
BIN := .venv/bin

.PHONY: run test

run: .venv/installed
	@$(BIN)/scratchcards solve -- "$(FILE)"

test: .venv/installed-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest

$(BIN)/python:
	@$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml | $(BIN)/python
	@echo "Installing into .venv" >&2
	@$(BIN)/python -m pip install --quiet --editable . >&2
	@touch $@

.venv/installed-for-tests: pyproject.toml | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[test]"
	@touch $@ .venv/installed
