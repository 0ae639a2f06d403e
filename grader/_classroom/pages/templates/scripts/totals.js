// What a row's cells add up to, by the same rules as grades.py. A test holds the two together.

const rubricColumn = (field) => `${field.id}:rubric`;
const pointsColumn = (check) => `check:${check.id}`;
const reasonColumn = (check) => `check:${check.id}:reason`;

// null when empty, NaN when it cannot be used.
function pointsOf(text, maximum) {
  if (!text.trim()) return null;
  const points = readPoints(text);
  return points >= 0 && points <= maximum ? rounded(points) : NaN;
}

const belongsTo = (item, work, field) =>
  textIn(item, "assignment") === work.assignment && textIn(item, "mark") === field.id;
const deductionOf = (item) => rounded(Math.abs(readPoints(cell(item, "deduction"))));
const chosenNames = (work, field) => [
  ...new Set(textIn(work, rubricColumn(field)).match(/[^\s,;]+/g)),
];

// The maximum less the chosen items; null without any.
function rubricMark(work, field) {
  const chosen = chosenNames(work, field).map((name) => rows.get(ITEM + name));
  if (!chosen.length) return null;
  if (!chosen.every((item) => item && belongsTo(item, work, field))) return NaN;
  return rounded(Math.max(0, field.maximum - sum(chosen.map(deductionOf))));
}

function markOf(work, field) {
  const byRubric = rubricMark(work, field);
  return Number.isNaN(byRubric) ? NaN : (pointsOf(cell(work, field.id), field.maximum) ?? byRubric);
}

// The points that a person gave for one check. Without a reason they cannot be used.
function rulingOf(work, check) {
  const points = pointsOf(cell(work, pointsColumn(check)), check.maximum);
  return points === null || textIn(work, reasonColumn(check)) ? points : NaN;
}

const isOutdated = (work) =>
  work.changes.length > 0 &&
  Object.entries(work.current).some(([column, value]) => cell(work, column) !== value);

function confirmMarks(work) {
  for (const [column, value] of Object.entries(work.current)) setCell(work, column, value);
}

const total = (work) => (work.total ??= addUp(work));

function addUp(work) {
  const marks = work.manual.map((field) => markOf(work, field));
  const rulings = work.checks.map((check) => rulingOf(work, check));
  const override = pointsOf(cell(work, "override"), work.maximum);
  const entered = [...marks, ...rulings, override];
  const gains = work.checks.map((check, at) =>
    Number.isFinite(rulings[at]) ? rulings[at] - check.score : 0,
  );
  const score = Number.isFinite(override) ? override : rounded(work.score + sum(gains));
  const undecided = work.checks.some(
    (check, at) => check.status === "needs-review" && !Number.isFinite(rulings[at]),
  );
  const provisional =
    work.status === "needs-review" && !Number.isFinite(override) && (work.doubted || undecided);
  const unmarked = work.manual.some((field, at) => field.maximum && marks[at] === null);
  let hold = null;
  if (entered.some(Number.isNaN)) hold = "invalid";
  else if (isOutdated(work) && entered.some(Number.isFinite)) hold = "changed";
  else if (provisional) hold = "review";
  else if (work.needsMarks && unmarked) hold = "marks";
  const byHand = [...rulings, override].some(Number.isFinite);
  return { hold, score, provisional, byHand, points: hold ? null : rounded(score + sum(marks)) };
}
