.PHONY: bench-relay

bench-relay: site $(VENV)/.browser-tests
	$(BIN)/python -m tools.relay_bench $(ARGS)
