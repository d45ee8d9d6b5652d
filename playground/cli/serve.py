"""`playground`: start the app."""

import argparse


def add_to(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", type=int, default=8501, help="default: %(default)s")
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets a class connect; default: this computer only"
    )
    parser.add_argument(
        "--base-path", default="", metavar="PATH", help="serve under a path prefix, behind a proxy"
    )
    parser.add_argument("--no-browser", action="store_true", help="don't open a browser")
    parser.set_defaults(command=_serve)


def _serve(options: argparse.Namespace) -> None:
    from playground.ui.server import serve

    serve(options.host, options.port, open_browser=not options.no_browser, base_path=options.base_path)
