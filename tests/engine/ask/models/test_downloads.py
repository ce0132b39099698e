import hashlib
import re
from pathlib import Path

import pytest
from huggingface_hub import constants

from horalens.engine.ask.answer.settings import endpoint_settings
from horalens.engine.ask.models import downloads, encoder
from horalens.engine.ask.models.downloads import (
    DownloadError,
    PinnedModel,
    model_folder,
    pinned_models,
)
from horalens.engine.ask.retrieval.settings import settings
from horalens.engine.rules.routing import load_routing_rules
from tests.loopback import server

REVISION = "ab" * 20
FILES = {"config.json": b"{}", "pooling/config.json": b"[]", "model.safetensors": b"weights"}


@pytest.fixture
def use_hub(tmp_path, monkeypatch):
    """An empty cache, and a function that points the client at a hub."""
    digests = {file: hashlib.sha256(content).hexdigest() for file, content in FILES.items()}
    toy = PinnedModel(revision=REVISION, files=digests)
    monkeypatch.setattr(downloads, "pinned_models", lambda: {"made/up": toy})
    monkeypatch.setattr(downloads, "_silent_hubs", set())
    monkeypatch.setenv("SENTENCE_TRANSFORMERS_HOME", str(tmp_path))

    def use(url):
        template = url + "/{repo_id}/resolve/{revision}/{filename}"
        monkeypatch.setattr(constants, "HUGGINGFACE_CO_URL_TEMPLATE", template)

    return use


def sound(request):
    return 200, FILES[request.path.partition(f"{REVISION}/")[2]]


def test_every_model_that_is_loaded_is_pinned_to_a_commit():
    loaded = {
        load_routing_rules().router.training.encoder,
        settings().encoder,
        settings().reranking.model,
        endpoint_settings().entailment_model,
    }
    assert loaded == pinned_models().keys()
    assert all(re.fullmatch("[0-9a-f]{40}", model.revision) for model in pinned_models().values())


def test_the_hub_is_asked_once_for_the_pinned_files_and_for_nothing_else(use_hub, monkeypatch):
    monkeypatch.setenv("HF_TOKEN", "sesame")
    with server(sound) as (url, requests):
        use_hub(url)
        model_folder("made/up")
        folder = model_folder("made/up")
    assert [r.path for r in requests] == [f"/made/up/resolve/{REVISION}/{file}" for file in FILES]
    assert {file: (folder / file).read_bytes() for file in FILES} == FILES
    assert "sesame" not in repr(requests)


@pytest.mark.parametrize("failing", ["config.json", "model.safetensors"])
@pytest.mark.parametrize(
    ("fault", "said"),
    [
        ((503, b""), "HTTP 503"),
        (None, "does not answer"),
        ((200, b"wei", {"Content-Length": 7}), "does not answer"),
        ((200, b"<html>Sign in to this network"), "another file"),
    ],
)
def test_a_failing_file_gets_one_try_and_is_not_kept(
    use_hub, tmp_path, monkeypatch, failing, fault, said
):
    if fault is None:
        monkeypatch.setattr(downloads, "_HUB_SECONDS", 1)
        monkeypatch.setattr(constants, "HF_HUB_DOWNLOAD_TIMEOUT", 1)
    with server(lambda r: fault if r.path.endswith(failing) else sound(r)) as (url, requests):
        use_hub(url)
        with pytest.raises(DownloadError, match=said):
            model_folder("made/up")
    assert sum(request.path.endswith(failing) for request in requests) == 1
    assert not [*tmp_path.rglob(failing), *tmp_path.rglob("part")]


def test_a_file_that_was_damaged_on_disk_is_fetched_again(use_hub, monkeypatch):
    def model(folder, **_):
        return {b"weights": "a model"}[Path(folder, "model.safetensors").read_bytes()]

    monkeypatch.delenv("HORALENS_OFFLINE", raising=False)
    monkeypatch.setattr(encoder, "_model_class", lambda _kind: model)
    monkeypatch.setattr(encoder, "_models", {})
    with server(sound) as (url, requests):
        use_hub(url)
        (model_folder("made/up") / "model.safetensors").write_bytes(b"torn")
        assert encoder.load_model("made/up", "CrossEncoder").model == "a model"
    assert len(requests) == len(FILES) + 1
