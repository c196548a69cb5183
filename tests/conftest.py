import gc
import os

import pytest
from hypothesis import settings
from session import import_checkout

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
nichecast = import_checkout()

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=30, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def only_loopback(tmp_path_factory):
    """No test may ask another computer, or touch the user's own downloads."""
    from loopback import require_loopback

    from nichecast.workflows.fetch.client import Client

    send = Client._send

    def guarded(client, request, progress):
        require_loopback(request.url)
        return send(client, request, progress)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Client, "_send", guarded)
        patch.setenv("NICHECAST_CACHE", str(tmp_path_factory.mktemp("downloads")))
        yield


@pytest.fixture(scope="session")
def plugin(qgis_app, qgis_processing):
    from qgis.core import QgsMapLayer
    from qgis.PyQt import sip

    from nichecast.core.messages import install_translator

    loaded = nichecast.classFactory(None)
    install_translator(None)  # The tests read English, on any machine.
    loaded.initProcessing()
    yield loaded
    # QGIS never frees a failed run's traceback, and a layer in it must not outlive QGIS.
    for layer in [item for item in gc.get_objects() if issubclass(type(item), QgsMapLayer)]:
        if not sip.isdeleted(layer) and sip.ispyowned(layer):
            sip.delete(layer)


@pytest.fixture
def needs_qgis(request):
    """For a test of the lower layers that takes its independent answer from QGIS."""
    pytest.importorskip("qgis")
    request.getfixturevalue("qgis_app")


@pytest.fixture
def run(plugin):
    """Run an algorithm by its short id. Paths may be `Path`s."""
    from support.qgis_tools import run_algorithm

    return run_algorithm


@pytest.fixture(scope="session")
def land(tmp_path_factory):
    from support.landscape import Landscape

    return Landscape(tmp_path_factory.mktemp("land"))
