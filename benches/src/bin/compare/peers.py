"""Times OpenCV, edt and SciPy for the comparison.

Arguments: rows, columns, runs, the distance of a safe tile, the metric, then jobs such as opencv
or edt+threads. The floor's packed words come on standard input. Each job prints: seconds, the
greatest distance, how many tiles have it, the index of the first, and the sum of all, or 0 with no
map. Euclidean distances are squared first. For safe tiles the sum is their count.
"""

import os
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple, TypeVar

import numpy
from numpy.typing import NDArray

T = TypeVar("T")

# Tiles summed up at a time, so that no copy is as large as the map.
PIECE = 1 << 16


class Digest(NamedTuple):
    greatest: int
    ties: int
    first: int
    total: int


@dataclass
class Job:
    firm: NDArray[numpy.uint8]
    metric: str
    runs: int
    safe: int
    threads: int

    def best(self, run: Callable[[], T]) -> tuple[float, T]:
        """The least time of the runs, and the last result. Freeing a result is not timed."""
        times, kept = [], []
        for _ in range(self.runs):
            start = time.perf_counter()
            kept.append(run())
            times.append(time.perf_counter() - start)
            del kept[:-1]
        return min(times), kept[0]


def digest(distances: NDArray[Any], *, square: bool) -> Digest:
    greatest, ties, first, total = -1, 0, 0, 0
    flat = distances.reshape(-1)
    for start in range(0, flat.size, PIECE):
        piece = flat[start : start + PIECE]
        if square:
            piece = numpy.rint(piece.astype(numpy.float64) ** 2)
        most = piece.max()
        if int(most) > greatest:
            greatest, ties, first = int(most), 0, start + int(piece.argmax())
        if int(most) == greatest:
            ties += int(numpy.count_nonzero(piece == most))
        total += int(piece.sum(dtype=numpy.float64))
    return Digest(greatest, ties, first, total)


def opencv(job: Job) -> tuple[float, Digest]:
    import cv2

    cv2.setNumThreads(job.threads)
    kind, mask = {
        "chebyshev": (cv2.DIST_C, cv2.DIST_MASK_3),
        "manhattan": (cv2.DIST_L1, cv2.DIST_MASK_3),
        "euclidean": (cv2.DIST_L2, cv2.DIST_MASK_PRECISE),
    }[job.metric]
    out = numpy.ones(job.firm.shape, numpy.float32)
    seconds, _ = job.best(lambda: cv2.distanceTransform(job.firm, kind, mask, dst=out))
    found = digest(out, square=job.metric == "euclidean")
    if job.metric == "manhattan" and found.greatest < 255:
        # Under this metric alone it can write bytes, which may be quicker.
        small = numpy.ones(job.firm.shape, numpy.uint8)
        in_bytes, _ = job.best(
            lambda: cv2.distanceTransform(job.firm, kind, mask, dst=small, dstType=cv2.CV_8U)
        )
        if in_bytes < seconds:
            return in_bytes, digest(small, square=False)
    return seconds, found


def erode(job: Job) -> tuple[float, Digest]:
    """Peels the firm tiles a ring at a time. The last ring is the answer."""
    import cv2

    cv2.setNumThreads(job.threads)
    shape = cv2.MORPH_RECT if job.metric == "chebyshev" else cv2.MORPH_CROSS
    step = cv2.getStructuringElement(shape, (3, 3))
    spare = [numpy.ones_like(job.firm), numpy.ones_like(job.firm)]

    def peel() -> tuple[int, NDArray[numpy.uint8]]:
        distance, left = 1, job.firm
        while cv2.hasNonZero(cv2.erode(left, step, dst=spare[distance % 2])):
            distance, left = distance + 1, spare[distance % 2]
        return distance, left

    seconds, (distance, left) = job.best(peel)
    return seconds, Digest(distance, int(numpy.count_nonzero(left)), int(left.argmax()), 0)


