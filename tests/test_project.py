"""The docs and the architecture say what is true."""

import ast
import graphlib
import re
import shlex
import shutil

import pytest

import grader
from grader._play.transcripts import parse_transcript
from tests.grade import GAMES, ROOT, run_grader

PAGES = {path.name: path for path in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]}


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", PAGES[page].read_text(encoding="utf-8"), re.S)


@pytest.mark.parametrize("page", sorted(page for page in PAGES if blocks(page, "console")))
def test_the_commands_shown_work(page, tmp_path):
    for folder in ("examples", "solution", "starter"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    for line in re.findall(r"^\$ (.*)", "".join(blocks(page, "console")), re.M):
        command, *arguments = shlex.split(line)
        done = run_grader(*arguments, cwd=tmp_path, input="")
        untouched = line == "grader check build/games/hangman.py"
        assert (command, done.returncode) == ("grader", untouched), (line, done.stderr)


@pytest.mark.parametrize("page", sorted(PAGES))
def test_links_and_transcripts(page):
    text = re.sub(r"```.*?```|`[^`\n]*`", "", PAGES[page].read_text(encoding="utf-8"), flags=re.S)
    for target in re.findall(r"\]\((?!https?:|#)([^)#]+)", text):
        assert (PAGES[page].parent / target).exists(), target
    for transcript in blocks(page, "transcript"):
        assert parse_transcript(page, transcript).inputs


def sources():
    return [path for path in (ROOT / "grader").rglob("*.py") if "templates" not in path.parts]


def test_imports_run_one_way():
    rows = re.findall(r"^\| (`.*?`) \|", PAGES["architecture.md"].read_text(encoding="utf-8"), re.M)
    order = [name for row in rows for name in re.findall(r"`(\w+)`", row)]
    for path in sources():
        part = path.relative_to(ROOT).parts[1].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            used = re.match(r"grader\.(\w+)", getattr(node, "module", None) or "")
            if used and not part.startswith("__"):
                assert order.index(part) <= order.index(used[1]), (path, used[0])


def test_shared_code_names_no_game():
    names = "|".join(game.name.replace("-", ".") for game in GAMES.values())
    shared = [path for path in sources() if "_games" not in path.parts]
    assert [p for p in shared if re.search(names, p.read_text(encoding="utf-8"), re.I)] == []


def imports_of(path):
    """Every module of ours that a file names, wherever in it."""
    package = path.relative_to(ROOT).parts[:-1]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else ()
            module = ".".join([*base, *filter(None, [node.module])])
            yield from (module, *(f"{module}.{alias.name}" for alias in node.names))


def test_no_modules_import_each_other_in_a_circle():
    modules = {".".join(p.relative_to(ROOT).with_suffix("").parts): p for p in sources()}
    graph = {name: set(imports_of(path)) & modules.keys() for name, path in modules.items()}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(modules)


def assignment_files():
    games = [path for path in sources() if "_games" in path.parts]
    template = ROOT / "grader/_ship/authoring/template/assignment.txt"
    return [*games, *ROOT.glob("examples/*/assignment.py"), template]


@pytest.mark.parametrize("path", assignment_files(), ids=lambda p: f"{p.parent.name}/{p.name}")
def test_assignments_use_only_public_names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("grader"):
            assert node.module == "grader"
            assert {alias.name for alias in node.names} <= set(grader.__all__)
        if isinstance(node, ast.Attribute) and re.match("_(?!_|replace|asdict)", node.attr):
            assert getattr(node.value, "id", None) == "self", (node.lineno, node.attr)
