import subprocess

import pytest

import start


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """start.py in an empty project, with pip's runs counted in place of being made."""
    python, calls = tmp_path / "python", []
    for name in ("requirements.txt", "pyproject.toml", "python"):
        (tmp_path / name).write_text("")
    monkeypatch.setattr(start, "ROOT", tmp_path)
    monkeypatch.setattr(start, "PYTHON", python)
    monkeypatch.setattr(start, "STAMP", tmp_path / "stamp")

    def run(command, **_):
        installing = "install" in command
        calls.extend([command] * installing)
        broken = installing and "broken" in (tmp_path / "requirements.txt").read_text()
        return subprocess.CompletedProcess(command, int(broken))

    monkeypatch.setattr(start.subprocess, "run", run)
    return calls


def test_it_installs_again_only_when_the_requirements_change(installs, tmp_path):
    start.set_up()
    start.set_up()
    assert len(installs) == 1
    (tmp_path / "requirements.txt").write_text("rich")
    start.set_up()
    assert len(installs) == 2


def test_a_failed_installation_is_tried_again(installs, tmp_path):
    (tmp_path / "requirements.txt").write_text("broken")
    for _ in range(2):
        with pytest.raises(SystemExit, match="installation failed"):
            start.set_up()
    assert len(installs) == 2
