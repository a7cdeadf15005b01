PYTHON ?= python3
FILE ?= examples/generated.txt
FUZZ_SECONDS ?= 600
SANITIZE := -fsanitize=address,undefined
BIN := .venv/bin
BUILT_FROM := pyproject.toml setup.py $(wildcard src/scratchcards/solving/native/*.[ch])

.PHONY: run lint quick test site bench fuzz

run: .venv/installed
	@$(BIN)/scratchcards solve -- "$(FILE)"

lint: .venv/installed-for-tests
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

quick: lint
	$(BIN)/pytest --numprocesses auto --quick --quiet -r fE

test: lint
	$(BIN)/python tests/browser.py
	$(if $(shell command -v npm),$(MAKE) site/node_modules)
	$(BIN)/pytest --numprocesses auto --dist loadfile

site: site/node_modules | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[site]"
	$(BIN)/python site/build.py build/site

site/node_modules: site/package-lock.json
	cd site && npm ci --ignore-scripts --no-audit --no-fund
	@touch $@

$(BIN)/python:
	@$(PYTHON) -m venv .venv

.venv/installed: $(BUILT_FROM) | $(BIN)/python
	@echo "Installing into .venv" >&2
	@$(BIN)/python -m pip install --quiet --editable . >&2
	@touch $@

.venv/installed-for-tests: $(BUILT_FROM) | $(BIN)/python
	$(BIN)/python -m pip install --quiet --editable ".[test]"
	@touch $@ .venv/installed

# A plain install, as users have it: an editable one would add to Python's start-up.
bench:
	$(PYTHON) -m venv --clear build/bench
	build/bench/bin/python -m pip install --quiet .
	build/bench/bin/python benchmarks/bench.py

fuzz: .venv/installed-for-tests
	CFLAGS="-g -O2 -fno-wrapv $(SANITIZE) -fno-sanitize-recover=all" LDFLAGS="$(SANITIZE)" \
	    $(BIN)/python -m pip install --quiet --no-deps --upgrade --target build/fuzz .
	LD_PRELOAD="$$($(CC) -print-file-name=libasan.so)" ASAN_OPTIONS=detect_leaks=0 \
	    PYTHONMALLOC=malloc PYTHONPATH=build/fuzz $(BIN)/python tests/differential.py $(FUZZ_SECONDS)
