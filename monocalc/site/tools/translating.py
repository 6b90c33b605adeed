"""Translate the valuation's portable functions to JavaScript, so that they are written once.

They use only loops, numbers and attributes, which mean the same in both languages. Anything that
is not listed here is refused, and fails the build.
"""

import ast
import inspect
import json
from collections.abc import Callable, Iterable
from textwrap import dedent, indent
from typing import Any

Function = Callable[..., Any]

_PRELUDE = """\
// Translated at build time from monocalc's Python. Edit that, not this.
function* $range(from, to, step = 1) {
  if (to === undefined) [from, to] = [0, from];
  for (let at = from; step > 0 ? at < to : at > to; at += step) yield at;
}
const $copysign = (size, sign) => (sign < 0 || Object.is(sign, -0) ? -1 : 1) * Math.abs(size);
"""
_CALLS = {
    **{name: f"Math.{name}" for name in ("min", "max", "abs")},
    **{f"math.{name}": f"Math.{name}" for name in ("sqrt", "exp", "log", "floor")},
    **{"int": "Math.trunc", "float": "Number"},
    **{"range": "$range", "math.copysign": "$copysign"},
}
_OPERATORS: dict[type[ast.AST], str] = {
    **{ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/", ast.Pow: "**", ast.USub: "-"},
    **{ast.Eq: "==", ast.NotEq: "!=", ast.Lt: "<", ast.LtE: "<=", ast.Gt: ">", ast.GtE: ">="},
    **{ast.And: "&&", ast.Or: "||", ast.Not: "!", ast.BitOr: "|", ast.BitAnd: "&"},
}


def translate(functions: Iterable[Function]) -> str:
    """A module that exports these functions, and those that they call, under their own names."""
    wanted, parts = list(functions), [_PRELUDE]
    for function in wanted:  # grows as calls are met
        parts.append(_Translator(function, wanted).definition())
    if len({function.__name__ for function in wanted}) < len(wanted):
        raise SyntaxError("two of the functions to translate have the same name")
    return "\n".join(parts)


class _Translator:
    def __init__(self, function: Function, wanted: list[Function]) -> None:
        self._function, self._wanted = function, wanted
        self._locals = function.__code__.co_varnames

    def definition(self) -> str:
        [tree] = ast.parse(dedent(inspect.getsource(self._function))).body
        assert isinstance(tree, ast.FunctionDef)
        if tree.args.defaults or tree.args.vararg or tree.args.kwonlyargs:
            raise self._refusal(tree.args)
        names, count = [f"_{name}" for name in self._locals], len(tree.args.args)
        declared = "".join(f"  let {name};\n" for name in names[count:])
        body = self._block(tree.body[bool(ast.get_docstring(tree)) :]).removeprefix("{\n")
        return f"export function {tree.name}({', '.join(names[:count])}) {{\n{declared}{body}\n"

    def _block(self, statements: list[ast.stmt]) -> str:
        return "{\n" + indent("\n".join(map(self._statement, statements)), "  ") + "\n}"

    def _statement(self, node: ast.stmt) -> str:
        match node:
            case ast.Assign(targets, value):
                return " = ".join(map(self._value, [*targets, value])) + ";"
            case ast.AugAssign(target, op, value):
                return f"{self._value(target)} {self._operator(op)}= {self._value(value)};"
            case ast.If(test, body, otherwise):
                rest = f" else {self._block(otherwise)}" if otherwise else ""
                return f"if ({self._value(test)}) {self._block(body)}{rest}"
            case ast.For(target, values, body, []):
                return f"for ({self._value(target)} of {self._value(values)}) {self._block(body)}"
            case ast.While(test, body, []):
                return f"while ({self._value(test)}) {self._block(body)}"
            case ast.Return(value):
                return f"return {self._value(value)};" if value else "return;"
            case ast.Expr(value):
                return f"{self._value(value)};"
            case ast.Break() | ast.Continue():
                return f"{ast.unparse(node)};"
        raise self._refusal(node)

    def _value(self, node: ast.expr) -> str:
        match node:
            case ast.Constant(int() | float() as number):
                return json.dumps(number)
            case ast.Name(name) if name in self._locals:
                return f"_{name}"  # so that none is a word that JavaScript reserves
            case ast.Name(name) if name in self._function.__globals__:
                return self._constant(node, self._function.__globals__[name])
            case ast.Attribute(owner, name):
                return f"{self._value(owner)}.{name}"
            case ast.Subscript(owner, index) if not isinstance(index, ast.Tuple | ast.UnaryOp):
                return f"{self._value(owner)}[{self._value(index)}]"
            case ast.Tuple(items):
                return f"[{', '.join(map(self._value, items))}]"
            case ast.UnaryOp(op, value):
                return f"({self._operator(op)}{self._value(value)})"
            case ast.BinOp(left, ast.FloorDiv(), right):
                return f"Math.floor({self._value(left)} / {self._value(right)})"
            case ast.BinOp(left, op, right):
                return self._joined(op, [left, right])
            case ast.BoolOp(joiner, values):
                return self._joined(joiner, values)
            case ast.Compare(left, ops, rights):
                pairs = zip([left, *rights], ops, rights, strict=False)
                return f"({' && '.join(self._joined(op, [a, b]) for a, op, b in pairs)})"
            case ast.IfExp(test, yes, no):
                return f"({self._value(test)} ? {self._value(yes)} : {self._value(no)})"
            case ast.Call(callee, arguments, []):
                listed = ", ".join(map(self._value, arguments))
                return f"{self._callee(callee, len(arguments))}({listed})"
        raise self._refusal(node)

    def _callee(self, node: ast.expr, arguments: int) -> str:
        name = ast.unparse(node)
        if inspect.isfunction(function := self._function.__globals__.get(name)):
            if function not in self._wanted:
                self._wanted.append(function)
            return function.__name__
        if name not in _CALLS or (name in ("min", "max") and arguments < 2):
            raise self._refusal(node)
        return _CALLS[name]

    def _constant(self, node: ast.expr, value: object) -> str:
        if not isinstance(value, int | float | tuple):
            raise self._refusal(node)
        return f"({json.dumps(value)})"

    def _joined(self, operator: ast.AST, values: list[ast.expr]) -> str:
        return "(" + f" {self._operator(operator)} ".join(map(self._value, values)) + ")"

    def _operator(self, node: ast.AST) -> str:
        if type(node) not in _OPERATORS:
            raise self._refusal(node)
        return _OPERATORS[type(node)]

    def _refusal(self, node: ast.AST) -> SyntaxError:
        what = ast.unparse(node) or type(node).__name__
        where = f"{self._function.__module__}.{self._function.__name__}"
        return SyntaxError(f"{where}: the browser's tools cannot translate `{what}`")
