.PHONY: lint-web test-browsers

CHROMIUM ?= chromium

test-browsers: $(VENV)/.browser-tests
	ALL_BROWSERS=1 $(BIN)/pytest tests/web/test_whole_matches.py $(ARGS)

# Playwright is large, so it is installed only where there is a browser for it to drive.
ifneq ($(shell command -v "$(CHROMIUM)"),)
test: $(VENV)/.browser-tests $(if $(shell command -v npm),tests/web/node_modules)
endif

$(VENV)/.browser-tests: $(INSTALLED)
	$(BIN)/python -m pip install --quiet --editable '.[browser-tests]'
	@touch $@

lint-web: tests/web/node_modules
	tests/web/node_modules/.bin/eslint --config tests/web/eslint.config.mjs --max-warnings 0 \
		firmware/page/static firmware/hosts/site deploy/site/*.mjs rig/site/*.mjs tests/relay/*.mjs
	tests/web/node_modules/.bin/tsc --project tests/web
	tests/web/node_modules/.bin/tsc --project tests/site
	tests/web/node_modules/.bin/tsc --project tests/site/tsconfig.worker.json

tests/web/node_modules: tests/web/package-lock.json
	cd tests/web && npm ci --silent --no-audit --no-fund
	@touch $@
