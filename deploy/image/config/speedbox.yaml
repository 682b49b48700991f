# An SD card image that boots into Speedbox. See docs/install.md.
device:
  layer: rpizero2w  # or rpi3, rpi4, rpi5
  hostname: speedbox

image:
  layer: image-rpios
  name: speedbox
  boot_part_size: 200%
  root_part_size: 200%

layer:
  base: trixie-minbase
  app: speedbox

speedbox:
  bus: spi  # or i2c
