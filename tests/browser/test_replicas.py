"""The shipped nginx configuration, on loopback, in front of two replicas under a path prefix."""

import subprocess
from contextlib import contextmanager
from urllib.error import HTTPError

import pytest

from tests.browser.driving import nudge, pick, reconnecting, showing, visit
from tests.fetching import fetch
from tests.programs import required
from tests.servers import ROOT, free_port, wait_for_port

# What a distribution's own nginx.conf supplies, kept inside one folder.
FRAME = """
daemon off; master_process off; pid nginx.pid; error_log error.log info;
events {{}}
http {{
    access_log access.log;
    client_body_temp_path t; proxy_temp_path t; fastcgi_temp_path t; uwsgi_temp_path t; scgi_temp_path t;
    {site}
}}
"""


@contextmanager
def nginx(folder, replicas):
    port, site = free_port(), (ROOT / "docs/nginx.conf").read_text()
    for shipped, ours in {
        "listen 8080": f"listen 127.0.0.1:{port}",
        ":8501;": f":{replicas[0].port};",
        ":8502;": f":{replicas[1].port};",
        "proxy_http_version": "add_header X-Replica $upstream_addr; proxy_http_version",
    }.items():
        assert shipped in site
        site = site.replace(shipped, ours)
    (folder / "nginx.conf").write_text(FRAME.format(site=site))
    process = subprocess.Popen(
        [required("nginx", "/usr/sbin/nginx"), "-e", "stderr", "-p", folder, "-c", "nginx.conf"]
    )
    try:
        assert wait_for_port(port, process)
        yield f"http://127.0.0.1:{port}/playground"
    finally:
        process.kill()
        process.wait()


def replica_of(page, url):
    return int(page.request.get(f"{url}/_stcore/health").headers["x-replica"].rpartition(":")[2])


def test_a_visitor_sticks_to_one_replica_and_outlives_it(new_page, start_server, tmp_path):
    replicas = [start_server("--base-path", "playground") for _ in range(2)]
    with nginx(tmp_path, replicas) as url:
        page, newcomer = new_page(), new_page()
        ports = set()
        for _ in range(40):
            newcomer.context.clear_cookies()
            ports.add(replica_of(newcomer, url))
        assert ports == {replica.port for replica in replicas}

        visit(page, url, "dataset=moons&lr=0.1")
        pick(page, "Optimiser", "SGD")
        showing(page, "optimizer=sgd")
        [port] = {replica_of(page, url) for _ in range(10)}

        with reconnecting(page):
            next(replica for replica in replicas if replica.port == port).stop()
        nudge(page, "Learning rate")
        showing(page, "lr=0.2", "dataset=moons", "optimizer=sgd")
        assert replica_of(page, url) != port


def test_the_schools_name_is_served_and_no_log_holds_a_link(start_server, tmp_path):
    replica = start_server("--base-path", "playground")
    with nginx(tmp_path, [replica, replica]) as url:
        link = f"{url}/?file=private.csv"
        assert fetch(link, {"Host": "school.example:8080"}).status == 200
        with pytest.raises(HTTPError, match="404"):
            fetch(url.replace("playground", "favicon.ico"), {"Referer": link})
        replica.stop()
        with pytest.raises(HTTPError, match="502"):
            fetch(link)
    assert ["private" in (tmp_path / log).read_text() for log in ("error.log", "access.log")] == [False] * 2
