import json

import pytest

from bot.benchmarks import percentile
from bot.benchmarks import planner as planner_benchmarks
from bot.cli import main


def test_route_prints_json_alone(capsys):
    assert main(["route", "LEO", "céres", "--thrust", "3", "--by", "years", "--json"]) == 0
    way = json.loads(capsys.readouterr().out)
    assert (way["burns"], way["years"], way["path"][0], way["path"][-1]) == (5.5, 3, "leo", "ceres")


def test_route_prints_a_line_a_year(capsys):
    assert main(["route", "leo", "Ceres", "--thrust", "3"]) == 0
    title, *years = capsys.readouterr().out.splitlines()
    assert (title, len(years)) == ("LEO to Ceres at thrust 3: 4.5 burns, 4 years", 4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("route leo xyzzy --thrust 3", "xyzzy"),
        ("route leo ceres --thrust 0", "net thrust"),
        ("route leo ceres --thrust 3 --preset xyzzy", "no preset"),
        ("route leo ceres-plume --thrust 3", "lander burn"),
        ("route saturn-aerostat leo --thrust 1", "no way"),
        ("bench xyzzy", "no benchmark"),
    ],
)
def test_a_failure_is_one_plain_line(arguments, cause, capsys):
    assert main(arguments.split()) != 0
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert cause in err


def test_bench_gives_each_figure_with_its_target(monkeypatch, capsys):
    monkeypatch.setattr(planner_benchmarks, "_MISSIONS", 2)
    monkeypatch.setattr(planner_benchmarks, "_WARMING_MISSIONS", 0)
    assert main(["bench", "planner", "--json"]) == 0
    figures = json.loads(capsys.readouterr().out)
    assert [figures[name]["target"] for name in ("route", "plan_p95", "plan_max")] == [45, 300, 2000]
    assert all(figure["value"] > 0 and figure["unit"] == "ms" for figure in figures.values())


def test_percentiles_are_samples():
    assert [percentile(range(1, 201), percent) for percent in (50, 95, 100)] == [100, 190, 200]
