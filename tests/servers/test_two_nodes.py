"""A replica is as good as its primary, also after a node was killed during indexing."""

import contextlib
import itertools
import threading
from concurrent.futures import ThreadPoolExecutor

from cluster import RECOMMENDED, Installation, Node, wait_for
from queries import DOCUMENTS, KINDS, QUICK_START, misses, substrings


def test_a_node_is_killed_and_restarted_during_indexing():
    with contextlib.ExitStack() as cleanup:
        installation = Installation(cleanup, QUICK_START)
        first, second = nodes = [Node(installation, name) for name in ("first", "second")]
        role = "cluster_manager" if installation.engine == "opensearch" else "master"
        seeds = {"discovery.seed_hosts": [f"127.0.0.1:{first.transport_port}"]}
        data_only = {**seeds, "node.roles": ["data"]}
        for node in nodes:
            (node.config / "user.dic").write_text("馆从下个\n")
        first.start({**seeds, f"cluster.initial_{role}_nodes": ["first"]})
        second.start(data_only)
        for node in nodes:
            node.wait()

        analyzers = {
            name: {"type": name, "dict": "user.dic"} for name in ("hmmseg", "hmmseg_search")
        }
        settings = {"number_of_shards": 2, "analysis": {"analyzer": analyzers}}
        first.create("both", {**RECOMMENDED, "settings": settings}, replicas=1)
        green = "_cluster/health?wait_for_status=green&wait_for_nodes=2&timeout=120s"
        first.call("GET", green)

        batches = []
        done = threading.Event()

        def load():
            for batch in itertools.count():
                first.add("both", enumerate(DOCUMENTS, batch * len(DOCUMENTS)))
                batches.append(batch)
                if done.wait(0.05):
                    return

        def index_some_more():
            goal = len(batches) + 5
            wait_for(lambda: loading.done() or len(batches) >= goal, "indexing stalled")

        with ThreadPoolExecutor() as pool:
            loading = pool.submit(load)
            try:
                index_some_more()
                second.kill()
                index_some_more()
                # The nodes now disagree on the words, which must lose no match.
                (second.config / "user.dic").write_text("月起延\n")
                second.start(data_only)
                second.wait()
                first.call("GET", green)
                index_some_more()
            finally:
                done.set()
            loading.result()

        cases = [
            (number + batches[i % len(batches)] * len(DOCUMENTS), text)
            for i, (number, text) in enumerate(substrings(first, 100))
        ]
        for node in nodes:
            preference = f"_only_nodes:{node.name}"
            count = first.call("GET", f"both/_count?preference={preference}")["count"]
            assert count == len(batches) * len(DOCUMENTS)
            for kind in KINDS:
                assert misses(first, "both", cases, kind, preference=preference) == []
