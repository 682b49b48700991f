"""QEMU 10 and the switches' kernel module, built once beside the image's own cache."""

from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from deploy.card.debian import host_tools, loader
from deploy.card.own_modules import compiled_module

SWITCHES = Path(__file__).with_name("switches")


def qemu():
    """Debian 12's QEMU has no model of the Pi's SPI or I2C."""
    tools = host_tools("qemu", "qemu-system-arm")
    modules = f"QEMU_MODULE_DIR={loader(tools)[-1]}/qemu"
    return ["env", modules, *loader(tools), tools / "usr/bin/qemu-system-aarch64"]


def switches_module():
    return compiled_module(SWITCHES)


if __name__ == "__main__":
    with ThreadPoolExecutor() as pool:
        for job in [pool.submit(qemu), pool.submit(switches_module)]:
            job.result()
