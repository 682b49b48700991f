.PHONY: test-site test-relays

test-site: site $(VENV)/.browser-tests tests/web/node_modules
	ALL_BROWSERS=1 $(BIN)/pytest tests/site $(ARGS)

test-relays: site $(VENV)/.browser-tests
	ALL_RELAYS=1 $(BIN)/pytest tests/site/test_through_relays.py $(ARGS)

# So that its tests never meet a site that is out of date.
ifneq ($(and $(shell command -v "$(or $(CHROMIUM),chromium)"),$(shell command -v npm)),)
test: site
endif
