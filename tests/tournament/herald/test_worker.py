import os
import pickle
import sys
import time

import pytest

from tests.herald import once_ready
from tournament.herald.worker import Shared, Worker


def test_the_work_is_done_in_another_process():
    assert Worker(most_waiting=1).offer(os.getpid).result(timeout=60) != os.getpid()


def test_a_worker_with_its_hands_full_takes_no_more():
    worker = Worker(most_waiting=1)

    assert None in [worker.offer(time.sleep, 5) for _ in range(3)]


def test_a_process_that_dies_is_replaced():
    worker = Worker(most_waiting=1)
    fatal = worker.offer(sys.exit)
    once_ready(lambda: fatal.cancelled() or None)

    assert worker.offer(sum, [1, 2]).result(timeout=60) == 3


@pytest.mark.parametrize("work", [(int, "no number"), (lambda: "cannot be pickled",)])
def test_a_job_that_raises_is_logged_and_leaves_the_process_running(work, caplog):
    worker = Worker(most_waiting=1)
    process = worker.offer(os.getpid).result(timeout=60)

    assert worker.offer(*work).exception(timeout=60)
    assert "could not do a job" in caplog.text
    assert worker.offer(os.getpid).result(timeout=60) == process


def test_a_second_process_takes_the_next_job_while_the_first_is_busy():
    worker = Worker(most_waiting=2, processes=2)
    slow = worker.offer(time.sleep, 600)

    assert worker.offer(sum, [1, 2]).result(timeout=60) == 3
    assert not slow.done()


def test_a_shared_argument_is_read_once_for_all_its_jobs():
    shared = Shared(["a state"])
    first, second = (pickle.loads(pickle.dumps(shared)) for _ in range(2))
    assert first == ["a state"]
    assert first is second
    assert pickle.loads(pickle.dumps(Shared(["another"]))) == ["another"]
