"""Where each seat is: its home, the game that it has entered, and its own scenes on top."""

from collections.abc import Sequence

from firmware.app.scene import Back, CloseMenus, Enter, Home, Join, Move, Open, Scene, Shared
from game.tables.moves import SEATS


class Stacks:
    """Keeps a stack of scenes for each seat.

    Two seats are in one game if both hold its first scene.
    """

    def __init__(self, one_screen: bool) -> None:
        """With `one_screen`, two people enter a game together and leave it together."""
        self._one_screen = one_screen
        self._stacks: tuple[list[Scene], list[Scene]] = [], []

    def of(self, seat: int) -> Sequence[Scene]:
        return self._stacks[seat]

    def front(self, seat: int) -> Scene:
        return self._stacks[seat][-1]

    def is_home(self, seat: int) -> bool:
        return len(self._stacks[seat]) == 1

    def game(self, seat: int) -> Shared | None:
        """Return the latest scene of the game that the seat is in."""
        scenes = self._game_scenes(seat)
        return scenes[-1] if scenes else None

    def seats_in(self, scene: Scene) -> list[int]:
        """Return the seats that have that scene open, in front or covered."""
        return [seat for seat in SEATS if scene in self._stacks[seat]]

    def company(self, seat: int) -> list[int]:
        """Return the seat, and the other one if it is in the same game."""
        scenes = self._game_scenes(seat)
        return self.seats_in(scenes[0]) if scenes else [seat]

    def move(self, move: Move, seats: Sequence[int]) -> None:
        """Carry out a move for the seats that caused it."""
        match move:
            case Open(scene, int(seat)):
                self._stacks[seat].append(scene)
            case Open(Shared() as scene):
                for seat in self.company(seats[0]):
                    self._close_menus(seat)
                    self._stacks[seat].append(scene)
            case Open(scene):
                for seat in seats:
                    self._stacks[seat].append(scene)
            case Back():
                self._close(self.front(seats[0]))
            case CloseMenus():
                for seat in seats:
                    self._close_menus(seat)
            case Home(only):
                leaving = seats if only is None else [only]
                for seat in SEATS if self._one_screen else leaving:
                    del self._stacks[seat][1:]
            case Enter(scene):
                brought = scene.people if self._one_screen else ()
                for seat in {*seats, *self.company(seats[0]), *brought}:
                    self._stacks[seat][1:] = [scene]
            case Join(seat):
                self._stacks[seat][1:] = self._game_scenes(1 - seat)

    def _game_scenes(self, seat: int) -> list[Shared]:
        return [scene for scene in self._stacks[seat] if isinstance(scene, Shared)]

    def _close_menus(self, seat: int) -> None:
        self._stacks[seat][1:] = self._game_scenes(seat)

    def _close(self, scene: Scene) -> None:
        for seat in self.seats_in(scene):
            stack = self._stacks[seat]
            del stack[stack.index(scene) :]
