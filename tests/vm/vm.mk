.PHONY: test-vm

# Each worker keeps one core busy with one emulated machine.
test-vm: $(INSTALLED) deb
	deploy/deb/install-tools.sh debian-archive-keyring e2fsprogs fdisk lintian mmdebstrap mtools \
		qemu-system-x86 qemu-utils
	$(BIN)/python -m tests.vm.guest_cache
	SPEEDBOX_VM=1 $(BIN)/pytest tests/vm -v -n 2 --dist loadgroup $(ARGS)
