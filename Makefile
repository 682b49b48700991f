PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
INSTALLED := $(VENV)/.installed
# A player gets only the extra that they need. Once all are installed, all are kept up to date.
extra = $(or $(wildcard $(INSTALLED)),$(VENV)/.$(1))

.PHONY: play serve test

play: $(call extra,emulator)
	$(BIN)/speedbox emulate $(ARGS)

serve: $(call extra,web)
	$(BIN)/speedbox serve $(ARGS)

test: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/pytest -n auto --dist loadgroup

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
