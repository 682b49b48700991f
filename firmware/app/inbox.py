"""What waits to be said to one seat: a line of news, and the other player's questions."""

from firmware.app.scene import Scene
from firmware.words import Text
from game.play.verdicts import NEVER

NEWS_FOR = 5.0  # seconds, counted while somebody is there to read it
MOST_QUESTIONS = 8  # past that, the oldest is dropped


class Inbox:
    """Holds one seat's line of news, and the questions that are waiting for it.

    News shows over whatever screen the seat has. A question waits for a quiet one.
    """

    def __init__(self) -> None:
        self.news: Text = ""
        self.deadline = NEVER  # when the news goes
        self._questions: list[Scene] = []

    def tell(self, news: Text) -> None:
        self.news, self.deadline = news, NEVER

    def drop_old_news(self) -> None:
        """Take down news that has been on show. What has only just come stays."""
        if self.deadline != NEVER:
            self.tell("")

    def ask(self, question: Scene) -> None:
        """Queue a question, in place of any waiting one that reads the same."""
        others = [each for each in self._questions if each.screen(0) != question.screen(0)]
        self._questions = [*others, question][-MOST_QUESTIONS:]

    def advance(self, now: float, is_present: bool) -> None:
        if now >= self.deadline:
            self.tell("")
        elif self.news:
            self.deadline = min(self.deadline, now + NEWS_FOR) if is_present else NEVER

    def take_question(self) -> Scene | None:
        """Remove and return the oldest question that still needs an answer."""
        self._questions = [each for each in self._questions if not each.is_stale]
        return self._questions.pop(0) if self._questions else None
