"""Answers from a chosen agent, which need no model, and a stand-in for an endpoint."""

import json
import threading
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from horalens.engine.ask.query.query import Query
from horalens.engine.ask.routing.result import Routing
from horalens.engine.readings.answers.asking import answer
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.vedic.chart import Chart
from tests.support import SAMPLE, SAMPLE_ON

UNROUTED = Routing(
    status="clarify", language="en", mode="lexical", notice=None, taxonomy_hash="", rules_hash=""
)


def ask(*asked, birth=SAMPLE, chart=None, on=SAMPLE_ON, routing=(), **given):
    """Each of `asked` is a Query or an agent's id. `earlier` takes answers."""
    chart, routing = chart or Chart(birth, load_rulebook()), dict(routing)
    periods = (routing["period"],) if routing.get("period") else ()
    bare = Query(kind="life", periods=periods, language=routing.get("language", "en"))
    first, *others = (
        each
        if isinstance(each, Query)
        else replace(bare, agent=each, aspect=each.rpartition(".")[2])
        for each in asked
    )
    query = replace(first, also=(*first.also, *others))
    routed = replace(UNROUTED, status="routed", query=query, **routing)
    return answer(routed, chart, on, **given)


def completion(text):
    return json.dumps({"choices": [{"message": {"content": text}}]}).encode()


@contextmanager
def mock_endpoint(respond):
    """A loopback server. `respond(request)` gives text, or a status and bytes, or None to hang."""
    requests, closing = [], threading.Event()

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests.append(request | {"path": self.path, "key": self.headers["Authorization"]})
            if (reply := respond(request)) is None:
                closing.wait()
                return
            status, body = (200, completion(reply)) if isinstance(reply, str) else reply
            self.send_response(status)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1", requests
        finally:
            closing.set()
            server.shutdown()
