"""Compiles each source to NAME.pyc. Comments may be in any encoding."""

import io
import py_compile
import sys
import tokenize

UNREADABLE = "\ufffd"


def mend_comments(name: str) -> None:
    """Rewrites the file as UTF-8, if only its comments are in another encoding."""
    with open(name, "rb") as file:
        source = file.read()
    if source.isascii():
        return
    text = source.decode("utf-8", "replace")
    if text.encode() == source:
        return
    try:
        # Else the file declares its encoding, and Python reads it unaided.
        if not tokenize.detect_encoding(io.BytesIO(text.encode()).readline)[0].startswith("utf-8"):
            return
        tokens = tokenize.generate_tokens(io.StringIO(text, newline=None).readline)
        if any(UNREADABLE in token.string and token.type != tokenize.COMMENT for token in tokens):
            return
    except (SyntaxError, tokenize.TokenError):
        pass  # the compiler will say what is wrong
    with open(name, "wb") as file:
        file.write(text.encode())


for name in sys.argv[1:]:
    mend_comments(name)
    try:
        py_compile.compile(name, name + ".pyc", doraise=True)
    except py_compile.PyCompileError as error:
        sys.exit(error.msg)
