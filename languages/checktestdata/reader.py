"""The input, and the commands that read it. One that fails leaves the position at the fault."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from regex_matching import Regex

SPACE, NEWLINE, MINUS, ZERO = b" \n-0"
IS_DIGIT = bytes(byte in b"0123456789" for byte in range(256))
NAMES = {b"": "the end of the input", b" ": "a space", b"\n": "the end of the line",
         b"\r": "a carriage return", b"\t": "a tab"}
LONGEST_QUOTE = 40


class Invalid(Exception):
    pass


def shortened(text: str) -> str:
    return text if len(text) <= LONGEST_QUOTE else text[:LONGEST_QUOTE] + "..."


def quoted(text: bytes) -> str:
    return '"' + shortened(repr(text[:LONGEST_QUOTE + 1])[2:-1]) + '"'


def out_of_range(word: bytes, least: object, most: object) -> Invalid:
    return Invalid("{} is not between {} and {}".format(
        *map(shortened, (word.decode(), str(least), str(most)))))


class Reader:
    __slots__ = ("data", "size", "digits", "position")

    def __init__(self, data: bytes) -> None:
        self.size = len(data)
        self.data = data + b"\0\0"  # so that looking ahead needs no check of bounds
        self.digits = self.data.translate(IS_DIGIT)  # where `find` ends a number in one call
        self.position = 0

    def line(self) -> int:
        return self.data.count(b"\n", 0, self.position) + 1

    def unexpected(self, wanted: str) -> Invalid:
        ahead = self.data[self.position:min(self.size, self.position + LONGEST_QUOTE + 1)]
        found = NAMES.get(ahead[:1]) or quoted(ahead[:1] + ahead[1:].split(b"\n")[0].split(b" ")[0])
        return Invalid(f"expected {wanted}, found {found}")

    def fail_assertion(self, test: str) -> "NoReturn":
        self.position = max(self.position - 1, 0)  # it is about what has been read
        raise Invalid(f"{test} does not hold")

    def is_at_end(self) -> bool:
        return self.position == self.size

    def is_at_one_of(self, characters: bytes) -> bool:
        return self.position < self.size and self.data[self.position] in characters

    def end(self) -> None:
        if self.position != self.size:
            raise self.unexpected(NAMES[b""])

    def space(self) -> None:
        if self.data[self.position] != SPACE:
            raise self.unexpected(NAMES[b" "])
        self.position += 1

    def newline(self) -> None:
        if self.data[self.position] != NEWLINE:
            raise self.unexpected(NAMES[b"\n"])
        self.position += 1

    def integer(self, least: int, most: int) -> int:
        start = self.position
        first = start + 1 if self.data[start] == MINUS else start
        end = self.digits.find(0, first)
        if end == first or (self.data[first] == ZERO and end > start + 1):
            raise self.unexpected("an integer")
        word = self.data[start:end]
        # Converting a million digits takes seconds, and each is worth more than three bits.
        if end - first < 100 or 3 * (end - first - 1) <= max(most, -least).bit_length():
            value = int(word)
            if least <= value <= most:
                self.position = end
                return value
        raise out_of_range(word, least, most)

    def string(self, wanted: bytes) -> None:
        if not self.data.startswith(wanted, self.position, self.size):
            raise self.unexpected(quoted(wanted))
        self.position += len(wanted)

    def regex(self, regex: "Regex") -> bytes:
        start = self.position
        end = regex.end_of_longest_match(self.data, start, self.size)
        if end < 0:
            raise self.unexpected("a match of " + quoted(regex.pattern))
        self.position = end
        return self.data[start:end]
