"""The bundled libraries that a start does not import, so that it says nothing of them."""


def assert_the_late_libraries_work(box):
    program = "from firmware.app.name_forms import spell; print(spell('\\u674e'))"
    assert box.run("env", "PYTHONPATH=/usr/lib/speedbox", "python3", "-c", program) == "Li"
    assert "GPIO" in box.run("speedbox wiring")  # its columns are measured by wcwidth
