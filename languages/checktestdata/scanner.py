"""Splits a script into tokens. Its text is Latin-1, so that a character stands for a byte."""

import re
from typing import NamedTuple

KEYWORDS = """SPACE NEWLINE EOF INT FLOATP FLOAT STRING REGEX ASSERT SET UNSET REPI REP WHILEI WHILE
              IF ELSE END ISEOF MATCH UNIQUE INARRAY STRLEN FIXED SCIENTIFIC""".split()
TOKEN = re.compile(
    r"""(?P<blank> [ \t\r\n]+ | \#[^\n]* )
      | (?P<float> [0-9]+ (?: \.[0-9]* (?:[eE][+-]?[0-9]+)? | [eE][+-]?[0-9]+ ) )
      | (?P<integer> [0-9]+ )
      | (?P<string> " (?: [^"\\] | \\. )* " )
      | (?P<name> [a-z][a-z0-9]* )
      | (?P<symbol> """ + "|".join(KEYWORDS) + r""" | [<>=!]= | && | \|\| | [-+*/%^<>=!,()\[\]] )
      | (?P<unknown> \w+ | . )""",
    re.VERBOSE | re.DOTALL)
ESCAPES = {"n": "\n", "t": "\t", "r": "\r", "b": "\b", "f": "\f", '"': '"', "\\": "\\", "\n": ""}


class BadScript(Exception):
    def __init__(self, line: int, message: str) -> None:
        super().__init__(f"line {line}: {message}")


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    offset: int

    def unexpected(self, wanted: str) -> BadScript:
        found = "the end of the script" if self.kind == "end" else ascii(self.text)
        return BadScript(self.line, f"expected {wanted}, found {found}")

    def unquoted(self) -> bytes:
        def unescaped(escape: re.Match[str]) -> str:
            if not escape[1]:
                return ESCAPES.get(escape[2], escape[0])
            if int(escape[1], 8) > 255:
                raise BadScript(self.line, f"{escape[0]} is more than a byte holds")
            return chr(int(escape[1], 8))

        return re.sub(r"(?s)\\(?:([0-7]{1,3})|(.))", unescaped, self.text[1:-1]).encode("latin-1")


class Scanner:
    def __init__(self, script: str) -> None:
        self.script = script
        self.tokens: list[Token] = []
        self.index = 0
        line = 1
        for match in TOKEN.finditer(script):
            if match[0] == '"':
                raise BadScript(line, "the string is never closed")
            if match.lastgroup != "blank":
                self.tokens.append(Token(str(match.lastgroup), match[0], line, match.start()))
            line += match[0].count("\n")
        self.tokens.append(Token("end", "", self.tokens[-1].line if self.tokens else 1, 0))

    def peek(self) -> Token:
        return self.tokens[self.index]

    def take(self) -> Token:
        token = self.peek()
        self.index += token.kind != "end"
        return token

    def accept(self, *texts: str) -> str:
        """Takes the next token if it is one of these. Otherwise returns an empty string."""
        return self.take().text if self.peek().text in texts else ""

    def expect(self, *texts: str) -> str:
        if self.peek().text not in texts:
            raise self.peek().unexpected(" or ".join(map(repr, texts)))
        return self.take().text

    def after_parentheses(self) -> Token:
        """The token that follows the group which the next one opens."""
        depth = 0
        for index in range(self.index, len(self.tokens) - 1):
            depth += {"(": 1, ")": -1}.get(self.tokens[index].text, 0)
            if depth == 0:
                return self.tokens[index + 1]
        return self.tokens[-1]

    def text_since(self, first: Token) -> str:
        """On one line, and without comments."""
        taken = [token for token in self.tokens[:self.index] if token.offset >= first.offset]
        spaced = (" " * self.script[token.offset - 1].isspace() + token.text for token in taken[1:])
        return (first.text + "".join(spaced)).replace("\n", " ")
