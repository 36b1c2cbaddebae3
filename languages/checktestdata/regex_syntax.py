"""Parses a POSIX extended regular expression over bytes."""

ALL_BYTES = bytes(range(256))
NAMED_CLASSES = {
    b"alpha": b"A-Za-z", b"upper": b"A-Z", b"lower": b"a-z", b"digit": b"0-9", b"d": b"0-9",
    b"alnum": b"0-9A-Za-z", b"w": b"0-9A-Za-z_", b"xdigit": b"0-9A-Fa-f", b"blank": b" \t",
    b"space": b" \t-\r", b"s": b" \t-\r", b"punct": b"!-/:-@[-`{-~", b"graph": b"!-~",
    b"print": b" -~", b"cntrl": b"\0-\x1f\x7f"}
REPEATS = {b"*": (0, None), b"+": (1, None), b"?": (0, 1)}


class Node:
    pass


class OneOf(Node):
    def __init__(self, members: bytes) -> None:
        self.members = members


class Sequence(Node):
    def __init__(self, parts: list[Node]) -> None:
        self.parts = parts


class Choice(Node):
    def __init__(self, options: list[Node]) -> None:
        self.options = options


class Repeat(Node):
    def __init__(self, body: Node, least: int, most: int | None) -> None:
        self.body, self.least, self.most = body, least, most


START_OF_MATCH = Node()
END_OF_INPUT = Node()


class Parser:
    def __init__(self, pattern: bytes) -> None:
        self.rest = pattern

    def accept(self, prefix: bytes) -> bool:
        found = self.rest.startswith(prefix)
        self.rest = self.rest.removeprefix(prefix)
        return found

    def take(self) -> bytes:
        if not self.rest:
            raise flaw("ends too soon")
        first, self.rest = self.rest[:1], self.rest[1:]
        return first

    def take_until(self, closing: bytes) -> bytes:
        inside, found, self.rest = self.rest.partition(closing)
        if not found:
            raise flaw("lacks a " + closing.decode())
        return inside

    def choice(self) -> Node:
        options = [self.sequence()]
        while self.accept(b"|"):
            options.append(self.sequence())
        return options[0] if len(options) == 1 else Choice(options)

    def sequence(self) -> Node:
        parts = []
        while self.rest[:1] not in (b"", b"|", b")"):
            part = self.atom()
            while self.rest[:1] in (b"{", *REPEATS):
                part = Repeat(part, *(REPEATS.get(self.take()) or self.counts()))
            parts.append(part)
        return parts[0] if len(parts) == 1 else Sequence(parts)

    def counts(self) -> tuple[int, int | None]:
        least, comma, most = self.take_until(b"}").partition(b",")
        if least.isdigit() and not most:
            return int(least), None if comma else int(least)
        if least.isdigit() and most.isdigit() and int(least) <= int(most):
            return int(least), int(most)
        raise flaw("has bad counts in { }")

    def atom(self) -> Node:
        first = self.take()
        if first == b"(":
            inner = self.choice()
            self.take_until(b")")
            return inner
        if first == b"[":
            return OneOf(self.bracket())
        if first == b"\\":
            escaped = self.take()
            if escaped.isalnum():
                raise flaw(f"has \\{escaped.decode()}, which POSIX does not define")
            return OneOf(escaped)
        if first in b"*+?{":
            raise flaw("has nothing to repeat before " + first.decode())
        special = {b".": OneOf(ALL_BYTES), b"^": START_OF_MATCH, b"$": END_OF_INPUT}
        return special.get(first) or OneOf(first)

    def bracket(self) -> bytes:
        is_negated = self.accept(b"^")
        members = self.bracket_item()  # which may be a ]
        while not self.accept(b"]"):
            members += self.bracket_item()
        return ALL_BYTES.translate(None, members) if is_negated else members

    def bracket_item(self) -> bytes:
        if self.accept(b"[:"):
            name = self.take_until(b":]")
            if name not in NAMED_CLASSES:
                raise flaw("has an unknown [:class:]")
            return Parser(NAMED_CLASSES[name] + b"]").bracket()
        first = last = self.bracket_character()
        if not self.rest.startswith(b"-]") and self.accept(b"-"):
            last = self.bracket_character()
        if last < first:
            raise flaw("has a range that runs backwards")
        return ALL_BYTES[first:last + 1]

    def bracket_character(self) -> int:
        for mark in (b".", b"="):
            if self.accept(b"[" + mark):
                character = self.take()
                if not self.accept(mark + b"]"):
                    raise flaw("has a collating element that is not one character")
                return character[0]
        return self.take()[0]


def flaw(what: str) -> ValueError:
    return ValueError("the regular expression " + what)


def parse_regex(pattern: bytes) -> Node:
    parser = Parser(pattern)
    root = parser.choice()
    if parser.rest:
        raise flaw("lacks a (")
    return root
