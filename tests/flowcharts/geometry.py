"""What makes a chart unreadable, found from its coordinates."""

from itertools import combinations, pairwise

from grader._show.flowcharts import lettering
from grader._show.flowcharts.figures import bare


def _bounds(points):
    xs, ys = zip(*points, strict=True)
    return min(xs), min(ys), max(xs), max(ys)


def _overlap(a, b, margin=0.0):
    return all(a[i] + margin < b[i + 2] and b[i] + margin < a[i + 2] for i in (0, 1))


def _lettering(words):
    half = lettering.width(words.text) / 2
    return words.x - half, words.y - 11, words.x + half, words.y + 2


def _segments(chart):
    return [(arrow, _bounds(pair)) for arrow in chart.arrows for pair in pairwise(arrow.points)]


def faults(chart):
    [(_, figures)] = bare(chart).groups
    boxes = [_bounds(each.areas[0]) for each in figures if each.kind != "arrow"]
    labels = [_lettering(w) for each in figures if each.kind == "arrow" for w in each.words]
    segments = _segments(chart)
    found = [f"overlap at {a}" for a, b in combinations(boxes + labels, 2) if _overlap(a, b)]
    for _, line in segments:
        if line[2] - line[0] > 0.01 and line[3] - line[1] > 0.01:
            found.append(f"slanted arrow at {line}")
        # An arrow reaches a little way in to meet a slanted side.
        found += [f"arrow through a box at {box}" for box in boxes if _overlap(line, box, 5.1)]
        found += [f"arrow through a label at {at}" for at in labels if _overlap(line, at)]
    for (one, a), (other, b) in combinations(segments, 2):
        shared = [min(a[i + 2], b[i + 2]) - max(a[i], b[i]) for i in (0, 1)]
        if one.target != other.target and min(shared) > -2 and max(shared) > 1:
            found.append(f"arrows to different boxes run together at {a}")
    for left, top, right, bottom in boxes + labels + [line for _, line in segments]:
        if left < 0 or top < 0 or right > chart.width or bottom > chart.height:
            found.append(f"cut off at {left, top}")
    return found


def crossings(chart):
    pairs = combinations(_segments(chart), 2)
    return sum(one.target != other.target and _overlap(a, b) for (one, a), (other, b) in pairs)
