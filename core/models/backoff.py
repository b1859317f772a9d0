"""Pausing after a busy server's refusal. All calls to one endpoint share the pause."""

import asyncio
import random
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime

FIRST_PAUSE = 0.5
LONGEST_PAUSE = 120
RETRIES_WHEN_LIMITED = 5
RETRIES_OTHERWISE = 2


class Backoff:
    def __init__(self) -> None:
        self._resume_at = 0.0

    def pause(self, retries: int, status: int, headers: Mapping[str, str]) -> float | None:
        """Begin a pause and give its length in seconds, or None if it is time to give up."""
        seconds = _asked_for(headers)
        if seconds is None:
            seconds = FIRST_PAUSE * 2**retries * random.uniform(0.75, 1.25)
        allowed = RETRIES_WHEN_LIMITED if status == 429 else RETRIES_OTHERWISE
        if retries >= allowed or seconds > LONGEST_PAUSE:
            return None
        self._resume_at = max(self._resume_at, time.monotonic() + seconds)
        return seconds

    async def wait(self) -> None:
        while (left := self._resume_at - time.monotonic()) > 0:
            await asyncio.sleep(left)


def _asked_for(headers: Mapping[str, str]) -> float | None:
    after = headers.get("retry-after", "")
    with suppress(ValueError):
        return max(0, float(headers.get("retry-after-ms", "")) / 1000)
    with suppress(ValueError):
        return max(0, float(after))
    with suppress(ValueError, OverflowError):
        return max(0, parsedate_to_datetime(after).timestamp() - time.time())
    return None
