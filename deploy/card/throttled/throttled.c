// Shows the Pi's under-voltage flags, in /sys/module/throttled/parameters/flags.
// Only the Pi's firmware knows them, and Debian's kernel has no driver that asks it.

#include <linux/module.h>
#include <linux/of.h>
#include <soc/bcm2835/raspberrypi-firmware.h>

static int show_flags(char *text, const struct kernel_param *parameter)
{
	struct device_node *node;
	struct rpi_firmware *firmware;
	u32 flags = 0; // going in, these say which of the lasting flags to clear
	int error;

	node = of_find_compatible_node(NULL, NULL, "raspberrypi,bcm2835-firmware");
	firmware = node ? rpi_firmware_get(node) : NULL;
	of_node_put(node);
	if (!firmware)
		return -ENODEV;
	error = rpi_firmware_property(firmware, RPI_FIRMWARE_GET_THROTTLED, &flags, sizeof(flags));
	rpi_firmware_put(firmware);
	return error ? error : sysfs_emit(text, "0x%x\n", flags);
}

static const struct kernel_param_ops read_only = { .get = show_flags };
module_param_cb(flags, &read_only, NULL, 0400);

MODULE_DESCRIPTION("The Raspberry Pi's under-voltage flags");
MODULE_LICENSE("Dual MIT/GPL");
