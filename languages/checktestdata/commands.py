"""Translates a script's commands to the body of a Python function of `reader`."""

from expressions import Expressions, Line
from regex_syntax import parse_regex
from scanner import BadScript, Scanner, Token

BARE_COMMANDS = {"SPACE": "reader.space()", "NEWLINE": "reader.newline()", "EOF": "reader.end()"}


def indented(lines: list[Line]) -> list[Line]:
    return [Line(" " + python, script_line) for python, script_line in lines]


class Commands:
    def __init__(self, scanner: Scanner, expressions: Expressions) -> None:
        self.scanner = scanner
        self.expressions = expressions

    def script(self) -> list[Line]:
        lines = []
        while self.scanner.peek().kind != "end":
            lines += self.command()
        return lines + [Line(BARE_COMMANDS["EOF"], self.scanner.peek().line)]

    def command(self) -> list[Line]:
        if self.scanner.peek().text == "IF":
            return self.branch(self.scanner.take())
        if self.scanner.peek().text in ("REP", "REPI", "WHILE", "WHILEI"):
            return self.loop(self.scanner.take())
        return [self.simple_command()]

    def block(self, opening: Token, *closings: str) -> list[Line]:
        lines = []
        while self.scanner.peek().text not in closings:
            if self.scanner.peek().kind == "end":
                raise BadScript(opening.line, f"this {opening.text} has no END")
            lines += self.command()
        return lines or [Line("pass", opening.line)]

    def branch(self, opening: Token) -> list[Line]:
        self.scanner.expect("(")
        lines = [Line(f"if {self.expressions.test()}:", opening.line)]
        self.scanner.expect(")")
        lines += indented(self.block(opening, "ELSE", "END"))
        if self.scanner.accept("ELSE"):
            lines += [Line("else:", opening.line)] + indented(self.block(opening, "END"))
        self.scanner.expect("END")
        return lines

    def loop(self, opening: Token) -> list[Line]:
        def line(python: str) -> Line:
            return Line(python, opening.line)

        # The script may change its own counter, which must not change the number of turns.
        turn = f"turn_{opening.offset}"
        before, after_turn = [], []
        self.scanner.expect("(")
        if opening.text.endswith("I"):
            counter = self.expressions.variable()
            self.scanner.expect(",")
            before.append(line(f"{counter} = 0"))
            after_turn.append(line(f"{counter} = {turn} + 1"))
        if opening.text.startswith("REP"):
            before.append(line(f"for {turn} in values.turns({self.expressions.integer()}):"))
        else:
            before += [line(f"{turn} = 0"), line(f"while {self.expressions.test()}:")]
            after_turn.append(line(f"{turn} += 1"))
        body = []
        if self.scanner.accept(","):
            body = [line(f"if {turn}:")] + indented([self.simple_command()])
        self.scanner.expect(")")
        body += self.block(opening, "END")
        self.scanner.expect("END")
        return before + indented(body + after_turn)

    def simple_command(self) -> Line:
        token = self.scanner.take()
        if token.text in BARE_COMMANDS:
            return Line(BARE_COMMANDS[token.text], token.line)
        translate = {"INT": self.integer, "FLOAT": lambda: self.float(has_places=False),
                     "FLOATP": lambda: self.float(has_places=True),
                     "STRING": self.string, "REGEX": self.regex, "ASSERT": self.assertion,
                     "SET": self.assignments, "UNSET": self.removals}.get(token.text)
        if translate is None:
            raise token.unexpected("a command")
        self.scanner.expect("(")
        python = translate()
        self.scanner.expect(")")
        return Line(python, token.line)

    def optional_target(self) -> str:
        return self.expressions.variable() + " = " if self.scanner.accept(",") else ""

    def integers(self) -> str:
        least = self.expressions.integer()
        self.scanner.expect(",")
        return f"{least}, {self.expressions.integer()}"

    def integer(self) -> str:
        bounds = self.integers()
        return f"{self.optional_target()}reader.integer({bounds})"

    def float(self, has_places: bool) -> str:
        self.expressions.modules.add("floats")
        least = self.expressions.number()
        self.scanner.expect(",")
        most = self.expressions.number()
        places = "None"
        if has_places:
            self.scanner.expect(",")
            places = f"({self.integers()})"
        target = self.optional_target()
        notation = self.scanner.expect("FIXED", "SCIENTIFIC") if self.scanner.accept(",") else ""
        reading = f"floats.read(reader, {least}, {most}, {places}, {notation!r})"
        if not target:
            return reading
        self.expressions.modules.add("fractions")
        return f"{target}fractions.Fraction(*{reading})"

    def string(self) -> str:
        return f"reader.string({self.expressions.string().python})"

    def regex(self) -> str:
        token = self.scanner.peek()
        if token.kind == "string":
            try:
                parse_regex(token.unquoted())
            except ValueError as error:
                raise BadScript(token.line, str(error)) from None
        pattern = self.expressions.call("regex_matching.compiled", self.expressions.string())
        reading = f"reader.regex({pattern.python})"
        target = self.optional_target()
        return f"{target}values.String({reading})" if target else reading

    def assertion(self) -> str:
        first = self.scanner.peek()
        test = self.expressions.test()
        return f"if not ({test}): reader.fail_assertion({self.scanner.text_since(first)!r})"

    def assignments(self) -> str:
        assignments: list[str] = []
        while not assignments or self.scanner.accept(","):
            target = self.expressions.variable()
            self.scanner.expect("=")
            assignments.append(f"{target} = {self.expressions.expression().python}")
        return "; ".join(assignments)

    def removals(self) -> str:
        return "; ".join(name + ".clear()" for name in self.expressions.names())
