"""The wiring check: a box learns how it was built, and names what it cannot mend."""
