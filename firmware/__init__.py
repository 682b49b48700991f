"""The program: it joins the rules in `game` to the board in `hal`."""

__version__ = "3.0.0"
