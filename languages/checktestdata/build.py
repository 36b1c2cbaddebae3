"""Compiles a checktestdata script to NAME.pyc, and puts the modules that it runs on beside it."""

import os
import py_compile
import sys

from commands import Commands, indented
from expressions import Expressions, Line
from scanner import BadScript, Scanner

RUNTIME = ("validator", "reader", "values", "floats", "regex_matching", "regex_syntax")
TOO_DEEP = "this is nested too deeply"


def translated(name: str, script: str) -> list[Line]:
    scanner = Scanner(script)
    expressions = Expressions(scanner)
    try:
        body = Commands(scanner, expressions).script()
    except RecursionError:
        raise BadScript(scanner.peek().line, TOO_DEEP) from None
    lines = [Line("import validator, " + ", ".join(sorted(expressions.modules)), 1),
             Line("def script(reader):", 1)] + indented(expressions.declarations() + body)
    script_lines = tuple(line.script_line for line in lines)
    return lines + [Line(f"validator.run(script, {name!r}, {script_lines})", 1)]


def build(name: str) -> None:
    with open(name, "rb") as file:
        script = file.read().removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    lines = translated(name, script.decode("latin-1"))
    with open(name + ".py", "w", encoding="utf-8") as translation:
        translation.writelines(line.python + "\n" for line in lines)
    try:
        py_compile.compile(name + ".py", name + ".pyc", doraise=True)
    except py_compile.PyCompileError as error:
        line = getattr(error.exc_value, "lineno", None) or 1
        raise BadScript(lines[line - 1].script_line, TOO_DEEP) from None
    for module in RUNTIME:
        source = os.path.join(os.path.dirname(__file__), module + ".py")
        py_compile.compile(source, module + ".pyc", doraise=True)


try:
    build(sys.argv[1])
except BadScript as error:
    sys.exit(f"{sys.argv[1]}, {error}")
