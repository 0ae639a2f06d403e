// Saving at the desk. One request at a time takes the drafts to the server and brings back the
// rows as they then are on disk. A draft stays in the browser until that answer shows it.

const PAUSE = 250; // ms after the last key
const LOOK_AGAIN = 2000; // for marks from a spreadsheet, another tab or a marker's file
const NO_ANSWER =
  "The desk does not answer. Start it again: what you type is kept in this browser.";
const desk = {
  revision: data.revision,
  problem: data.problem,
  timer: null,
  turn: Promise.resolve(),
};

async function ask(path, body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body };
  const response = await fetch(path, request).catch(() => null);
  if (!response?.ok) throw new Error(response ? await response.text() : NO_ANSWER);
  return response.json();
}

function syncSoon(delay = PAUSE) {
  clearTimeout(desk.timer);
  desk.timer = setTimeout(sync, delay);
}

const sync = () => (desk.turn = desk.turn.then(exchange));

async function exchange() {
  const sent = listed("drafts");
  try {
    const answer = await ask(`marks?revision=${sent.length ? "" : desk.revision}`, handOver());
    if (answer.run !== data.run) return reload(); // the class was graded again
    Object.assign(desk, { revision: answer.revision, problem: answer.problem });
    if (answer.works) takeRows(answer, sent);
  } catch (error) {
    desk.problem = error.message;
  }
  drawSaveState();
  syncSoon(listed("drafts").length && !desk.problem ? PAUSE : LOOK_AGAIN);
}

function takeRows(answer, sent) {
  const before = formContent();
  const update = (row, state) => {
    if (Object.keys(state).every((key) => JSON.stringify(row[key]) === JSON.stringify(state[key])))
      return;
    outdate(Object.assign(row, state));
    byId("outcome").querySelector(".actions")?.remove(); // those files are out of date now
  };
  for (const state of answer.works) update(rows.get(state.cells.row_id), state);
  const items = new Map(answer.rubric.map((cells) => [itemRow(cells.id), cells]));
  for (const item of itemRows()) update(item, { cells: items.get(item) ?? {} });
  for (const [row, column, draft] of sent) {
    const latest = row.drafts.get(column);
    if (!sameCell(draft.value, filed(row, column))) place(row, column, "conflicts", latest);
    else store(row, column, latest === draft ? null : { ...latest, base: draft.value, saved: [] });
  }
  drawQuestions(answer.questions);
  if (!dialog.open) redraw();
  else if (formContent().some((text, at) => !sameCell(text, before[at] ?? ""))) drawForm();
  else drawStanding();
}

// Marks that somebody gave and that do not count. Their students stay out of the upload.
function drawQuestions(questions) {
  const accept = button("The marks are right as they stand", ({ target }) =>
    report(target, "accept", "{}"),
  );
  fill(
    byId("questions"),
    questions.length > 0 && notice("needs-review", questions.join("\n"), "\n", accept),
  );
}

// Shows what the server says about a request that a button made.
async function report(button, path, body) {
  button.disabled = true;
  await sync();
  const link = (name) =>
    element("a", { href: `outputs/${encodeURIComponent(name)}`, download: name }, name);
  try {
    if (listed("drafts").length)
      throw new Error(desk.problem || "Some marks are still on their way. Try again.");
    const { lines, files } = await ask(path, body);
    fill(byId("outcome"), notice("", lines.join("\n")), actions(...files.map(link)));
  } catch (error) {
    fill(byId("outcome"), notice("error", error.message));
  }
  button.disabled = false;
  scrollTo(0, 0);
  await sync();
}

async function mergeFiles({ target }) {
  const files = [...target.files].map(async (file) => [file.name, await file.text()]);
  await report(
    byId("merge"),
    "merge",
    JSON.stringify(Object.fromEntries(await Promise.all(files))),
  );
  target.value = "";
}

const deskSaving = {
  save: sync,

  state(all) {
    if (desk.problem) return [desk.problem, "failed"];
    return all ? ["Saving\u2026", ""] : ["All marks saved", ""];
  },

  start() {
    afterEdit = syncSoon;
    byId("marks").addEventListener("change", () => syncSoon(0));
    byId("finish").onclick = ({ target }) => report(target, "outputs", "{}");
    byId("merge").onclick = () => byId("merge-files").click();
    byId("merge-files").onchange = mergeFiles;
    drawQuestions(data.questions);
    syncSoon(0);
  },
};