def edt(job: Job) -> tuple[float, Digest]:
    from edt import edtsq

    # It has a quicker path for booleans.
    firm = job.firm.view(numpy.bool_)
    seconds, squared = job.best(lambda: edtsq(firm, black_border=False, parallel=job.threads))
    return seconds, digest(squared, square=False)


def scipy(job: Job) -> tuple[float, Digest]:
    from scipy import ndimage

    def transform() -> Any:
        if job.metric == "euclidean":
            return ndimage.distance_transform_edt(job.firm)
        if job.metric == "manhattan":
            return ndimage.distance_transform_cdt(job.firm, "taxicab")
        return ndimage.distance_transform_cdt(job.firm, "chessboard")

    seconds, distances = job.best(transform)
    return seconds, digest(distances, square=job.metric == "euclidean")


def measured(metric: str, down: NDArray[Any], across: NDArray[Any]) -> Any:
    if metric == "euclidean":
        return down * down + across * across
    return (numpy.add if metric == "manhattan" else numpy.maximum)(abs(down), abs(across))


def safe(job: Job) -> tuple[float, Digest]:
    """Erodes the firm tiles by all that is nearer than a safe distance."""
    import cv2

    cv2.setNumThreads(job.threads)
    steps = numpy.arange(1 - job.safe, job.safe)
    least = job.safe**2 if job.metric == "euclidean" else job.safe
    shape = (measured(job.metric, steps[:, None], steps) < least).astype(numpy.uint8)
    out = numpy.ones_like(job.firm)
    seconds, _ = job.best(lambda: cv2.erode(job.firm, shape, dst=out))
    return seconds, Digest(0, 0, 0, int(numpy.count_nonzero(out)))


def labels(job: Job) -> tuple[float, Digest]:
    """Numbers each tile's nearest dark tile. For this, OpenCV has no exact Euclidean distance."""
    import cv2

    cv2.setNumThreads(job.threads)
    kind = {"chebyshev": cv2.DIST_C, "manhattan": cv2.DIST_L1, "euclidean": cv2.DIST_L2}[job.metric]
    out = numpy.ones(job.firm.shape, numpy.float32)
    numbers = numpy.ones(job.firm.shape, numpy.int32)
    seconds, _ = job.best(
        lambda: cv2.distanceTransformWithLabels(
            job.firm, kind, cv2.DIST_MASK_5, out, numbers, cv2.DIST_LABEL_PIXEL
        )
    )
    return seconds, digest(out, square=job.metric == "euclidean")


def indices(job: Job) -> tuple[float, Digest]:
    """Finds each tile's nearest dark tile. Ties may go otherwise, so their distances are checked."""
    from scipy import ndimage

    def transform() -> Any:
        wanted = {"return_distances": False, "return_indices": True}
        if job.metric == "euclidean":
            return ndimage.distance_transform_edt(job.firm, **wanted)
        name = "taxicab" if job.metric == "manhattan" else "chessboard"
        return ndimage.distance_transform_cdt(job.firm, name, **wanted)

    seconds, (rows, columns) = job.best(transform)
    own_rows, own_columns = numpy.ogrid[: rows.shape[0], : rows.shape[1]]
    distances = measured(job.metric, rows - own_rows, columns - own_columns)
    return seconds, digest(distances, square=False)


def main() -> None:
    rows, columns, runs, distance = map(int, sys.argv[1:5])
    packed = numpy.frombuffer(sys.stdin.buffer.read(), numpy.uint8).reshape(rows, -1)
    firm = numpy.unpackbits(~packed, axis=1, count=columns, bitorder="little")
    rivals = {job.__name__: job for job in (opencv, erode, edt, scipy, safe, labels, indices)}
    for argument in sys.argv[6:]:
        name, _, threaded = argument.partition("+")
        threads = (os.cpu_count() or 1) if threaded else 1
        seconds, found = rivals[name](Job(firm, sys.argv[5], runs, distance, threads))
        print(seconds, *found)


main()
