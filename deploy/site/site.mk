.PHONY: site try-site serve-trial-site site-icons

PORT ?= 7734

site: deploy/site/node_modules
	$(PYTHON) -m deploy.site

try-site: deploy/site/node_modules
	node deploy/site/try.mjs $(MAKE) --no-print-directory serve-trial-site

# It is kept out of dist/, so that a site whose relay is on loopback is never published.
serve-trial-site:
	$(PYTHON) -m deploy.site build/trial-site
	@echo "To play a friend here, open the invitation's link in a private window or another browser."
	$(PYTHON) -m http.server --bind 127.0.0.1 --directory build/trial-site $(PORT)

site-icons: $(VENV)/.browser-tests
	$(BIN)/python deploy/site/icons/draw.py

deploy/site/node_modules: deploy/site/package-lock.json
	cd deploy/site && npm ci --silent --no-audit --no-fund --ignore-scripts
	@touch $@
