"""Runs a one-file problem's generator as kit/generator.hpp's --replay does.

The module `random` records its choices and replays edited ones, and its ranges grow with the
scale. So a plain script gives inputs from tiny to the largest, and they can be shrunk.
"""

import io
import os
import random
import struct
import sys

FULL_SCALE = 100
# A script that draws until it likes the result must not be kept to a few values for ever.
DRAWS_BEFORE_WIDENING = 500


class Recorder(random.Random):
    def __init__(self) -> None:
        self.has_seed = sys.argv[2] != "0"
        self.dice = random.Random(int(sys.argv[2]))
        self.scale = int(sys.argv[3])
        packed = sys.stdin.buffer.read()[8:]
        self.script: list[int] = [value for value, _ in struct.iter_unpack("qq", packed)]
        self.made: list[int] = []
        self.is_wide: dict[int, bool] = {}

    def seed(self, *_: object, **__: object) -> None:
        """Each test has its own."""

    def choose(self, count: int, reach: int, site: int) -> int:
        place = len(self.made) // 2
        if place < len(self.script):
            value = max(0, min(self.script[place], count - 1))
        elif self.has_seed or place > len(self.script) + DRAWS_BEFORE_WIDENING:
            value = self.dice.randrange(min(count, reach + place // DRAWS_BEFORE_WIDENING))
        else:
            value = 0
        self.made += (min(value, 2**63 - 1), site)
        return value

    def _randbelow(self, count: int) -> int:
        return self.choose(count, count, 0)

    def getrandbits(self, bits: int, /) -> int:
        return self._randbelow(1 << bits)

    def random(self) -> float:
        return self._randbelow(2**53) * 2.0**-53

    def randint(self, a: int, b: int) -> int:
        """The lowest choices are the numbers nearest to 0."""
        if a > b:
            raise ValueError(f"empty range for randint({a}, {b})")
        caller = sys._getframe(1)
        if caller.f_globals is globals() and caller.f_back:
            caller = caller.f_back
        site = caller.f_lineno
        count = b - a + 1
        # A line that draws again and again makes values, and those may be large in a small input.
        is_wide = self.is_wide.get(site)
        if is_wide is None:
            self.is_wide[site] = self.has_seed and self.dice.random() < 0.3
        bits = count.bit_length() * self.scale**2 // FULL_SCALE**2
        rank = self.choose(count, count if is_wide else (2 << bits) + self.scale // 8, site)
        origin = min(max(0, a), b)
        paired = min(origin - a, b - origin)
        if rank <= 2 * paired:
            return origin + (rank + 1) // 2 if rank % 2 else origin - rank // 2
        return origin + rank - paired if b - origin > origin - a else origin - rank + paired

    def randrange(self, start: int, stop: "int | None" = None, step: int = 1) -> int:
        numbers = range(start) if stop is None else range(start, stop, step)
        if step == 1:
            return self.randint(numbers.start, numbers.stop - 1)
        return numbers[self.randint(0, len(numbers) - 1)]


def main() -> None:
    recorder = Recorder()
    for name in random.__all__:
        if hasattr(recorder, name):
            setattr(random, name, getattr(recorder, name))
    printed = sys.stdout = io.StringIO()
    with open(os.path.join(os.path.dirname(__file__), "generator.py"), "rb") as file:
        script = compile(file.read(), "generator", "exec")
    try:
        exec(script, {"__name__": "__main__"})
    except SystemExit as ending:
        if ending.code:
            raise
    made = recorder.made
    with open(1, "wb") as out:
        out.write(struct.pack(f"{len(made) + 1}q", len(made) // 2, *made))
        out.write(printed.getvalue().encode())


main()
