# METABEGIN
# X-Env-Layer-Name: speedbox
# X-Env-Layer-Category: app
# X-Env-Layer-Desc: Installs the Speedbox package and turns on the bus of its panels.
# X-Env-Layer-Version: 1.0.0
# X-Env-Layer-Requires: rpi-debian-trixie,rpi-boot-firmware,systemd-min
#
# X-Env-VarPrefix: speedbox
#
# X-Env-Var-deb:
# X-Env-Var-deb-Desc: The absolute path of the package that 'make deb' built.
# X-Env-Var-deb-Required: y
# X-Env-Var-deb-Valid: regex:^/.+\.deb$
# X-Env-Var-deb-Set: n
#
# X-Env-Var-bus: spi
# X-Env-Var-bus-Desc: The bus that both panels are on.
# X-Env-Var-bus-Required: n
# X-Env-Var-bus-Valid: spi,i2c
# X-Env-Var-bus-Set: y
# METAEND
---
mmdebstrap:
  # Not in the config's 'packages' section, which is installed too late for speedbox-setup.
  customize-hooks:
    - install -m 644 "$IGconf_speedbox_deb" "$1/tmp/speedbox.deb"
    - chroot "$1" apt-get install -y /tmp/speedbox.deb
    - rm "$1/tmp/speedbox.deb"
    - chroot "$1" speedbox-setup "$IGconf_speedbox_bus"
