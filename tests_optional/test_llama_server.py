"""The endpoint against a real llama.cpp server on loopback. It is not collected by default.

HORALENS_TEST_GGUF=model.gguf pytest tests_optional -s
"""

import os
import shutil
import socket
import subprocess
import time
from contextlib import closing, suppress
from http.client import HTTPConnection

import pytest

from horalens.engine.ask.answer.judging.record import Record
from horalens.engine.ask.answer.model_prose import sentences
from horalens.engine.ask.answer.verifier import Verifier
from horalens.engine.ask.models.endpoint import Endpoint
from horalens.engine.rules.loading import load_rulebook
from tests.engine.ask.answer.asked import ask


@pytest.fixture(scope="module")
def url():
    program, model = shutil.which("llama-server"), os.environ.get("HORALENS_TEST_GGUF")
    assert program, "Put llama.cpp's llama-server on the PATH."
    assert model, "Set HORALENS_TEST_GGUF to a chat model's GGUF file."
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    options = ["--host", "127.0.0.1", "--port", str(port), "--ctx-size", "4096", "--threads", "1"]
    with subprocess.Popen([program, "-m", model, *options], stderr=subprocess.DEVNULL) as server:
        try:
            while not _is_ready(port):
                assert server.poll() is None, "llama-server stopped before it was ready."
                time.sleep(0.2)
            yield f"http://127.0.0.1:{port}/v1"
        finally:
            server.terminate()


def _is_ready(port):
    with suppress(OSError), closing(HTTPConnection("127.0.0.1", port, timeout=5)) as connection:
        connection.request("GET", "/health")
        return connection.getresponse().status == 200
    return False


@pytest.mark.parametrize("agent", ["career.promotion.when", "marriage.spouse_nature.what"])
def test_only_verified_prose_reaches_the_answer(url, agent):
    result, composed = ask(agent, endpoint=Endpoint(url, seconds=600)), ask(agent)
    print(f"\n{result.text}\n{result.notices}", *result.faults, sep="\n")
    # The server answered: its prose was used, or the verifier refused it.
    assert result.writer == "endpoint" or "Too little" in result.notices[-1]
    assert result.paragraphs[0] == composed.paragraphs[0]
    verifier = Verifier(result.readings[0], Record(36, {}, (), load_rulebook().answers))
    assert [fault for said in sentences(result.text) for fault in verifier.faults(said)] == []
    assert not any(fault.sentence in result.text for fault in result.faults)
