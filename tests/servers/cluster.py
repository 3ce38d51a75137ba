"""Runs private copies of OpenSearch or Elasticsearch on loopback, with the plugin installed."""

from __future__ import annotations

import contextlib
import json
import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
import urllib.error
import urllib.request
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

ROOT = Path(__file__).parents[2]
RECOMMENDED = json.loads((ROOT / "examples/opensearch/index.json").read_text())
NOBODY = 65534  # the servers refuse to run as root
OPENER = urllib.request.build_opener(urllib.request.ProxyHandler({}))


class ServerError(Exception):
    def __init__(self, status: int, body: str) -> None:
        super().__init__(f"{status}: {body}")
        self.status = status


def wait_for(condition: Callable[[], Any], what: str, seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(what)
        time.sleep(0.2)


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Node:
    def __init__(self, installation: Installation, name: str, heap: str = "512m") -> None:
        self.installation = installation
        self.name = name
        self.heap = heap
        self.folder = Path(tempfile.mkdtemp(prefix=name, dir=installation.folder))
        self.config = self.folder / "config"
        self.http_port = free_port()
        self.transport_port = free_port()
        shutil.copytree(installation.home / "config", self.config)
        (self.folder / "tmp").mkdir()

    def start(self, settings: dict[str, Any]) -> None:
        engine, home = self.installation.engine, self.installation.home
        settings = {
            "node.name": self.name,
            "network.host": "127.0.0.1",
            "http.port": self.http_port,
            "transport.port": self.transport_port,
            "path.data": str(self.folder / "data"),
            "path.logs": str(self.folder / "logs"),
            "cluster.routing.allocation.disk.threshold_enabled": False,
            "logger.org.hmmseg": "debug",
            **settings,
        }
        if engine == "elasticsearch":
            settings["xpack.security.enabled"] = False
            settings.setdefault("thread_pool.search.size", 4)  # it decides the clause limit
            if (home / "modules/ingest-geoip").exists():
                settings["ingest.geoip.downloader.enabled"] = False
        lines = [f"{name}: {json.dumps(value)}\n" for name, value in settings.items()]
        (self.config / f"{engine}.yml").write_text("".join(lines))
        user: dict[str, Any] = {}
        if os.geteuid() == 0:
            subprocess.run(["chown", "-R", f"{NOBODY}:{NOBODY}", self.folder, home], check=True)
            user = {"user": NOBODY, "group": NOBODY, "extra_groups": []}
        environment = self.installation.environment(
            PATH_CONF=str(self.config),
            TMPDIR=str(self.folder / "tmp"),
            JAVA_OPTS=f"-Xms{self.heap} -Xmx{self.heap} {self.installation.java_options}",
        )
        with (self.folder / "output").open("ab") as output:
            self.process = subprocess.Popen(
                [home / "bin" / engine],
                cwd=home,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                start_new_session=True,
                **user,
            )
        self.installation.cleanup.callback(self.kill)

    def wait(self) -> None:
        def is_up() -> bool:
            if self.process.poll() is not None:
                raise RuntimeError(f"the server stopped:\n{self.log()[-5000:]}")
            with contextlib.suppress(OSError, ServerError):
                return bool(self.call("GET", "_cluster/health"))
            return False

        wait_for(is_up, "the server did not start", 300)

    def kill(self) -> None:
        if self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def log(self) -> str:
        return (self.folder / "output").read_text(errors="replace")

    def call(self, method: str, path: str, body: Any = None) -> Any:
        """A list is sent as one JSON object a line."""
        kind = "x-ndjson" if isinstance(body, list) else "json"
        items = body if isinstance(body, list) else [body]
        lines = "".join(json.dumps(item, ensure_ascii=False) + "\n" for item in items)
        data = None if body is None else lines.encode()
        url = f"http://127.0.0.1:{self.http_port}/{path}"
        headers = {"Content-Type": f"application/{kind}"}
        request = urllib.request.Request(url, data, headers, method=method)
        try:
            with OPENER.open(request, timeout=300) as response:
                return json.load(response)
        except urllib.error.HTTPError as error:
            raise ServerError(error.code, error.read().decode()) from None

    def create(self, index: str, definition: dict[str, Any], replicas: int = 0) -> None:
        settings = {"number_of_replicas": replicas, **definition.get("settings", {})}
        self.call("PUT", index, {**definition, "settings": settings})

    def add(self, index: str, documents: Iterable[tuple[Any, Any]]) -> None:
        """Indexes (id, text) pairs, and fails if any is rejected."""
        lines = []
        for key, text in documents:
            lines += [{"index": {"_id": str(key)}}, {"text": text}]
        for item in self.call("POST", f"{index}/_bulk?refresh=true", lines)["items"]:
            if "error" in item["index"]:
                raise ServerError(item["index"]["status"], json.dumps(item))

    def search(self, index: str, requests: list[Any], **header: str) -> list[list[Any]]:
        """The hits of each request. Fails if any of them does."""
        responses = []
        for start in range(0, len(requests), 200):
            lines = [line for body in requests[start : start + 200] for line in (header, body)]
            responses += self.call("POST", f"{index}/_msearch", lines)["responses"]
        for request, response in zip(requests, responses):
            if "error" in response or response["_shards"]["failed"]:
                text = json.dumps([request, response], ensure_ascii=False)
                raise ServerError(response["status"], text)
        return [response["hits"]["hits"] for response in responses]


class Installation:
    """A copy of the server in $SERVER_HOME, with $SERVER_PLUGIN, for the JDK in $SERVER_JAVA."""

    def __init__(self, cleanup: contextlib.ExitStack, java_options: str) -> None:
        self.cleanup = cleanup
        self.java_options = java_options
        self.folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="hmmseg")))
        self.folder.chmod(0o755)
        self.home = self.folder / "home"
        for part in ("bin", "config", "lib", "modules", "agent"):
            source = Path(os.environ["SERVER_HOME"], part)
            if source.exists():
                shutil.copytree(source, self.home / part)
        for part in ("plugins", "logs"):
            (self.home / part).mkdir()
        self.engine = "opensearch" if (self.home / "bin/opensearch").exists() else "elasticsearch"
        self.java = Path(os.environ["SERVER_JAVA"])
        if os.geteuid() == 0 and not self.java.is_relative_to("/usr"):
            # Where root keeps it, the server's user may not be able to read it.
            copy = self.folder / "java"
            self.java = shutil.copytree(self.java, copy, ignore=shutil.ignore_patterns("legal"))
        tool = self.home / "bin" / f"{self.engine}-plugin"
        plugin = Path(os.environ["SERVER_PLUGIN"]).resolve().as_uri()
        command = [str(tool), "install", "--batch", plugin]
        subprocess.run(command, env=self.environment(), stdout=subprocess.DEVNULL, check=True)

    def environment(self, **variables: str) -> dict[str, str]:
        prefix = "OPENSEARCH" if self.engine == "opensearch" else "ES"
        variables["JAVA_HOME"] = str(self.java)
        named = {f"{prefix}_{name}": value for name, value in variables.items()}
        return {"PATH": os.environ["PATH"], "LANG": "C.UTF-8", **named}


@contextlib.contextmanager
def single_node(heap: str = "512m", java_options: str = "") -> Iterator[Node]:
    with contextlib.ExitStack() as cleanup:
        node = Node(Installation(cleanup, java_options), "single", heap)
        node.start({"discovery.type": "single-node"})
        node.wait()
        yield node
