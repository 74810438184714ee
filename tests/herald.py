"""Pages never wait for the herald, so tests do."""

import time


def once_ready(ask):
    """Ask until the answer is not None."""
    for _ in range(1200):
        if (answer := ask()) is not None:
            return answer
        time.sleep(0.05)
    raise AssertionError("The herald never answered.")


def settled_page(client, url):
    def ask():
        page = client.get(url).text
        return None if "data-pending" in page else page

    return once_ready(ask)
