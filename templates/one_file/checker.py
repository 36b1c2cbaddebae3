# What follows a one-file problem's `check`, and makes it an ICPC output validator.
import sys


def _read(source: "str | int") -> str:
    with open(source, encoding="utf-8", errors="replace") as file:
        return file.read()


def _reject(reason: str, *marks: str) -> None:
    for name in ("judgemessage.txt", "judgemessage.ru.txt", *marks):
        with open(sys.argv[3] + "/" + name, "w", encoding="utf-8") as file:
            file.write(reason)
    sys.exit(43)


def _judge() -> None:
    check = globals()["check"]
    test, answer = _read(sys.argv[1]), _read(sys.argv[2])
    try:
        verdict = check(test, _read(0), answer)
    except Exception as error:
        check(test, answer, answer)  # if this fails too, the fault is the checker's
        if isinstance(error, AssertionError):
            _reject(str(error))
        _reject("", "malformed")
    if verdict is None:
        sys.exit("check() returned nothing; it must return True, False or the reason to reject")
    if isinstance(verdict, str) or not verdict:
        _reject(verdict or "")
    sys.exit(42)


_judge()
