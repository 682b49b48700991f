.PHONY: deb

deb:
	PYTHON=$(PYTHON) deploy/deb/build.sh dist
