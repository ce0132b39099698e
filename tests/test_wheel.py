import json
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.driver import chromium, dashboard, open_tab

pytestmark = pytest.mark.installed

ROOT = Path(__file__).parent.parent
SOURCE = ("app", "corpus", "engine", "pages", "rulebooks")
BIRTH = ["--date=1990-06-15", "--time=10:30", "--lat=19.076", "--lon=72.8777", "--tz=+05:30"]


def run(*command, **options):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, **options).stdout


def build_wheel(folder):
    for name in SOURCE:
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, folder)
    run(sys.executable, "-m", "build", "--wheel", folder)
    return next((folder / "dist").glob("*.whl"))


def install(wheel, folder):
    """A new environment with the wheel, which borrows the other libraries from this one."""
    venv.create(folder, symlinks=True)
    libraries = Path(sysconfig.get_path("purelib", vars={"base": folder, "platbase": folder}))
    (libraries / "borrowed.pth").write_text(str(Path(pytest.__file__).parent.parent))
    python = folder / "bin" / "python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "-I", wheel)
    return folder / "bin" / "horalens"


def test_the_wheel_holds_every_file_and_runs_outside_the_checkout(tmp_path, monkeypatch):
    source = tmp_path / "source"
    wheel = build_wheel(source)
    wanted = {
        f"horalens/{path.relative_to(source).as_posix()}"
        for name in SOURCE
        for path in (source / name).rglob("*")
        if path.is_file()
    }
    assert wanted - set(zipfile.ZipFile(wheel).namelist()) == set()

    horalens = install(wheel, tmp_path / "clean")
    shutil.rmtree(source)
    monkeypatch.chdir(tmp_path)
    decided = run(horalens, "decide", "--json", "--area=career", "--on=2026-10-05", *BIRTH)
    assert json.loads(decided)["score"] == 83
    with dashboard(command=[horalens]) as url, chromium() as browser:
        expect(open_tab(browser, f"{url}/chart").locator(".hl-headline")).to_contain_text("Cancer")
