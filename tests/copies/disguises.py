"""What a student might do to a copied program, each step on top of those before."""

import ast
import builtins
import keyword
import re

STEPS = ("renamed", "reordered", "reworded", "padded")


def disguised(source, step, random):
    """Every step also loses the comments, the docstrings and the layout, and adds new comments."""
    tree = ast.parse(source)
    for change in (_rename, _reorder, _reword, _pad)[: STEPS.index(step) + 1]:
        change(tree, random)
    lines = ast.unparse(ast.fix_missing_locations(tree)).split("\n")
    return "".join(
        f"# {_word(random)} it's {_word(random)}\n" * (random.random() < 0.3) + f"{line}\n"
        for line in lines
    )


def _word(random):
    return "".join(random.choices("bdgkmpstaeiou", k=7))


def _rename(tree, random):
    imports = [node for node in ast.walk(tree) if isinstance(node, ast.alias)]
    names = {name: name for name in (*dir(builtins), *keyword.kwlist, *(n.name for n in imports))}
    for node in ast.walk(tree):
        if isinstance(node, ast.Module | ast.FunctionDef) and ast.get_docstring(node):
            node.body[0].value.value = f"{_word(random)} {_word(random)}."
        for field in ("id", "arg", "name")[: 3 * (not isinstance(node, ast.keyword))]:
            if isinstance(name := getattr(node, field, None), str):
                setattr(node, field, names.setdefault(name, _word(random)))
        if isinstance(node, ast.Global | ast.Nonlocal):
            node.names = [names.setdefault(name, _word(random)) for name in node.names]


def _reorder(tree, random):
    places = [at for at, node in enumerate(tree.body) if isinstance(node, ast.FunctionDef)]
    functions = random.sample([tree.body[at] for at in places], len(places))
    for at, function in zip(places, functions, strict=True):
        tree.body[at] = function


def _reword(tree, random):
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and " " in node.value:
            node.value = re.sub(r"[^\W\d_]{2,}", lambda _: _word(random), node.value)


def _pad(tree, random):
    """An idle statement after one in five."""
    for node in list(ast.walk(tree)):
        body = getattr(node, "body", None)
        for at in reversed(range(len(body) if isinstance(body, list) else 0)):
            if random.random() < 0.2:
                idle = random.choice(["print()", f"{_word(random)} = 0"])
                body.insert(at + 1, ast.parse(idle).body[0])
