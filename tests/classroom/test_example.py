"""The example class earns what its programs were written to earn."""

from tests.intake.downloads import ROOT

CLASS = ROOT / "examples/class"
BROAD = {"binary-search-bound", "sample-games"}  # these may fail along with a narrow check

# A status, or the checks that fail. All that is not listed earns full marks.
EXPECTED = {
    ("benno-orr", "number-guess"): {"hints"},
    ("benno-orr", "hangman"): {"no-duplicate-counting"},
    ("cleo-marzipan", "computer-guess"): {"lose"},
    ("dov-pumpernickel", "number-guess"): {"non-numbers"},
    ("dov-pumpernickel", "computer-guess"): {"validation"},
    ("dov-pumpernickel", "hangman"): "error",
    ("edda-thistledown", "computer-guess"): {"binary-search-bound"},
    ("edda-thistledown", "hangman"): {"no-duplicate-counting"},  # a repeat loops for ever
    ("fitz-wobblecog", "number-guess"): {"no-duplicate-counting"},
    ("gwen-tumbleweed", "number-guess"): {"lose"},
    ("gwen-tumbleweed", "hangman"): "missing",
    ("ines-quibble", "computer-guess"): {"directions"},
    ("jory-fiddlehead", "number-guess"): {"remaining"},
    ("jory-fiddlehead", "computer-guess"): "needs-review",
    ("jory-fiddlehead", "hangman"): {"lose"},
    ("kiki-moonbeam", "number-guess"): {"constants"},
    ("kiki-moonbeam", "computer-guess"): {"binary-search-bound"},
    ("lumi-snowpea", "hangman"): "needs-review",
}


def results_of(grade, **options):
    grade(source=CLASS, **options)
    graded = grade.outcome.classroom.graded
    return {(each.student, each.result.assignment): each.result for each in graded}


def outcome(result):
    failed = {check.id for check in result.checks if check.status != "passed" and check.max_score}
    return (failed - BROAD or failed) if result.status == "graded" else result.status


def test_statuses_and_failed_checks(grade):
    results = results_of(grade, jobs=2)
    assert len(results) == 12 * 3
    untouched_starter = results.pop(("kiki-moonbeam", "hangman"))
    assert untouched_starter.score <= 15
    assert {key: outcome(each) for key, each in results.items() if outcome(each)} == EXPECTED
    assert all(each.score == 100 for key, each in results.items() if key not in EXPECTED)
    assert grade.uses("cleo-marzipan")["IMG_0042.png"] == "flowchart"


def test_the_example_settings_apply(grade):
    results = results_of(grade, settings=ROOT / "examples/course.toml", jobs=2)
    assert grade.outcome.classroom.notes == []
    assert {outcome(each) == set() for key, each in results.items() if key[0] == "ada-quill"} == {
        True
    }
    checks = {check.id for check in results["ada-quill", "number-guess"].checks}
    assert "validation" in checks and "non-numbers" not in checks
