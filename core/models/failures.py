"""Each way in which a call fails, with its own message and next step."""

import json
import re
from dataclasses import dataclass
from typing import Self

from core.models.endpoint import Endpoint
from core.support.errors import ModelError

_QUOTED_LENGTH = 300
_NO_CREDIT = re.compile(r"insufficient[_ ](quota|credit|funds|balance)|credit[_ ]balance")
_BAD_KEY = re.compile(r"api[_ ]key[_ ](is )?(not valid|invalid|expired)|valid api[_ ]key")
_OVERFLOW = re.compile(
    r"context[_ ](length|size|window)|prompt is too long|too many tokens|input token count"
)
_NO_MODEL = re.compile(
    r"model_not_found|deploymentnotfound|(invalid|unknown|not a valid|no such) model|no models"
    r"|not_found_error model|models?\b.{0,120}(not found|does not exist)"
)


class ReplyError(ModelError):
    """One request failed, though the model may well answer others."""

    # What had been written by then. It is for showing, and is never solved.
    partial = ""


class CutShortError(ReplyError):
    """The model was still writing when it reached its limit."""


class BusyError(ReplyError):
    """The same request may succeed after a pause."""


@dataclass(frozen=True)
class Refusal:
    """What a server said against a request. The status is 0 once its reply has begun."""

    status: int
    message: str
    # The error's type, code and parameter.
    labels: str = ""
    is_page: bool = False

    @classmethod
    def read(cls, status: int, body: str) -> Self:
        try:
            error = json.loads(body)
        except (ValueError, RecursionError):
            is_page = body.lstrip().startswith("<")
            return cls(status, "" if is_page else body, is_page=is_page)
        if isinstance(error, list) and error:
            error = error[0]
        if isinstance(error, dict):
            error = error.get("error") or error
        if not isinstance(error, dict):
            return cls(status, str(error))
        if not status and isinstance(error.get("code"), int):
            status = error["code"]
        labels = " ".join(str(error[name]) for name in ("param", "code", "type") if error.get(name))
        return cls(status, str(error.get("message") or error.get("detail") or ""), labels)

    @property
    def words(self) -> str:
        return f"{self.labels} {self.message[:2000]}".casefold()


def explain(refusal: Refusal, endpoint: Endpoint, model: str) -> ModelError:
    status, words = refusal.status, refusal.words
    said = _quoted(refusal, endpoint)
    if status == 402 or _NO_CREDIT.search(words):
        return ModelError("No credit left", said, "Add credit, or choose another model.")
    if status == 429:
        return BusyError("Rate limit reached", said, "Wait a minute, or send less at a time.")
    if status in (407, 511) or 300 <= status < 400 or (refusal.is_page and status < 404):
        cause = f"{endpoint.host} answered with a web page or a redirect."
        next_step = "Sign in to the network if it asks you to, and check the address."
        return ModelError("A sign-in page instead of an API", cause, next_step)
    if status == 401 or _BAD_KEY.search(words):
        title = f"The API key in {endpoint.key_source} was refused"
        return ModelError(title if endpoint.key else "No API key", said, endpoint.key_advice)
    if status == 413 or _OVERFLOW.search(words):
        next_step = "Shorten the problem, use fewer --shots, or give the model a larger context."
        return ReplyError("Too long for the model's context", said, next_step)
    if "content_filter" in words:
        return ReplyError("The content filter blocked the problem", said, "Reword it.")
    if _NO_MODEL.search(words):
        next_step = "The app's settings (F8) list the models that it has."
        return ModelError(f"Unknown model {model}".strip(), said, next_step)
    return _by_status(status, said, endpoint)


def unreachable(endpoint: Endpoint, reason: str) -> ModelError:
    if "CERTIFICATE" in reason or "SSL" in reason:
        cause = f"{endpoint.host} could not prove who it is, or does not speak HTTPS."
        return ModelError("No secure connection", cause, "Check the address and the network.")
    if endpoint.is_local:
        cause = f"No server answers at {endpoint.address}."
        return ModelError("Cannot connect", cause, "Start the server, or check its port.")
    next_step = "Check the network and the address. The built-in model works offline."
    return ModelError("Cannot connect", f"{endpoint.host} cannot be reached.", next_step)


def not_an_api(endpoint: Endpoint) -> ModelError:
    cause = f"{endpoint.address} does not answer as an OpenAI-compatible API does."
    return ModelError("No API at this address", cause, "Check it; most end in /v1.")


def broke_off(cause: str) -> ReplyError:
    return ReplyError("The reply broke off", cause, "Nothing was solved. Try again.")


def _by_status(status: int, said: str, endpoint: Endpoint) -> ModelError:
    if status in (404, 405):
        return not_an_api(endpoint)
    if status == 403:
        return ModelError("Access denied", said, "Check that the key may use this model.")
    if status in (408, 409) or status >= 500:
        return BusyError("The server is in trouble", said, "Try again in a while.")
    if not status:
        return broke_off(said)
    return ModelError("The request was refused", said, "Check that the model is a chat model.")


def _quoted(refusal: Refusal, endpoint: Endpoint) -> str:
    message = " ".join(endpoint.without_key(refusal.message).split())[:_QUOTED_LENGTH]
    if not message:
        return f"{endpoint.host} answered with error {refusal.status or 'and no reason'}."
    return f"{endpoint.host} says: {message.rstrip('.')}."
