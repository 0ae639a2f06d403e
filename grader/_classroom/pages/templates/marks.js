// Marks by hand: what marks.csv held when the report was made, and the drafts typed over it.
//
// Each draft is a cell of its own in localStorage, so two tabs cannot wipe out each other's work.
// It records the cell and the submission that it was typed over. If either has changed since,
// marks.csv counts and the draft is set aside until the instructor chooses.

const PREFIX = `guesslab-marks-1 ${location.pathname} `;
const RUN_KEY = `guesslab-run ${location.pathname}`;
const FORMULA = /^ *[=+\-@\t\r\n]/;
const works = data.works;
const worksById = new Map(works.map((work) => [work.cells.row_id, work]));
const undrawn = new Set(works); // those whose row in the table is out of date
let storageWorks = true;

for (const [index, work] of works.entries()) {
  const override = { id: "override", title: "Replaces the automatic score.", maximum: work.maximum };
  work.index = index;
  work.manual = data.manual[work.assignment];
  work.fields = [...work.manual, override];
  work.outOf = rounded(work.fields.reduce((sum, field) => sum + field.maximum, 0));
  work.drafts = new Map();
  work.conflicts = new Map();
}

const asText = (text) => (FORMULA.test(text) ? `'${text}` : text);
const fromText = (text) => (text[0] === "'" && FORMULA.test(text.slice(1)) ? text.slice(1) : text);
const filed = (work, column) => (Object.hasOwn(work.cells, column) ? work.cells[column] : "");
const cell = (work, column) => work.drafts.get(column)?.value ?? filed(work, column);
const stamp = (work) => `${work.current.version} ${work.current.out_of}`;

function readPoints(text) {
  const narrow = text.replace(/[\uff0b-\uff19]/g, (wide) => wide.normalize("NFKC"));
  const plain = narrow.trim().replace(/^'/, "");
  return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : NaN;
}

// A spreadsheet may have saved "7.0" as 7, or changed the line ends.
function sameCell(one, other) {
  const plain = (text) => fromText(text).replace(/\r\n?/g, "\n").trim();
  return plain(one) === plain(other) || readPoints(one) === readPoints(other);
}

function store(work, column, draft) {
  const key = `${PREFIX}${work.cells.row_id} ${column}`;
  try {
    if (draft) localStorage.setItem(key, JSON.stringify(draft));
    else localStorage.removeItem(key);
  } catch {
    storageWorks = false;
  }
}

// Returns the cell if its draft has reached marks.csv, and so is no longer needed.
function loadDraft(key, text) {
  const [id, ...words] = key.slice(PREFIX.length).split(" ");
  const [work, column] = [worksById.get(id), words.join(" ")];
  if (!work) return; // kept, in case that student comes back
  undrawn.add(work);
  work.drafts.delete(column);
  work.conflicts.delete(column);
  if (!text) return;
  const draft = { saved: [], ...JSON.parse(text) };
  const now = filed(work, column);
  // A run after the save should have found it in marks.csv.
  const overtaken = draft.savedIn && draft.savedIn !== data.run;
  if (draft.run === data.run) work.drafts.set(column, draft);
  else if (sameCell(draft.value, now)) return { work, column };
  else if (overtaken || !sameCell(draft.base, now) || draft.stamp !== stamp(work)) {
    work.conflicts.set(column, draft);
  } else work.drafts.set(column, draft);
}

function loadDrafts() {
  try {
    localStorage.setItem(RUN_KEY, data.run);
    for (const key of Object.keys(localStorage).filter((each) => each.startsWith(PREFIX))) {
      const arrived = loadDraft(key, localStorage.getItem(key));
      if (arrived) store(arrived.work, arrived.column, null);
    }
  } catch {
    storageWorks = false;
  }
}

function setCell(work, column, value) {
  const base = filed(work, column);
  // Going back to the old value is a change too, once a file with the new one has been saved.
  const saved = work.drafts.get(column)?.saved ?? [];
  const needed = value !== base || saved.length > 0;
  const draft = needed ? { value, base, stamp: stamp(work), run: data.run, saved } : null;
  if (draft) work.drafts.set(column, draft);
  else work.drafts.delete(column);
  work.conflicts.delete(column);
  undrawn.add(work);
  store(work, column, draft);
}

function settle(work, column, useDraft) {
  setCell(work, column, useDraft ? work.conflicts.get(column).value : filed(work, column));
}

function confirmMarks(work) {
  for (const [column, value] of Object.entries(work.current)) setCell(work, column, value);
}

const isOutdated = (work) =>
  work.changes.length > 0 &&
  Object.entries(work.current).some(([column, value]) => cell(work, column) !== value);

// null when empty, NaN when it cannot be used.
function mark(work, field) {
  const text = cell(work, field.id).trim();
  if (!text) return null;
  const points = readPoints(text);
  return points >= 0 && points <= field.maximum ? rounded(points) : NaN;
}

// The same rules as `Grade.hold` and `Grade.total`.
function total(work) {
  const marks = work.fields.map((field) => mark(work, field));
  const override = marks.at(-1);
  const unmarked = work.manual.some((field, place) => field.maximum && marks[place] === null);
  let hold = null;
  if (marks.some(Number.isNaN)) hold = "invalid";
  else if (isOutdated(work) && marks.some((each) => each !== null)) hold = "changed";
  else if (work.status === "needs-review" && override === null) hold = "review";
  else if (work.needsMarks && unmarked) hold = "marks";
  const sum = marks.slice(0, -1).reduce((a, b) => a + b, override ?? work.score);
  return { hold, override, points: hold ? null : rounded(sum) };
}

function draftCounts() {
  const drafts = works.flatMap((work) => [...work.drafts.values()]);
  return { all: drafts.length, unsaved: drafts.filter((draft) => !draft.savedIn).length };
}

// Only the changes, each with what it may replace, so that edits made to marks.csv meanwhile stay.
function savedMarks(time) {
  const change = ([column, draft]) => [column, { value: draft.value, over: [draft.base, ...draft.saved] }];
  const changed = (work) => ({
    row_id: work.cells.row_id,
    student: work.key,
    assignment: work.assignment,
    version: cell(work, "version"),
    out_of: cell(work, "out_of"),
    changes: Object.fromEntries([...work.drafts].map(change)),
  });
  const saved = { format: 1, time, works: works.filter((work) => work.drafts.size).map(changed) };
  // Half of an emoji is not valid in JSON that the grader reads.
  const whole = (_, value) => (typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value);
  return JSON.stringify(saved, whole, 1);
}

function saveMarks() {
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60000).toISOString();
  const download = `marks-${local.slice(0, 19).replace("T", "-").replaceAll(":", "")}.json`;
  const href = URL.createObjectURL(new Blob([savedMarks(now.getTime())], { type: "application/json" }));
  element("a", { href, download }).click();
  for (const work of works) {
    for (const [column, draft] of work.drafts) {
      const saved = [...new Set([...draft.saved, draft.value])];
      store(work, column, Object.assign(draft, { savedIn: data.run, saved }));
    }
  }
}
