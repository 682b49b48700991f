.PHONY: release

release: check-words image site
	rm -rf build/lib  # setuptools would pack modules that have since been deleted
	$(PYTHON) -m pip wheel --quiet --no-deps --wheel-dir dist .
	$(PYTHON) -m deploy.release
