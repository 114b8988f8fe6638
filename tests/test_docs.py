import re
import subprocess
import sys
from pathlib import Path

import pytest

from sampan.games.catalog import family_ids

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("README*.md"), ROOT / "CHANGELOG.md", *ROOT.glob("docs/**/*.md")])


def rules_in(name):
    return re.findall(r"^- \*\*([A-Z]{2}-\d+)", (ROOT / "docs" / "rules" / name).read_text("utf-8"), re.MULTILINE)


def quoted_rules(folder, pattern):
    sources = (file.read_text("utf-8") for file in (ROOT / folder).rglob("*.py"))
    return {
        rule
        for source in sources
        for found in re.findall(pattern, source)
        for rule in re.findall(r"[A-Z]{2}-\d+", found)
    }


@pytest.mark.parametrize("game_id", family_ids())
def test_each_rule_is_in_both_rulebooks_and_has_a_test(game_id):
    rules = rules_in(f"{game_id}.md")
    assert len(rules) >= 24
    assert rules_in(f"{game_id}.ko.md") == rules
    assert set(rules) <= quoted_rules("tests", r"\brule\(([^)]*)\)")


def test_each_rule_that_the_engine_names_is_in_a_rulebook():
    named = quoted_rules("src/sampan/games", r'"[A-Z]{2}-\d+"')
    assert named
    assert named <= {rule for game_id in family_ids() for rule in rules_in(f"{game_id}.md")}


@pytest.mark.parametrize("tool", ["phrase_reference.py", "glossary.py"])
def test_generated_pages_are_current(tool):
    subprocess.run([sys.executable, ROOT / "tools" / tool, "--check"], check=True)


@pytest.mark.parametrize("game_id", family_ids())
def test_the_glossaries_name_the_same_real_rules(game_id):
    pages = ((ROOT / "docs" / "glossary" / f"{game_id}{suffix}").read_text("utf-8") for suffix in (".md", ".ko.md"))
    en, ko = (sorted(re.findall(r"[A-Z]{2}-\d+", page)) for page in pages)
    assert en == ko
    assert set() < set(en) <= set(rules_in(f"{game_id}.md"))


@pytest.mark.parametrize("page", ["README.md", "README.ko.md", "docs/python.md"])
def test_the_python_examples_run(page, capsys):
    examples = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    exec("\n".join(examples), {})
    assert capsys.readouterr().out


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


def anchors_of(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_sections_lead_to_a_heading(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8"))
    assert [(file, at) for file, at in links if at not in anchors_of(page.parent / (file or page.name))] == []


@pytest.mark.parametrize("page", ["architecture.md", "contributing.md"])
def test_the_files_that_a_page_names_exist(page):
    named = re.findall(r"`([\w./-]+\.(?:py|ts|json))`", (ROOT / "docs" / page).read_text("utf-8"))
    folders = ("src", "tests", "tools", "web/src")
    files = [file.as_posix() for folder in folders for file in (ROOT / folder).rglob("*.*")]
    files += [file.as_posix() for file in ROOT.iterdir()]
    assert named
    assert [name for name in named if not any(file.endswith(f"/{name}") for file in files)] == []


def test_the_architecture_page_maps_every_package():
    page = (ROOT / "docs" / "architecture.md").read_text("utf-8")
    packages = {file.parent.name for file in (ROOT / "src" / "sampan").rglob("__init__.py")}
    assert [name for name in packages if f"{name}/`" not in page] == []
