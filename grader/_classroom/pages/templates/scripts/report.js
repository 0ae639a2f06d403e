// Start-up, and drawing the class's page.

const MARKER_KEY = `guesslab-marker ${PLACE}`;
const saving = atDesk ? deskSaving : offlineSaving;
let reloading = false;

function reload() {
  if (!reloading) location.reload();
  reloading = true;
}

const unsavedCount = () => listed("drafts").filter(([, , draft]) => !draft.savedIn).length;

function drawSaveState() {
  const all = listed("drafts").length;
  const [text, tone] = saving.state(all, unsavedCount());
  // At the desk, the download is a way out for marks that cannot reach the disk.
  const hidden = atDesk && !(all && desk.problem);
  for (const each of document.querySelectorAll(".save"))
    Object.assign(each, { disabled: !all, hidden });
  for (const state of document.querySelectorAll(".save-state")) {
    if (state.textContent !== text) state.textContent = text;
    state.className = `save-state ${tone}`;
  }
}

function drawConflicts() {
  const conflicts = listed("conflicts");
  const resolveAll = (useDrafts) => () => {
    for (const [row, column] of conflicts) resolveConflict(row, column, useDrafts);
    redraw();
  };
  const alert = notice(
    "error",
    `${counted(conflicts.length, "draft")} typed in this browser did not reach marks.csv or the rubric, `,
    "or the marks or the work changed since. The files count until you choose, here or for each ",
    "student below.\n",
    button("Keep marks.csv for all", resolveAll(false)),
    button("Use all drafts", resolveAll(true)),
  );
  fill(byId("alerts"), conflicts.length > 0 && alert);
}

function redraw() {
  undrawn.forEach(drawRow);
  undrawn.clear();
  drawTable();
  drawQueue();
  drawCases();
  document.querySelectorAll("[data-scores]").forEach(drawScores);
  drawConflicts();
  drawSaveState();
}

function onStudentClosed() {
  if (dialog.open) return; // this event comes late, and another student is open already
  const fromTable = opened.list === view.shown;
  fill(byId("detail"));
  redraw();
  const back = fromTable ? opened.work.row : byId("review");
  if (!fromTable && byId("cases").contains(document.activeElement)) return;
  (back.isConnected ? back.querySelector("button:not([hidden])") : byId("search"))?.focus();
}

function showAll(state, draw) {
  state.all = true;
  draw();
}

const CLICKS = {
  ".save": downloadMarks,
  ".zoom": (zoom) => enlarge(zoom.closest("figure")),
  ".close": (close) => close.closest("dialog").close(),
  "[data-fault]": (button) => listFault(button.dataset),
  "#previous": () => step(-1),
  "#next": () => step(1),
  "#previous-pair": () => stepPair(-1),
  "#next-pair": () => stepPair(1),
  "#cases-all": () => showAll(cases, drawCases),
  "#pairs-all": () => showAll(pairs, drawPairs),
  "#queue-all": () => {
    showAll(queue, drawQueue);
    byId("queue").children[QUEUE_AT_FIRST].querySelector("button").focus();
  },
};

document.addEventListener("click", ({ target }) => {
  for (const [selector, act] of Object.entries(CLICKS))
    if (target.closest(selector)) act(target.closest(selector));
});
document.addEventListener("keydown", onKey);
addEventListener("beforeunload", (event) => {
  if (unsavedCount() && !reloading) event.preventDefault();
});
dialog.addEventListener("close", onStudentClosed);
byId("detail").onclick = clickLine;
byId("marks").onsubmit = (event) => event.preventDefault();
byId("search").oninput = byId("filter").onchange = drawTable;
byId("section").onchange = () => {
  redraw();
  drawPairs();
};
byId("marker").value = storage.get(MARKER_KEY) ?? data.marker;
byId("marker").oninput = () => storage.set(MARKER_KEY, markerName());

loadDrafts();
findCases();
drawHeader();
drawPairs();
redraw();
saving.start();
