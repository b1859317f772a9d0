"""Running a program's statements."""

import ast
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Any

from core.formulate.programs.expressions import Evaluator
from core.formulate.programs.library import MODULES, Module
from core.formulate.programs.values import RefusedError, calculate


@dataclass(frozen=True)
class Jump:
    """A `break`, `continue` or `return` on its way out of the blocks that hold it."""

    statement: ast.stmt
    value: Any = None


class Interpreter(Evaluator):
    """Visiting a statement gives a `Jump`, or None to go on to the next."""

    def __init__(self, names: dict[str, Any]) -> None:
        super().__init__({**names, "__name__": "__main__"})
        self._library = Module(names)
        self.line = 0
        # What was computed or defined last.
        self.last_value: Any = None

    def run(self, block: list[ast.stmt]) -> Jump | None:
        for statement in block:
            self.line = statement.lineno
            if isinstance(jump := self.visit(statement), Jump):
                return jump
        return None

    def visit_Expr(self, node: ast.Expr) -> None:
        if (value := self.visit(node.value)) is not None:
            self.last_value = value

    def visit_Assign(self, node: ast.Assign) -> None:
        self.last_value = value = self.visit(node.value)
        for target in node.targets:
            self.bind(target, value)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> None:
        if node.value:
            self.visit_Assign(ast.Assign([node.target], node.value))

    def visit_AugAssign(self, node: ast.AugAssign) -> None:
        self.bind(node.target, calculate(node.op, self.visit(node.target), self.visit(node.value)))

    def visit_Import(self, node: ast.Import) -> None:
        for alias in node.names:
            package = _allowed_package(alias.name)
            self.scope[alias.asname or package] = self._library

    def visit_ImportFrom(self, node: ast.ImportFrom) -> None:
        _allowed_package(node.module or "")
        module = self._library.names["linalg"] if node.module == "numpy.linalg" else self._library
        # A name that is imported but not allowed is refused only if it is used.
        for alias in node.names:
            if alias.name in module.names:
                self.scope[alias.asname or alias.name] = module.names[alias.name]

    def visit_If(self, node: ast.If) -> Jump | None:
        return self.run(node.body if self.visit(node.test) else node.orelse)

    def visit_For(self, node: ast.For) -> Jump | None:
        return self._loop(node, map(partial(self.bind, node.target), self.visit(node.iter)))

    def visit_While(self, node: ast.While) -> Jump | None:
        return self._loop(node, iter(lambda: bool(self.visit(node.test)), False))

    def _loop(self, node: ast.For | ast.While, rounds: Iterable[object]) -> Jump | None:
        for _ in rounds:
            jump = self.run(node.body)
            if jump and not isinstance(jump.statement, ast.Continue):
                return jump if isinstance(jump.statement, ast.Return) else None
        return self.run(node.orelse)

    def visit_Break(self, node: ast.Break) -> Jump:
        return Jump(node)

    def visit_Continue(self, node: ast.Continue) -> Jump:
        return Jump(node)

    def visit_Return(self, node: ast.Return) -> Jump:
        self.last_value = node.value and self.visit(node.value)
        return Jump(node, self.last_value)

    def visit_Pass(self, node: ast.Pass) -> None:
        return None

    def visit_Assert(self, node: ast.Assert) -> None:
        if not self.visit(node.test):
            raise ValueError("an assertion failed")

    def visit_FunctionDef(self, node: ast.FunctionDef) -> None:
        self.last_value = self.scope[node.name] = self._function(node.args, node.body)

    def visit_Lambda(self, node: ast.Lambda) -> Callable[..., Any]:
        return self._function(node.args, [ast.copy_location(ast.Return(node.body), node)])

    def _function(self, signature: ast.arguments, body: list[ast.stmt]) -> Callable[..., Any]:
        names = [argument.arg for argument in signature.args]
        defaults = dict(zip(names[::-1], map(self.visit, signature.defaults[::-1]), strict=False))
        enclosing = self.scope

        def call(*arguments: Any, **named: Any) -> Any:
            given = dict(zip(names[: len(arguments)], arguments, strict=True))
            with self.inside(enclosing.new_child(defaults | given | named)):
                jump = self.run(body)
            return jump and jump.value

        return call


def _allowed_package(module: str) -> str:
    package = module.partition(".")[0]
    if package not in MODULES:
        raise RefusedError(f"the module {module} is not allowed")
    return package
