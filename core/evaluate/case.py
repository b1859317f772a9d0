"""One problem of a run in full: the attempt, its score, and the line that stores them."""

import json
from dataclasses import dataclass
from typing import Self

from core.evaluate.failures import diagnose
from core.evaluate.reference import count_unknowns
from core.evaluate.run_file import FIRST_DETAIL, summary_of
from core.evaluate.scoring import is_right
from core.evaluate.summary import Failure, RunSettings, Summary
from core.formulate.attempt import Attempt
from core.problems.problem import Problem, problem_record
from core.support.errors import InputError


@dataclass(frozen=True)
class Case:
    summary: Summary
    attempt: Attempt
    # Why a failure has its class.
    reason: str = ""

    @classmethod
    def judged(cls, attempt: Attempt, settings: RunSettings) -> Self:
        summary = _summary(attempt, settings)
        if not summary.failed:
            return cls(summary, attempt)
        failure, reason = diagnose(attempt)
        return cls(summary.model_copy(update={"failure": failure}), attempt, reason)

    @classmethod
    def unanswered(cls, attempt: Attempt, settings: RunSettings, reason: str) -> Self:
        summary = _summary(attempt, settings).model_copy(update={"failure": Failure.TRANSPORT})
        return cls(summary, attempt, reason)

    @classmethod
    def from_line(cls, line: bytes) -> Self:
        try:
            record = json.loads(line)
            attempt = Attempt.model_validate({**record["attempt"], "problem": record["reference"]})
            return cls(summary_of(line), attempt, str(record["reason"]))
        except (ValueError, LookupError, TypeError, RecursionError) as error:
            raise InputError(
                "Cannot open the problem", "Its line in the run is damaged."
            ) from error

    @property
    def problem(self) -> Problem:
        return self.attempt.problem

    def as_line(self) -> bytes:
        head = self.summary.model_dump(mode="json") | {"reference": problem_record(self.problem)}
        public = self.attempt.as_record()
        whole = self.attempt.model_dump(mode="json", exclude={"problem"}, exclude_defaults=True)
        record = {**head, FIRST_DETAIL: public[FIRST_DETAIL], **public, **head}
        return json.dumps({**record, "reason": self.reason, "attempt": whole}).encode() + b"\n"


def _summary(attempt: Attempt, settings: RunSettings) -> Summary:
    return Summary.model_validate(
        {
            "id": attempt.problem.id,
            "outcome": attempt.outcome.value,
            "right": is_right(attempt),
            "unknowns": count_unknowns(attempt.problem),
            "seconds": round(attempt.seconds, 3),
            "retries": attempt.retries,
            "prompt_tokens": sum(exchange.prompt_tokens for exchange in attempt.exchanges),
            "reply_tokens": sum(exchange.reply_tokens for exchange in attempt.exchanges),
            "settings": settings,
            "reference": {"problem": attempt.problem.problem},
        }
    )
