"""The listening socket, as it moves. Nothing connects to it here."""

import asyncio
import sys

import pytest

from tournament.live.listener import Listener, listen


@pytest.mark.skipif(sys.platform != "linux", reason="others allow two sockets on one port")
def test_it_moves_while_a_process_that_is_starting_still_has_a_copy_of_it():
    async def move():
        listening = listen(0, lan=False)
        port = listening.getsockname()[1]
        with listening.dup():
            listener = Listener(listening, handle=None)
            await listener.move(lan=True)
            moved_to = listener._socket.getsockname()
            await listener.close()
        assert moved_to == ("0.0.0.0", port)

    asyncio.run(move())
