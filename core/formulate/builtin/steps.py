"""The five steps, as they are shown for the built-in model, which writes only their algebra."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby

from core.formulate.builtin import transcript
from core.formulate.checks.story import Story
from core.formulate.draft import Draft


@lru_cache(maxsize=1)
def opening_steps(story: Story) -> tuple[str, str]:
    """What is asked, and the facts. Both are the story's own sentences, and need no model."""
    asking = {story.index_at(start) for start, _ in story.questions} or {len(story.sentences) - 1}
    stating = {story.index_at(number.start) for number in story.numbers}
    sentences = [transcript.plain(sentence.text) for sentence in story.sentences]
    facts = [
        text for index, text in enumerate(sentences) if index in stating or index not in asking
    ]
    question = " ".join(sentences[index] for index in sorted(asking))
    return question, "\n".join(f"- {fact}" for fact in facts or sentences)


def relations_step(story: Story, sourced: Iterable[tuple[int | None, str]]) -> str:
    """Each equation under the sentence that states it."""
    shown = []
    for sentence, equations in groupby(sourced, lambda pair: pair[0]):
        stated = "Not stated outright:" if sentence is None else story.sentences[sentence].text
        shown.append(transcript.plain(stated))
        shown += [f"  → {equation}".rstrip() for _, equation in equations]
    return "\n".join(shown)


def with_steps(draft: Draft, story: Story) -> Draft:
    sourced = ((draft.source_of(n), equation) for n, equation in enumerate(draft.equations, 1))
    unknowns = "\n".join(f"{each.name}: {each.meaning}" for each in draft.quantities)
    steps = (*opening_steps(story), unknowns, relations_step(story, sourced), draft.text)
    return draft.model_copy(update={"steps": steps})
