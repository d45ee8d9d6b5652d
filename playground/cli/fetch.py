"""`playground fetch`: get Python for the browser."""

import click


@click.command()
def fetch() -> None:
    """Fetch Python for the browser, once.

    With it, the app runs exercises in each student's browser. It needs npm and a network.
    """
    from playground.runtime import cache

    cache.fetch()
    click.echo(f"Python for the browser is in {cache.folder()}")
