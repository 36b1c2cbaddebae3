"""Translates a script's expressions and tests to Python."""

from typing import NamedTuple

from scanner import BadScript, Scanner, Token

COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")
OPERATORS = ("+", "-", "*", "/", "%", "^")


class Code(NamedTuple):
    python: str
    is_constant: bool = False


class Line(NamedTuple):
    python: str
    script_line: int


class Expressions:
    def __init__(self, scanner: Scanner) -> None:
        self.scanner = scanner
        self.modules = {"values"}
        self.variable_classes: dict[str, str] = {}
        self.constants: list[Line] = []

    def declarations(self) -> list[Line]:
        """What must run before anything that has been translated."""
        return [Line(f"v_{name} = values.{kind}({name!r})", 1)
                for name, kind in self.variable_classes.items()] + self.constants

    def call(self, function: str, *arguments: Code) -> Code:
        """Calls a pure function: only once, if the arguments are constant."""
        self.modules.add(function.partition(".")[0])
        python = f"{function}({', '.join(argument.python for argument in arguments)})"
        if not all(argument.is_constant for argument in arguments):
            return Code(python)
        name = f"constant_{len(self.constants)}"
        self.constants.append(Line(f"{name} = {python}", self.scanner.peek().line))
        return Code(name, True)

    def name(self, is_searched: bool = False) -> str:
        token = self.scanner.take()
        if token.kind != "name":
            raise token.unexpected("a variable")
        if is_searched or token.text not in self.variable_classes:
            self.variable_classes[token.text] = "SearchedVariable" if is_searched else "Variable"
        return "v_" + token.text

    def names(self) -> list[str]:
        names = [self.name()]
        while self.scanner.accept(","):
            names.append(self.name())
        return names

    def variable(self) -> str:
        name = self.name()
        if not self.scanner.accept("["):
            return name + "[None]"
        indices = [self.integer()]
        while self.scanner.expect(",", "]") == ",":
            indices.append(self.integer())
        return f"{name}[{', '.join(indices)}]"

    def integer(self) -> str:
        return self.call("values.integer", self.expression()).python

    def number(self) -> str:
        return self.call("values.number", self.expression()).python

    def string(self) -> Code:
        return self.call("values.characters", self.value())

    def expression(self) -> Code:
        code = self.term()
        while operator := self.scanner.accept("+", "-"):
            code = infix(code, operator, self.term())
        return code

    def term(self) -> Code:
        code = self.factor()
        while operator := self.scanner.accept("*", "/", "%"):
            if operator == "*":
                code = infix(code, operator, self.factor())
            else:
                function = "values.quotient" if operator == "/" else "values.remainder"
                code = self.call(function, code, self.factor())
        return code

    def factor(self) -> Code:
        code = self.operand()
        while self.scanner.accept("^"):
            code = self.call("values.power", code, self.operand())
        return code

    def operand(self) -> Code:
        if self.scanner.accept("-"):
            negated = self.factor()
            return Code("-" + negated.python, negated.is_constant)
        if not self.scanner.accept("("):
            return self.value()
        inner = self.expression()
        self.scanner.expect(")")
        return Code(f"({inner.python})", inner.is_constant)

    def value(self) -> Code:
        if self.scanner.peek().kind == "name":
            return Code(self.variable())
        token = self.scanner.take()
        if token.kind == "integer":
            return integer_literal(token)
        if token.kind == "float":
            return self.call("fractions.Fraction", Code(repr(token.text), True))
        if token.kind == "string":
            return self.call("values.String", Code(repr(token.unquoted()), True))
        if token.text != "STRLEN":
            raise token.unexpected("a value")
        self.scanner.expect("(")
        string = self.string()
        self.scanner.expect(")")
        return Code(f"len({string.python})", string.is_constant)

    def test(self) -> str:
        """As in checktestdata, && and || bind equally, and ! takes all that follows it."""
        python = self.simple_test()
        previous = ""
        while operator := self.scanner.accept("&&", "||"):
            if (previous, operator) == ("||", "&&"):
                python = f"({python})"
            python += (" and " if operator == "&&" else " or ") + self.simple_test()
            previous = operator
        return python

    def simple_test(self) -> str:
        scanner = self.scanner
        if scanner.accept("!"):
            return f"not ({self.test()})"
        if scanner.accept("ISEOF"):
            return "reader.is_at_end()"
        if function := scanner.accept("MATCH", "UNIQUE", "INARRAY"):
            scanner.expect("(")
            python = self.test_function(function)
        elif (scanner.peek().text == "("
              and scanner.after_parentheses().text not in COMPARISONS + OPERATORS):
            scanner.take()
            python = f"({self.test()})"
        else:
            return infix(self.expression(), scanner.expect(*COMPARISONS), self.expression()).python
        scanner.expect(")")
        return python

    def test_function(self, function: str) -> str:
        if function == "MATCH":
            return f"reader.is_at_one_of({self.string().python})"
        if function == "UNIQUE":
            return f"values.are_unique({', '.join(self.names())})"
        wanted = self.expression()
        self.scanner.expect(",")
        return f"{self.name(is_searched=True)}.holds({wanted.python})"


def infix(left: Code, operator: str, right: Code) -> Code:
    return Code(f"{left.python} {operator} {right.python}", left.is_constant and right.is_constant)


def integer_literal(token: Token) -> Code:
    digits = token.text.lstrip("0") or "0"
    # checktestdata reads such a number as octal, which its author will hardly have meant.
    if digits != token.text and int(digits) > 7:
        raise BadScript(token.line, f"write {token.text} without leading zeros")
    return Code(digits, True)
