"""Answers from a chosen agent, which need no model, and a stand-in for an endpoint."""

import json
import threading
from contextlib import contextmanager
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from horalens.engine.ask.answer.asking import answer, chosen
from horalens.engine.ask.routing.agents import load_agents
from horalens.engine.ask.routing.result import Routing
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.vedic.chart import Chart
from tests.support import SAMPLE, SAMPLE_ON

UNROUTED = Routing(
    status="clarify", language="en", mode="lexical", notice=None, taxonomy_hash="", rules_hash=""
)
EVENT_RULES = load_rulebook().answers.memory.events


def ask(*agents, question="Tell me.", birth=SAMPLE, chart=None, on=SAMPLE_ON, routing=(), **given):
    chart = chart or Chart(birth, load_rulebook())
    routings = [chosen(UNROUTED, question, key, load_agents(chart.rulebook)) for key in agents]
    routes = tuple(routed.routes[0] for routed in routings)
    merged = replace(routings[0], routes=routes, english=question, **dict(routing))
    return answer(question, merged, chart, on, **given)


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
