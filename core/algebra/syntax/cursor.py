"""A place in the tokens of a statement."""

from core.algebra.syntax.tokens import LineError, Token


class Cursor:
    def __init__(self, tokens: list[Token], line: str) -> None:
        self.tokens, self.line = tokens, line
        self.position = 0
        self.token = tokens[0]

    @property
    def previous(self) -> Token:
        return self.tokens[self.position - 1]

    def peek(self, ahead: int = 1) -> Token:
        return self.tokens[min(self.position + ahead, len(self.tokens) - 1)]

    def take(self) -> Token:
        taken = self.token
        self.position += 1
        self.token = self.tokens[self.position]
        return taken

    def accept(self, sign: str) -> bool:
        if found := self.token.text == sign:
            self.take()
        return found

    def since(self, first: Token) -> str:
        """What was typed from `first` up to here, shortened to fit a message."""
        text = " ".join(self.line[first.start : self.previous.end].split())
        return text if len(text) <= 40 else f"{text[:39]}…"

    def error(self, message: str, first: Token | None = None) -> LineError:
        """An error from `first` up to here, or else at the next token."""
        if first is None:
            return LineError(message, self.token.start, self.token.end)
        return LineError(message, first.start, max(first.end, self.previous.end))
