"""One learner's sitting: the exercise at hand, and their record as it grows."""

from threading import Lock
from typing import TYPE_CHECKING

from core.tutor.progress import Progress, ProgressStore, Round

if TYPE_CHECKING:
    from core.tutor.exercise import Exercise

GUEST = "Guest"


class Sitting:
    """The record is kept in memory too, so practice goes on when it cannot be read or saved."""

    def __init__(self, learner: str = "") -> None:
        self.learner = learner or GUEST
        self._is_named = bool(learner)
        self._store = ProgressStore()
        self._earlier: list[Round] = []
        self._rounds: dict[Exercise, Round] = {}
        self._saved: dict[Exercise, tuple[int, Round]] = {}
        self._saving = Lock()

    def load(self) -> None:
        """With no name given, the last learner carries on. Raises `StorageError`."""
        for known in self._store.learners():
            if not self._is_named or known.casefold() == self.learner.casefold():
                self.learner = known
                break
        self._earlier = list(self._store.load(self.learner).rounds)
        self._store.welcome(self.learner)

    @property
    def progress(self) -> Progress:
        return Progress(self.learner, [*self._earlier, *self._rounds.values()])

    def note(self, exercise: "Exercise") -> bool:
        """Take in the exercise as it now stands; the result tells if there is news to save."""
        round_ = exercise.round
        is_news = bool(round_.observations) and round_ != self._rounds.get(exercise)
        if is_news:
            self._rounds[exercise] = round_
        return is_news

    def save(self) -> None:
        """Store what has changed; any thread may call this. Raises `StorageError`."""
        with self._saving:
            for exercise, round_ in list(self._rounds.items()):
                number, stored = self._saved.get(exercise, (None, None))
                if stored != round_:
                    self._saved[exercise] = self._store.save(self.learner, round_, number), round_
