.PHONY: bench-web bench-friends

bench-web: $(VENV)/.browser-tests
	$(BIN)/python -m tools.page_bench $(ARGS)

bench-friends: $(VENV)/.browser-tests
	$(BIN)/python -m tools.page_bench.friends $(ARGS)
