"""The optional parameters that a model accepts, learnt from what it refuses."""

from typing import Any

from core.models.failures import Refusal

_OLD_LIMIT, _NEW_LIMIT = "max_tokens", "max_completion_tokens"


class Dialect:
    """`n` and `stop` are never sent: some models refuse them, and others ignore them."""

    def __init__(self, token_limit: int, *, is_openai: bool) -> None:
        self._token_limit = token_limit
        # Ollama and LM Studio heed only the old name, and OpenAI's newer models only the new.
        self._limit_names = [_NEW_LIMIT, _OLD_LIMIT] if is_openai else [_OLD_LIMIT, _NEW_LIMIT]
        self._refused: set[str] = set()

    def parameters(self, temperature: float) -> dict[str, Any]:
        limit = [name for name in self._limit_names if name not in self._refused][:1]
        wanted = {"temperature": temperature, "stream_options": {"include_usage": True}}
        wanted |= dict.fromkeys(limit, self._token_limit)
        return {name: value for name, value in wanted.items() if name not in self._refused}

    def learn(self, refusal: Refusal, sent: dict[str, Any]) -> bool:
        """Stop sending what `refusal` objects to; False if that is none of `sent`."""
        if refusal.status not in (400, 402, 422):
            return False
        if "in the completion" in refusal.words:
            # vLLM wants the prompt and the whole limit to fit in the context.
            return self.lift_limit(sent)
        refused = {name for name in sent if name in refusal.words}
        self._refused |= refused
        return bool(refused)

    def lift_limit(self, sent: dict[str, Any]) -> bool:
        """Stop sending a token limit; False if `sent` had none."""
        self._refused.update(self._limit_names)
        return not sent.keys().isdisjoint(self._limit_names)
