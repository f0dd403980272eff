from http.client import HTTPConnection
from threading import Thread

import pytest

from gistmark import GistmarkError, serve

pytestmark = pytest.mark.native


@pytest.fixture
def server(tmp_path):
    (tmp_path / "public").mkdir()
    with serve.listen(tmp_path / "public", 0) as server:
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def get(server, path):
    connection = HTTPConnection(*server.server_address)
    connection.request("GET", path)
    with connection.getresponse() as response:
        return response.status, response.headers.get_content_type()


@pytest.mark.parametrize(
    ("name", "media_type"),
    [("a.wasm", "application/wasm"), ("a.js", "text/javascript"), ("a.webmanifest", "application/manifest+json")],
)
def test_files_have_the_types_that_browsers_insist_on(server, tmp_path, name, media_type):
    (tmp_path / "public" / name).touch()
    assert get(server, f"/{name}") == (200, media_type)


def test_it_serves_its_folder_alone_and_to_this_computer_alone(server, tmp_path):
    (tmp_path / "private.txt").touch()
    assert get(server, "/../private.txt")[0] == 404
    assert server.server_address[0] == "127.0.0.1"


def test_a_taken_port_is_an_error_only_if_it_was_asked_for(server, tmp_path, monkeypatch):
    with pytest.raises(GistmarkError, match="--port"):
        serve.listen(tmp_path, server.server_port)
    with pytest.raises(GistmarkError, match="65535"):
        serve.listen(tmp_path, 70_000)
    monkeypatch.setattr(serve, "_USUAL_PORT", server.server_port)
    with serve.listen(tmp_path, None) as other:
        assert other.server_port != server.server_port
