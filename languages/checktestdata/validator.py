"""Runs a translated script as an ICPC input validator.

A search for counterexamples starts it hundreds of times, so this module and those that it uses
import nothing of the standard library that takes time: not even `typing` or `re`.
"""

import sys

from reader import Invalid, Reader

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

VALID = 42
INVALID = 43
BROKEN_SCRIPT = 1


def run(script: "Callable[[Reader], None]", name: str, script_lines: tuple[int, ...]) -> None:
    """`script_lines` has the script's line for each line of the translation."""
    def place_of(error: Exception) -> str:
        assert error.__traceback__ and error.__traceback__.tb_next
        return f"{name}, line {script_lines[error.__traceback__.tb_next.tb_lineno - 1]}"

    reader = Reader(sys.stdin.buffer.read())
    try:
        script(reader)
    except Invalid as error:
        print(f"line {reader.line()}: {error} ({place_of(error)})", file=sys.stderr)
        sys.exit(INVALID)
    except (ValueError, TypeError) as error:
        reason = "a string is used as a number" if isinstance(error, TypeError) else error
        print(f"line {reader.line()}: the script fails: {reason} ({place_of(error)})",
              file=sys.stderr)
        sys.exit(BROKEN_SCRIPT)
    sys.exit(VALID)
