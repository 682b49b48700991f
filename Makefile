PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
# A player gets only the extra that they need. Once all are installed, all are kept up to date.
extra = $(or $(wildcard $(INSTALLED)),$(VENV)/.$(1))

# Many tests start Python, which would otherwise compile the program afresh each time.
PYTEST := PYTHONDONTWRITEBYTECODE= $(BIN)/pytest -n auto --dist loadgroup

.PHONY: play serve lint quick test

play: $(call extra,emulator)
	$(BIN)/speedbox emulate $(ARGS)

serve: $(call extra,web)
	$(BIN)/speedbox serve $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# It ends by naming any test that has grown slow enough for `@pytest.mark.slow`.
quick: lint
	$(PYTEST) -q -m "not slow" --durations=5 --durations-min=2 $(ARGS)

test: lint
	$(PYTEST) $(ARGS)

$(INSTALLED): EXTRAS = emulator,web,dev
$(VENV)/.emulator: EXTRAS = emulator
$(VENV)/.web: EXTRAS = web
$(INSTALLED) $(VENV)/.emulator $(VENV)/.web: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and \
		"Speedbox needs Python 3.11 or newer. Name one: make PYTHON=python3.13")'
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable '.[$(EXTRAS)]'
	@touch $@

-include deploy/*/*.mk tests/*/*.mk tools/*/*.mk
