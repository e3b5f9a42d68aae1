"""Times OpenCV and SciPy for the comparison.

Arguments: rows, columns, then jobs such as chebyshev:opencv. The floor's packed words come on
standard input. Each job prints: seconds, the greatest distance, how many tiles have it, the index
of the first, and the sum of all. Euclidean distances are squared first.
"""
import sys
import time

import numpy


def best(run):
    """The least time of several runs, by the rule in timing.rs, and the last result."""
    began, times = time.perf_counter(), []
    while not times or time.perf_counter() - began <= (2.0 if len(times) < 5 else 0.15):
        start = time.perf_counter()
        result = run()
        times.append(time.perf_counter() - start)
    return min(times), result


def opencv(firm, metric, threads):
    import cv2

    cv2.setNumThreads(threads)
    kind = (cv2.DIST_C, 3) if metric == "chebyshev" else (cv2.DIST_L2, cv2.DIST_MASK_PRECISE)
    out = numpy.ones(firm.shape, numpy.float32)
    return best(lambda: cv2.distanceTransform(firm, *kind, dst=out))


def scipy(firm, metric):
    from scipy import ndimage

    if metric == "chebyshev":
        return best(lambda: ndimage.distance_transform_cdt(firm, "chessboard"))
    return best(lambda: ndimage.distance_transform_edt(firm))


rows, columns = map(int, sys.argv[1:3])
packed = numpy.frombuffer(sys.stdin.buffer.read(), numpy.uint8).reshape(rows, -1)
firm = numpy.unpackbits(~packed, axis=1, count=columns, bitorder="little")
for job in sys.argv[3:]:
    metric, rival = job.split(":")
    if rival == "scipy":
        seconds, distances = scipy(firm, metric)
    else:
        seconds, distances = opencv(firm, metric, 1 if rival == "opencv" else -1)
    if metric == "euclidean":
        distances = numpy.rint(distances.astype(numpy.float64) ** 2)
    first = int(distances.argmax())
    greatest = distances.flat[first]
    total = distances.sum(dtype=numpy.float64)
    print(seconds, int(greatest), numpy.count_nonzero(distances == greatest), first, int(total))
