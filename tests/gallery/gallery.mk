.PHONY: gallery

gallery: $(INSTALLED)
	$(BIN)/python -m tests.gallery
	$(BIN)/speedbox replay tests/gallery/readme.speed --gif docs/images/hand.gif
