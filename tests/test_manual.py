"""Runs the manual's examples as they are printed."""

import re

import pytest
import yaml

from game.files.document import merged, to_yaml
from tests.commands import ROOT, rows_of, sidestep, write


def blocks(page, languages):
    text = (ROOT / "docs" / page).read_text("utf-8")
    return [
        (language, body)
        for language, body in re.findall(r"```(\w*)\n(.*?)```", text, re.S)
        if language in languages
    ]


def test_the_controllers_work_in_a_bare_bullet_world():
    names = {}
    for _, code in blocks("controllers.md", ["python"]):
        exec(code, names)
    assert names["car"].reading().position.x > 5 and names["walker"].reading().position.x > 10


@pytest.mark.parametrize(
    ("page", "wanted"),
    [
        ("vehicles.md", ["barge: Barge, a car", "Drift angle +4[45]°", "spider: Spider", "Sag +0.0 cm"]),
        ("tracks.md", ["car +finishes", "hover +finishes"]),
    ],
)
def test_the_walk_throughs(page, wanted):
    printed, path = "", None
    for language, body in blocks(page, ["sh", "yaml"]):
        if language == "yaml":
            edits, data = yaml.safe_load(body), yaml.safe_load(path.read_text("utf-8"))
            data = {key: value for key, value in merged(data, edits).items() if edits.get(key, 1) is not None}
            write(path, to_yaml(data))
        else:
            result = sidestep(*body.split()[1:])
            assert result.code == 0, result.err
            printed, path = printed + result.out, result.path
    assert all(re.search(each, printed) for each in wanted) and not re.search("Warning|fails", printed)


def test_the_script_drifts_and_the_tune_loads(tmp_path):
    script = write(tmp_path / "drift.csv", blocks("settings.md", ["csv"])[0][1])
    sidestep("simulate", "--track", "flat", "--script", script, "--telemetry", tmp_path / "out.csv")
    assert rows_of(tmp_path / "out.csv")[-1]["state"] == "drift"
    tune = write(tmp_path / "long.yaml", blocks("tuning.md", ["yaml"])[0][1])
    assert re.search("Drift angle +4[56]°", sidestep("check", tune).out)


def test_every_link_leads_to_a_file():
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for link in re.findall(r"\]\(([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / link).exists(), f"{page.name}: {link}"
