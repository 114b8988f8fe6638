"""What `./check --quick` picks to run."""

from types import SimpleNamespace

import pytest
from quick import BadPathError, Selection, select

from tests.conftest import quick_sample


@pytest.fixture(autouse=True)
def in_the_project(monkeypatch, request):
    monkeypatch.chdir(request.config.rootpath)


@pytest.mark.parametrize(
    ("path", "tests"),
    [
        ("src/sampan/games/gwent", "tests/games/gwent"),
        ("./src/sampan/games/gwent/rules/board.py", "tests/games/gwent"),
        ("src/sampan/cards/problems.py", "tests/cards"),
        ("tests/lab/", "tests/lab"),
        ("tests/lab/bots.py", "tests/lab"),
        ("tests/server/samples", "tests/server"),
        ("tests/lab/test_results.py", "tests/lab/test_results.py"),
        ("tests/lab/test_results.py::test_one[a/b]", "tests/lab/test_results.py::test_one[a/b]"),
        ("docs/lab.md", "tests/test_docs.py"),
    ],
)
def test_a_path_runs_the_tests_that_mirror_it(path, tests):
    assert select([path]) == Selection(python_linters=True, tests=[tests])


@pytest.mark.parametrize("path", ["src", "src/sampan/phrases.py", "tests", "tests/support.py", "pyproject.toml"])
def test_a_path_with_no_tests_of_its_own_runs_the_sample(path):
    assert select([path]) == Selection(python_linters=True, sample=True)


def test_the_client_is_checked_for_its_own_paths_and_for_the_whole_project(monkeypatch):
    monkeypatch.chdir("web")
    assert select(["src"]) == Selection(client=True)
    assert select(["src", "../tests/lab"]) == Selection(python_linters=True, client=True, tests=["tests/lab"])
    assert select([]) == Selection(python_linters=True, client=True, sample=True)


@pytest.mark.parametrize(
    ("path", "said"),
    [
        ("src/sampan/gwent", "src/sampan/gwent: there is no such"),
        ("", "there is no such"),
        ("..", "outside the project"),
        ("tests/browser/test_lab.py", "no browser"),
        ("tests/lab::test_one", "only a test file"),
    ],
)
def test_a_bad_path_is_refused(path, said):
    with pytest.raises(BadPathError, match=said):
        select(["tests/lab", path])


def test_the_sample_has_each_files_first_test_and_one_case_of_each_rules_test():
    def item(nodeid, *marks):
        return SimpleNamespace(nodeid=nodeid, get_closest_marker=lambda name: name in marks or None)

    picked = [item("a.py::first[1]"), item("a.py::ruled[1]", "rule"), item("b.py::first")]
    others = [item("a.py::first[2]"), item("a.py::second"), item("a.py::ruled[2]", "rule")]
    assert list(quick_sample([picked[0], *others[:2], picked[1], others[2], picked[2]])) == picked
