"""The options for tokens. The others are tested with their rules."""

import json

import pytest
from typer.testing import CliRunner

import sampan
from sampan.cli.app import app
from tests.games.one_punch.table import battle, side, unit
from tests.support import rule

CHANGED = {
    "copies": 3,
    "deploy_gain": 5,
    "deploy_cap": 7,
    "energy_gain": 2,
    "energy_cap": 3,
    "diagonal_attacks": False,
    "retaliation": True,
    "repeat_abilities": False,
    "first_turn_truce": True,
    "retire_new_arrivals": False,
    "turn_limit": 9,
}


@rule("OP-10", "OP-20")
@pytest.mark.parametrize(("deploy", "energy"), [(1, 0), (5, 3)])
def test_the_gains_can_be_changed(deploy, energy):
    table = battle({"a2": unit(), "b2": unit()}, deploy_gain=deploy, energy_gain=energy).play("end")
    assert (table.them.deploy, table.me.energy) == (deploy, 2 * energy)


@rule("OP-6")
@pytest.mark.parametrize(("deploy", "energy"), [(2, 1), (15, 12)])
def test_the_caps_can_be_changed_and_bind_abilities_too(deploy, energy):
    miner = unit("Once a turn: Gain 20 energy and gain 20 deploy tokens.")
    table = battle({"a2": miner}, side(deploy=deploy - 1), deploy_cap=deploy, energy_cap=energy)
    table.play("ability A", "end")
    assert (table.me.deploy, table.me.energy, table.them.deploy) == (deploy, energy, deploy)
    assert (table.view().deploy_cap, table.view().energy_cap) == (deploy, energy)


@pytest.mark.parametrize(
    ("name", "value"), [("deploy_gain", 0), ("deploy_cap", 21), ("energy_gain", -1), ("energy_cap", True)]
)
def test_a_value_out_of_bounds_is_refused_with_the_bounds(name, value):
    with pytest.raises(sampan.Error, match=f"{name} cannot be {value}. It takes: [01]-20"):
        sampan.load("one-punch", **{name: value})


def test_every_option_is_set_from_the_command_line_and_kept_in_the_record(tmp_path):
    record = tmp_path / "match.json"
    options = [f"--option={name}={str(value).lower()}" for name, value in CHANGED.items()]
    arguments = ["play", "one-punch", "--bot=random", "--seed=1", f"--record={record}", *options]
    assert CliRunner().invoke(app, arguments, input="quit\n").exit_code == 0
    kept = json.loads(record.read_text("utf-8"))
    assert kept["options"] == CHANGED
    view = sampan.replay(kept | {"actions": []}).view(None)
    assert view["seats"][view["active"]]["deploy"] == CHANGED["deploy_gain"]
