"""Joins JavaScript modules into one plain script.

From an import map, the editor takes twice as long to appear, and a real bundler would be one more
program to fetch and run. So each module becomes a function that returns its exports. That handles
only the forms of `import` and `export` that our modules and the pinned ones use, a line each.
"""

import json
import re
from collections.abc import Mapping

_IMPORT = re.compile(r"""^import (.+) from ['"](.+)['"];?$""", re.M)
# A third of the editor's source. No string in the pinned modules has a line that starts like these.
_COMMENTS_AND_INDENTS = re.compile(r"^ *(?://.*\n|/\*\*(?s:.*?)\*/\n?)?", re.M)
_EXPORTED_LIST = re.compile(r"^export \{(.+)\}.*", re.M)
_EXPORTED_DEFINITION = re.compile(r"^export (default )?((?:async )?\w+ ([\w$]+))", re.M)


def bundle(modules: Mapping[str, str], entry: str) -> str:
    """For a `<script>` element. `modules` holds the sources, under the names that import them."""
    functions: dict[str, str] = {}  # each after those that it imports

    def add(name: str) -> None:
        if name not in functions:
            for _, imported in _IMPORT.findall(modules[name]):
                add(imported)
            functions[name] = (
                f"modules[{json.dumps(name)}] = (function () {{\n{_body(modules[name])}\n}})();"
            )

    add(entry)
    script = "\n".join(['"use strict"; {', "const modules = {};", *functions.values(), "}"])
    script = _COMMENTS_AND_INDENTS.sub("", script)
    return re.sub(r"<(?=/script|!--)", r"\\x3c", script, flags=re.I)


def _body(source: str) -> str:
    exports = [
        ": ".join(reversed(item.strip().split(" as ")))
        for names in _EXPORTED_LIST.findall(source)
        for item in names.split(",")
    ]
    for default, _, name in _EXPORTED_DEFINITION.findall(source):
        exports.append(f"default: {name}" if default else name)
    source = _EXPORTED_DEFINITION.sub(r"\2", _EXPORTED_LIST.sub("", source))
    return f"{_IMPORT.sub(_as_constants, source)}\nreturn {{ {', '.join(exports)} }};"


def _as_constants(found: re.Match[str]) -> str:
    names = found[1].replace(" as ", ": ") if found[1][0] == "{" else f"{{ default: {found[1]} }}"
    return f"const {names} = modules[{json.dumps(found[2])}];"
