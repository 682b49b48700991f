"""What both the tests and the tools use to run the program and play it, with no hardware."""
