.PHONY: soak

soak: $(INSTALLED)
	$(BIN)/python -m tests.soak $(ARGS)
