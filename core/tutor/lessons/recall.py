"""Filling a lesson in from the history, where the solver has kept the model's steps."""

from collections.abc import Iterable
from contextlib import suppress

from core.formulate.attempt import Attempt, Outcome
from core.formulate.history import History
from core.support.errors import StorageError
from core.tutor.lessons.lesson import Slide


def with_saved_steps(slides: Iterable[Slide]) -> list[Slide]:
    """Each slide with the steps of its story's newest solved attempt, and its equations if need be.

    A lesson has to play where there is no history, so one that cannot be read is passed over.
    """
    slides = list(slides)
    with suppress(StorageError):
        history = History()
        kept: dict[str, list[int]] = {}
        for entry in history.entries(Outcome.SOLVED):
            kept.setdefault(entry.story.strip(), []).append(entry.id)
        return [
            _filled(slide, map(history.open, kept.get(slide.problem.problem.strip(), ())))
            for slide in slides
        ]
    return slides


def _filled(slide: Slide, attempts: Iterable[Attempt]) -> Slide:
    problem = slide.problem
    for attempt in () if slide.steps else attempts:
        steps = attempt.draft.steps if any(attempt.draft.steps) else ()
        if not problem.equations:
            # The slide's own answers stay, as a check on the model's.
            own = {"id": problem.id, "topic": problem.topic, "answers": problem.answers}
            return Slide(attempt.as_problem().model_copy(update=own), steps)
        if steps and attempt.equations == problem.equations:
            return Slide(problem, steps)
    return slide
