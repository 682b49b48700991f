WIREVIZ_VENV := .venv-wireviz

.PHONY: wiring wiring-tools

wiring: wiring-tools $(INSTALLED) $(WIREVIZ_VENV)/bin/wireviz
	$(BIN)/python -m deploy.wiring $(WIREVIZ_VENV)/bin/wireviz

wiring-tools:
	@command -v dot >/dev/null || \
		{ echo "make wiring needs Graphviz: sudo apt install graphviz fonts-dejavu-core"; exit 1; } >&2

$(WIREVIZ_VENV)/bin/wireviz:
	$(PYTHON) -m venv $(WIREVIZ_VENV)
	$(WIREVIZ_VENV)/bin/python -m pip install --quiet 'wireviz~=0.4.1'
