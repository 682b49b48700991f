"""Everything that a maker sets is set in speedbox.toml, from a laptop."""

from tests.image.playing import play
from tests.vm import screens
from tests.vm.waiting import wait_for

REPORT = "speedbox-error.txt"
I2C_POWER_PIN = 25


def test_i2c_takes_one_edit_even_with_a_cut_while_it_is_applied(new_box):
    box = new_box()
    box.card.edit_config('bus = "spi"', 'bus = "i2c"')
    boot_partition = box.card.digest(box.card.boot)

    box.power_on()
    wait_for(lambda: box.card.holds(box.card.state, b"i2c1 piezo12"), "the new parts", 600, 0.2)
    box.cut_power()  # while the box is noting them

    box.power_on()  # a restart would fail the test
    screens.wait_for_home(box)
    assert box.panels.buses_used == {"i2c"}
    screens.deal(box)
    assert len(play(box, most=2)) == 2
    box.press_power(I2C_POWER_PIN)
    assert box.card.digest(box.card.boot) == boot_partition


def test_a_broken_config_is_reported_beside_it_until_it_is_mended(new_box):
    box = new_box()
    box.card.edit_config('"ssd1306"', '"ssd1360"')
    box.power_on()
    box.wait_for_a_report()
    box.cut_power()
    report = box.card.text(REPORT)
    assert "FAIL  config" in report
    assert "/boot/firmware/speedbox.toml, line 11" in report
    assert "ssd1360" in report
    assert not box.panels.buses_used
    box.card.check_boot_partition()

    # Mended, and with three parts on other pins, and in Ukrainian.
    box.card.edit_config('"ssd1360"', '"ssd1306"')
    box.card.edit_config("# pin = 12", "pin = 13")
    box.card.edit_config("# cards = [13,", "cards = [12,")
    box.card.edit_config("# power = 3", "power = 2")
    box.card.edit_config('# language = "en"', 'language = "uk"')
    box.power_on()
    screens.wait_for_home(box, "uk")
    assert box.panels.tones
    box.press_power(2)
    assert REPORT not in box.card.names()


def test_the_second_buses_get_their_drivers(new_box):
    """QEMU has nothing to put on them."""
    box = new_box()
    box.card.write(
        "speedbox.toml",
        """
        seat1 = {cards = [4, 17, 7, 27, 22], display = {port = 1}}
        seat2 = {cards = [13, 10, 16, 26, 11], right = 14, display = {bus = "i2c", port = 4}}
        """,
    )
    box.power_on()
    box.wait_for_unit("speedbox-card")
    devices = box.run("stat --format='%n %G' /dev/spidev* /dev/i2c-*")
    assert devices.splitlines() == ["/dev/spidev1.0 spi", "/dev/i2c-4 i2c"]
