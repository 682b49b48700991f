.PHONY: image

image: deb
	deploy/deb/install-tools.sh cpio debian-archive-keyring device-tree-compiler dosfstools \
		e2fsprogs fdisk gcc-aarch64-linux-gnu kmod mtools squashfs-tools xz-utils
	$(PYTHON) -m deploy.card
