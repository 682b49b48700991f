.PHONY: bench

bench: $(INSTALLED)
	$(BIN)/python -m tests.bench $(ARGS)
