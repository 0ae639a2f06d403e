"""Source code with colours and line numbers.

Pygments takes longer over a file than the rest of a student's output together, several times
over, and four kinds of token are all that a listing needs.
"""

import keyword
import re
from collections.abc import Mapping

from markupsafe import Markup

from grader._classroom.pages.markup import escaped

MAX_LINES = 3000

# Works on escaped text, where `&`, `<` and `>` are entities that no pattern here can split.
_TOKEN = re.compile(
    r"(?P<c>#[^\n]*)"
    r"|(?P<s>(?P<long>\"\"\"|''')(?:\\.|[^\\])*?(?:(?P=long)|\\?\Z)"
    r"|\"(?:\\.|[^\"\\\n])*\"?|'(?:\\.|[^'\\\n])*'?)"
    rf"|\b(?:(?P<k>{'|'.join(keyword.kwlist)})\b|(?P<n>[0-9][\w.]*))",
    re.DOTALL,
)


def listing(source: str, styles: Mapping[int, str], comments: Mapping[int, list[str]]) -> Markup:
    """One element to a line, so that a style can number them. Both mappings are by line."""
    lines = source.removesuffix("\n").split("\n")
    coloured = _TOKEN.sub(_colour, escaped("\n".join(lines[:MAX_LINES])))
    rows = [f"<span>{line}\n</span>" for line in coloured.split("\n")]
    for number in styles.keys() & range(1, len(rows) + 1):
        rows[number - 1] = rows[number - 1].replace("<span>", f'<span class="{styles[number]}">')
    for number, texts in comments.items():
        rows[number - 1] += "".join(f'<q class="line-comment">{escaped(t)}</q>' for t in texts)
    if len(lines) > MAX_LINES:
        rows.append(f'<em class="fold">{len(lines) - MAX_LINES:,} more lines</em>')
    return Markup(f'<pre class="listing">{"".join(rows)}</pre>')


def _colour(token: re.Match[str]) -> str:
    opening = f'<i class="{token.lastgroup}">'
    return opening + token[0].replace("\n", f"</i>\n{opening}") + "</i>"
