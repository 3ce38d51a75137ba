import itertools

import pytest
from cluster import single_node
from queries import QUICK_START

NUMBERS = itertools.count()


@pytest.fixture(scope="session")
def server():
    with single_node(java_options=QUICK_START) as started:
        yield started


@pytest.fixture
def node(server):
    """The shared server. The report of a test that fails has what it logged meanwhile."""
    start = len(server.log())
    yield server
    print(server.log()[start:][-8000:])


@pytest.fixture
def make_index(node):
    """Creates an index whose documents are numbered from 0, and deletes it after the test."""
    names = []

    def make(field, documents=(), **analysis):
        name = f"test-{next(NUMBERS)}"
        mappings = {"properties": {"text": {"type": "text", **field}}}
        node.create(name, {"settings": {"analysis": analysis}, "mappings": mappings})
        names.append(name)
        if documents:
            node.add(name, enumerate(documents))
        return name

    yield make
    for name in names:
        node.call("DELETE", name)


@pytest.fixture
def common_filters(node):
    if not (node.installation.home / "modules/analysis-common").exists():
        pytest.skip("this distribution has no analysis-common module")
