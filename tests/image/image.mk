.PHONY: test-image test-containerfile

# It boots the file that `make image` left in dist. Each worker keeps one core busy with one Pi.
test-image: $(INSTALLED)
	$(BIN)/python -m tests.image.tools
	$(BIN)/python -m tests.image.builds
	SPEEDBOX_IMAGE=1 $(BIN)/pytest tests/image -v -n 2 --dist loadgroup $(ARGS)

test-containerfile:
	deploy/deb/install-tools.sh debian-archive-keyring mmdebstrap
	$(PYTHON) -m tests.image.containerfile
