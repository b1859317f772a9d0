"""Evaluating a program's expressions. A kind of node that has no method here is refused."""

import ast
import operator
from collections import ChainMap
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any

from core.formulate.programs.library import attribute, text_of
from core.formulate.programs.values import RefusedError, calculate, items_of

MAX_STEPS = 3_000_000
_COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], Any]] = {
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
    ast.In: lambda item, items: item in items_of(items),
    ast.NotIn: lambda item, items: item not in items_of(items),
}


class Evaluator(ast.NodeVisitor):
    def __init__(self, names: dict[str, Any]) -> None:
        self.scope: ChainMap[str, Any] = ChainMap({}, names)
        self._steps = 0

    def visit(self, node: ast.AST) -> Any:
        self._steps += 1
        if self._steps > MAX_STEPS:
            raise RefusedError(f"the program took more than {MAX_STEPS:,} steps")
        return super().visit(node)

    def generic_visit(self, node: ast.AST) -> Any:
        raise RefusedError(f"Python's {type(node).__name__} is not allowed")

    @contextmanager
    def inside(self, scope: ChainMap[str, Any]) -> Iterator[None]:
        outer, self.scope = self.scope, scope
        try:
            yield
        finally:
            self.scope = outer

    def bind(self, target: ast.expr, value: Any) -> None:
        match target:
            case ast.Name(id=name):
                self.scope[name] = value
            case ast.Tuple(elts=parts) | ast.List(elts=parts):
                for part, item in zip(parts, items_of(value), strict=True):
                    self.bind(part, item)
            case ast.Subscript(value=owner, slice=index) if not isinstance(index, ast.Slice):
                container = self.visit(owner)
                if not isinstance(container, list | dict):
                    raise RefusedError("only lists and dictionaries can be changed")
                container[self.visit(index)] = value
            case _:
                self.generic_visit(target)

    def visit_Constant(self, node: ast.Constant) -> Any:
        if isinstance(node.value, float):
            # The shortest form of a float is the decimal that was written.
            return Fraction(repr(node.value))
        if isinstance(node.value, int | str | None):
            return node.value
        raise RefusedError(f"the constant {node.value!r} is not allowed")

    def visit_Name(self, node: ast.Name) -> Any:
        if node.id not in self.scope:
            raise RefusedError(f"the name {node.id} is not defined, or not allowed")
        return self.scope[node.id]

    def visit_Attribute(self, node: ast.Attribute) -> Any:
        return attribute(self.visit(node.value), node.attr)

    def visit_Subscript(self, node: ast.Subscript) -> Any:
        container, index = self.visit(node.value), self.visit(node.slice)
        if not isinstance(container, dict) and not isinstance(index, slice):
            index = tuple(map(int, index)) if isinstance(index, tuple) else int(index)
        return container[index]

    def visit_Slice(self, node: ast.Slice) -> slice:
        parts = (node.lower, node.upper, node.step)
        return slice(*(part and operator.index(self.visit(part)) for part in parts))

    def visit_Call(self, node: ast.Call) -> Any:
        function = self.visit(node.func)
        options = {str(option.arg): self.visit(option.value) for option in node.keywords}
        return function(*self._items(node.args), **options)

    def visit_BinOp(self, node: ast.BinOp) -> Any:
        return calculate(node.op, self.visit(node.left), self.visit(node.right))

    def visit_UnaryOp(self, node: ast.UnaryOp) -> Any:
        value = self.visit(node.operand)
        if isinstance(node.op, ast.Invert):
            self.generic_visit(node.op)
        if isinstance(node.op, ast.Not):
            return not value
        return calculate(ast.Sub(), 0, value) if isinstance(node.op, ast.USub) else value

    def visit_BoolOp(self, node: ast.BoolOp) -> Any:
        for part in node.values:
            value = self.visit(part)
            if bool(value) == isinstance(node.op, ast.Or):
                break
        return value

    def visit_Compare(self, node: ast.Compare) -> bool:
        left = self.visit(node.left)
        for comparison, part in zip(node.ops, node.comparators, strict=True):
            right = self.visit(part)
            if not _COMPARISONS[type(comparison)](left, right):
                return False
            left = right
        return True

    def visit_IfExp(self, node: ast.IfExp) -> Any:
        return self.visit(node.body if self.visit(node.test) else node.orelse)

    def visit_List(self, node: ast.List) -> list[Any]:
        return self._items(node.elts)

    def visit_Tuple(self, node: ast.Tuple) -> tuple[Any, ...]:
        return tuple(self._items(node.elts))

    def visit_Set(self, node: ast.Set) -> set[Any]:
        return set(self._items(node.elts))

    def visit_Dict(self, node: ast.Dict) -> dict[Any, Any]:
        pairs = zip(node.keys, node.values, strict=True)
        return {self.visit(key or ast.Starred(value)): self.visit(value) for key, value in pairs}

    def visit_ListComp(self, node: ast.ListComp | ast.GeneratorExp) -> list[Any]:
        with self.inside(self.scope.new_child()):
            return items_of(self.visit(node.elt) for _ in self._rounds(node.generators))

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> list[Any]:
        return self.visit_ListComp(node)

    def visit_DictComp(self, node: ast.DictComp) -> dict[Any, Any]:
        pair = ast.Tuple([node.key, node.value])
        return dict(self.visit_ListComp(ast.ListComp(pair, node.generators)))

    def visit_JoinedStr(self, node: ast.JoinedStr) -> str:
        text = ""
        for part in node.values:
            text = calculate(ast.Add(), text, self.visit(part))
        return text

    def visit_FormattedValue(self, node: ast.FormattedValue) -> str:
        return text_of(self.visit(node.value), self.visit(node.format_spec or ast.Constant("")))

    def _items(self, nodes: list[ast.expr]) -> list[Any]:
        items: list[Any] = []
        for node in nodes:
            if isinstance(node, ast.Starred):
                items += items_of(self.visit(node.value))
            else:
                items.append(self.visit(node))
        return items

    def _rounds(self, loops: list[ast.comprehension]) -> Iterator[None]:
        """Bind a comprehension's names to each combination that passes its conditions."""
        if not loops:
            yield
            return
        for value in items_of(self.visit(loops[0].iter)):
            self.bind(loops[0].target, value)
            if all(map(self.visit, loops[0].ifs)):
                yield from self._rounds(loops[1:])
