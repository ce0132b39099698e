"""A warm answer, from question to JSON and limits, against one bare pass of the reranker.

Target: at most 250 ms at the median. Each question and each chart is new to the process.
"""

import statistics
import time

from horalens.engine.ask.answer.check import ON, pairs
from horalens.engine.ask.models.encoder import load_model
from horalens.engine.ask.retrieval.search import rule_index
from horalens.engine.ask.retrieval.settings import settings
from horalens.engine.ask.routing.router import load_router
from horalens.engine.readings.answer import AnswerReading
from horalens.engine.readings.answers.asking import answer
from horalens.engine.rules.loading import load_rulebook
from horalens.engine.vedic.chart import Chart

PAIRS, WARM_UP, PASSAGES = 130, 3, 20


def main():
    rulebook, router = load_rulebook(), load_router()
    index, times = rule_index(rulebook), []
    for question, birth in pairs(WARM_UP + PAIRS, seed=2):
        start = time.perf_counter()
        chart = Chart(birth, rulebook)
        result = answer(router.route(question, ON), chart, ON)
        AnswerReading.of(result, chart, ON).as_json()
        times.append(time.perf_counter() - start)
    median, high = (
        statistics.median(times[WARM_UP:]),
        statistics.quantiles(times[WARM_UP:], n=20)[-1],
    )
    print(f"A warm answer  {median * 1e3:5.0f} ms at the median (target: at most 250)")
    print(f"               {high * 1e3:5.0f} ms at the 95th percentile")
    if reranker := load_model(settings().reranking.model, "CrossEncoder").model:
        texts = [(question, passage.text) for passage in index.passages[:PASSAGES]]
        start = time.perf_counter()
        reranker.predict(texts, show_progress_bar=False)
        bare = time.perf_counter() - start
        print(f"Reranking {PASSAGES}   {bare * 1e3:5.0f} ms: a ratio of {median / bare:.2f}")


if __name__ == "__main__":
    main()
