from click.testing import CliRunner

from firmware.cli import main


def wiring(tmp_path, text):
    (tmp_path / "a.toml").write_text(text)
    result = CliRunner().invoke(main, ["wiring", "--config", str(tmp_path / "a.toml")])
    return result.exit_code, [" ".join(line.split()) for line in result.output.splitlines()]


def test_the_table_follows_the_config(tmp_path):
    status, lines = wiring(tmp_path, 'seat1.left = 14\npiezo.pin = "none"')
    assert status == 0
    assert "Seat 1 buttons left GPIO14 8" in lines
    assert "Seat 2 display VCC 3V3 17" in lines
    assert "Power button ground GND 6" in lines
    assert not any("Piezo" in line for line in lines)


def test_a_bus_with_unknown_pins_says_so(tmp_path):
    _, lines = wiring(tmp_path, 'seat2.display = {bus = "i2c", port = 3}')
    assert "Seat 2 display VCC 3V3 1" in lines
    assert sum("not checked" in line for line in lines) == 1


def test_a_broken_config_prints_no_table(tmp_path):
    status, lines = wiring(tmp_path, "seat1.left = 6")
    assert (status, len(lines)) == (2, 1)
