"""Why a file cannot be compiled, in one clear message."""

import re

from grader._data.code import Code
from grader._run.accidents import Accident
from grader._run.instrument import NOT_TEXT, TOO_DEEP

LINE_CHARS = 200


def explain_syntax(error: SyntaxError, code: Code) -> Accident:
    file = error.filename or code.name
    source = code.helpers.get(file.removesuffix(".py"), "") if file != code.name else code.source
    lines = source.split("\n")
    line = error.lineno if error.lineno and error.lineno <= len(lines) else None
    text = lines[line - 1] if line else ""
    where = (f"Line {line}" if line else "The file") + ("" if file == code.name else f" of {file}")
    what, hint = _diagnose(error, text)
    return Accident(f"{where} {what}", hint, line, text.strip()[:LINE_CHARS])


def _diagnose(error: SyntaxError, text: str) -> tuple[str, str]:
    reason = error.msg or "invalid syntax"
    if re.search("[\u2018\u2019\u201c\u201d]", reason):
        return (
            "has curly quotes, which Python cannot read.",
            "Type straight quotes instead. Word processors and web pages curl them.",
        )
    if reason == TOO_DEEP or re.match("too many .*(nested|levels)", reason):
        return (
            "is nested too deeply for Python to read.",
            "Break up the longest expression, or the longest chain of `elif`.",
        )
    if reason == NOT_TEXT:
        return "holds bytes that are not text.", "Save it again from your editor, as UTF-8."
    if "non-printable" in reason:
        return "has an invisible character in it.", "It came with pasted text. Type the line again."
    if isinstance(error, TabError) or (isinstance(error, IndentationError) and "\t" in text):
        return (
            "is indented with a mix of tabs and spaces.",
            "Use four spaces for each level. Most editors can convert the whole file.",
        )
    if re.search(r"(^|:)\s*print\s+[\w\"']|<>|^\s*except \w+, \w+:", text):
        return "is written in Python 2.", "This course uses Python 3, where `print` needs brackets."
    if text.startswith((">>>", "Python 3.")):
        return "is a copy of the Python shell, not a program.", "Save the editor's window instead."
    if "expected an indented block" in reason:
        return (
            f"should be indented: Python {reason}.",
            "A line that ends in a colon needs a body. Write `pass` in one that is unfinished.",
        )
    if "'=='" in reason:
        return "has `=` where a test needs `==`.", "`=` gives a value, and `==` compares two."
    if isinstance(error, IndentationError):
        return (
            "is not indented like the lines around it.",
            "Lines of one block start in one column.",
        )
    return (
        f"has a syntax error: {reason.rstrip('.')}.",
        "Look for a missing colon, bracket or quote, on this line or the one before.",
    )
