// The rows of marks.csv and rubric.csv as the page was given them, and the drafts typed over them.
//
// Everything that a marker decides is a cell of such a row. Each draft is a key of its own in
// localStorage, so two tabs cannot wipe out each other's work. It records the cell and the
// submission that it was typed over. If either has changed since, the file counts and the draft is
// set aside as a conflict until the marker chooses.

const PLACE = data.folder ?? location.pathname; // a desk's address changes at every start
const PREFIX = `guesslab-marks-1 ${PLACE} `;
const ITEM = "rubric:";
const FORMULA = /^ *[=+\-@\t\r\n]/;
const works = data.works;
const rows = new Map(); // works and rubric items, by id
const undrawn = new Set(works); // those whose line in the table is out of date
let afterEdit = null;

function addRow(id, row) {
  rows.set(id, Object.assign(row, { id, drafts: new Map(), conflicts: new Map() }));
  return row;
}

const itemRow = (name) =>
  rows.get(ITEM + name) ?? addRow(ITEM + name, { name, isItem: true, cells: {} });
const itemRows = () => [...rows.values()].filter((row) => row.isItem);

for (const [index, work] of works.entries()) {
  work.index = index;
  work.manual = data.manual[work.assignment];
  work.checks = work.checks.map((place) => data.checks[place]);
  work.outOf = rounded(work.maximum + sum(work.manual.map((field) => field.maximum)));
  addRow(work.cells.row_id, work);
}
for (const cells of data.rubric) itemRow(cells.id).cells = cells;

const asText = (text) => (FORMULA.test(text) ? `'${text}` : text);
const fromText = (text) => (text[0] === "'" && FORMULA.test(text.slice(1)) ? text.slice(1) : text);
const filed = (row, column) => (Object.hasOwn(row.cells, column) ? row.cells[column] : "");
const cell = (row, column) => row.drafts.get(column)?.value ?? filed(row, column);
const textIn = (row, column) => fromText(cell(row, column)).trim();
const stamp = (row) => (row.isItem ? "" : `${row.current.version} ${row.current.out_of}`);
const markerName = () => byId("marker").value.trim();

// Each as [row, column, draft]; `kind` is "drafts" or "conflicts".
const listed = (kind) =>
  [...rows.values()].flatMap((row) => [...row[kind]].map((entry) => [row, ...entry]));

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

function outdate(row) {
  for (const work of row.isItem ? works : [row]) {
    work.total = null;
    undrawn.add(work);
  }
}

// Where a cell's draft stands now: `kind` is "drafts" or "conflicts", or null for nowhere.
function place(row, column, kind, draft) {
  row.drafts.delete(column);
  row.conflicts.delete(column);
  if (kind) row[kind].set(column, draft);
  outdate(row);
}

function store(row, column, draft) {
  place(row, column, draft && "drafts", draft);
  storage.set(`${PREFIX}${row.id} ${column}`, draft && JSON.stringify(draft));
}

// Returns whether the draft has reached the file, and so is no longer needed.
function loadDraft(key, text) {
  const [id, ...words] = key.slice(PREFIX.length).split(" ");
  const row = id.startsWith(ITEM) ? itemRow(id.slice(ITEM.length)) : rows.get(id);
  if (!row) return false; // kept, in case that student comes back
  const column = words.join(" ");
  const draft = text && { saved: [], ...JSON.parse(text) };
  const kind = draft ? standingOf(draft, row, filed(row, column)) : null;
  place(row, column, kind, draft);
  return !kind;
}

function standingOf(draft, row, now) {
  if (draft.run === data.run) return "drafts";
  if (sameCell(draft.value, now)) return null;
  // A run after the save should have found it in the file.
  const overtaken = draft.savedIn && draft.savedIn !== data.run;
  const known = [draft.base, ...draft.saved].some((old) => sameCell(old, now));
  return overtaken || !known || draft.stamp !== stamp(row) ? "conflicts" : "drafts";
}

function loadDrafts() {
  for (const key of storage.keys().filter((each) => each.startsWith(PREFIX))) {
    if (loadDraft(key, storage.get(key))) storage.set(key, null);
  }
}

function setCell(row, column, value) {
  const base = filed(row, column);
  // Going back to the old value is a change too, once the new one has left the page.
  const saved = row.drafts.get(column)?.saved ?? [];
  const draft = {
    value,
    base,
    saved,
    stamp: stamp(row),
    run: data.run,
    by: markerName(),
    time: Date.now(),
  };
  store(row, column, value !== base || saved.length ? draft : null);
  afterEdit?.();
}

const setText = (row, column, text) => setCell(row, column, asText(text));

function resolveConflict(row, column, useDraft) {
  setCell(row, column, useDraft ? row.conflicts.get(column).value : filed(row, column));
}

// The drafts as `Saved` in saved.py: only the changes, each with what it may replace, so that
// edits made to the files meanwhile stay. Each draft then remembers the value that has left.
function handOver(marksOnDrafts = {}) {
  const change = ([column, { value, base, saved, by, time }]) => [
    column,
    { value, over: [base, ...saved], by: by || markerName(), time },
  ];
  const changes = (row) => Object.fromEntries([...row.drafts].map(change));
  const changed = (row) => row.drafts.size;
  const saved = {
    format: 1,
    time: Date.now(),
    works: works.filter(changed).map((work) => ({
      row_id: work.id,
      student: work.key,
      assignment: work.assignment,
      version: cell(work, "version"),
      out_of: cell(work, "out_of"),
      changes: changes(work),
    })),
    rubric: Object.fromEntries(
      itemRows()
        .filter(changed)
        .map((item) => [item.name, changes(item)]),
    ),
  };
  for (const [row, column, draft] of listed("drafts")) {
    store(
      row,
      column,
      Object.assign(draft, marksOnDrafts, { saved: [...new Set([...draft.saved, draft.value])] }),
    );
  }
  // Half of an emoji is not valid in JSON that the grader reads.
  const whole = (_, value) =>
    typeof value === "string" ? value.replace(/\p{Cs}/gu, "\ufffd") : value;
  return JSON.stringify(saved, whole, 1);
}
