"""The shipped nginx configuration, on loopback, in front of two replicas under a path prefix."""

import subprocess
from contextlib import contextmanager

from tests.browser.driving import nudge, pick, reconnecting, showing, visit
from tests.programs import required
from tests.servers import ROOT, free_port, wait_for_port

# What a distribution's own nginx.conf supplies, kept inside one folder.
FRAME = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {{}}
http {{
    access_log off;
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
        "access_log off;": "add_header X-Replica $upstream_addr;",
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
