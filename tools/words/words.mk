.PHONY: words check-words

words: $(INSTALLED)
	$(BIN)/python -m tools.words

check-words: $(INSTALLED)
	$(BIN)/python -m tools.words --check
