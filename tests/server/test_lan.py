"""What `serve --lan` prints. The interfaces and the socket are mocks, so nothing is sent."""

import re
import socket
from unittest.mock import Mock

import ifaddr
import pytest
import segno

from cluesolver.cli.main import run
from cluesolver.server.listening import Server


@pytest.fixture
def greeting(monkeypatch, tmp_path, capsys):
    def with_addresses(*addresses):
        adapters = [ifaddr.Adapter("en", "en", [ifaddr.IP(each, 24, "en")]) for each in addresses]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
        assert run(["serve", str(tmp_path / "game.clue"), "--lan"]) == 0
        return capsys.readouterr().out

    listener = Mock(getsockname=lambda: ("0.0.0.0", 8221))
    monkeypatch.setattr(socket, "create_server", lambda _: listener)
    monkeypatch.setattr(socket, "gethostbyname_ex", Mock(side_effect=socket.gaierror))
    monkeypatch.setattr(Server, "run", Mock())
    monkeypatch.setattr("click.get_app_dir", lambda _: tmp_path)
    return with_addresses


def test_the_home_network_comes_first_though_the_hosts_name_does_not_resolve(greeting):
    best_first = ["192.168.1.23", "10.8.0.6", "172.20.10.2", "192.168.64.1", "169.254.3.4"]
    printed = greeting("127.0.0.1", ("::1", 0, 0), *reversed(best_first))
    assert re.findall(r"http://([\d.]+):8221/#", printed) == best_first


def test_with_no_network_there_is_no_code_to_scan(greeting):
    printed = greeting("127.0.0.1")
    assert "on no network" in printed
    assert "█" not in printed


def test_the_code_is_dark_on_light_whatever_the_terminals_colours(greeting):
    printed = greeting("192.168.1.23")
    dark = []
    for row in re.findall("\x1b\\[38;5;231m\x1b\\[48;5;16m(.*)\x1b\\[0m", printed):
        dark += [[cell not in "▀█" for cell in row], [cell not in "▄█" for cell in row]]
    code = segno.make(re.search(r"http\S+", printed)[0], micro=False)
    assert dark[:-1] == [list(map(bool, row)) for row in code.matrix_iter(border=4)]
