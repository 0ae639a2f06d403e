// Start-up, saving and the keyboard.

const AFTER_SAVING = "Move the download into the folder of this report, then grade again.";
let reloading = false;

function drawSaveState() {
  const { all, unsaved } = draftCounts();
  let text = all ? AFTER_SAVING : "";
  if (unsaved) text = counted(unsaved, "unsaved change");
  if (unsaved && !storageWorks) text += ", which this browser cannot keep";
  for (const each of document.querySelectorAll(".save")) each.disabled = !all;
  for (const state of document.querySelectorAll(".save-state")) {
    if (state.textContent !== text) state.textContent = text;
    state.classList.toggle("unsaved", unsaved > 0);
    state.classList.toggle("saved", all > 0 && !unsaved);
  }
}

function drawConflicts() {
  const conflicts = works.flatMap((work) => [...work.conflicts.keys()].map((c) => [work, c]));
  const settleAll = (useDrafts) => () => {
    for (const [work, column] of conflicts) settle(work, column, useDrafts);
    redraw();
  };
  const alert = notice(
    "error",
    `${counted(conflicts.length, "draft")} typed in an earlier report did not reach marks.csv, `,
    "or the marks or the work changed since. marks.csv counts until you choose, here or for each ",
    "student below.\n",
    button("Keep marks.csv for all", settleAll(false)),
    button("Use all drafts", settleAll(true)),
  );
  byId("alerts").replaceChildren(...(conflicts.length ? [alert] : []));
}

function redraw() {
  undrawn.forEach(drawRow);
  undrawn.clear();
  drawTable();
  drawQueue();
  drawConflicts();
  drawSaveState();
}

function save() {
  if (draftCounts().all) saveMarks();
  drawSaveState();
}

function onKey(event) {
  const typing = event.target.matches("input, textarea, select");
  const command = event.ctrlKey || event.metaKey;
  const key = event.key?.toLowerCase();
  const place = dialog.open ? inputs().indexOf(event.target) : -1;
  if (event.altKey || event.isComposing) return;
  if (command && key === "s") save();
  else if (command && key === "enter" && dialog.open) step(event.shiftKey ? -1 : 1);
  else if (command) return;
  else if (key === "enter" && place >= 0 && event.target.matches("input")) inputs()[place + 1].focus();
  else if (typing) return;
  else if (dialog.open && key === "j") step(1);
  else if (dialog.open && key === "k") step(-1);
  else if (dialog.open && key === "m") focusMarks();
  else if (!dialog.open && key === "/") byId("search").focus();
  else if (!stepThroughRows(event)) return;
  event.preventDefault();
}

function stepThroughRows({ key, target }) {
  const row = target.closest("#table tbody tr, #queue li");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[key];
  next?.querySelector("button").focus();
  return Boolean(next);
}

document.addEventListener("keydown", onKey);
document.addEventListener("click", ({ target }) => {
  if (target.matches(".save")) save();
  if (target.matches("[data-fault]")) listFault(target.dataset);
  target.closest(".zoom")?.parentElement.classList.toggle("enlarged");
});
window.addEventListener("beforeunload", (event) => {
  if (draftCounts().unsaved && !reloading) event.preventDefault();
});
// Once another tab has a newer report, this one shows old marks.
function giveWay() {
  if (reloading || !storageWorks || (localStorage.getItem(RUN_KEY) ?? data.run) === data.run) return;
  reloading = true;
  location.reload();
}
setInterval(giveWay, 1000); // a tab that was asleep may have missed the event
window.addEventListener("storage", ({ key, newValue }) => {
  if (key === RUN_KEY) giveWay();
  if (!key?.startsWith(PREFIX)) return;
  loadDraft(key, newValue);
  clearTimeout(view.pending); // a save in another tab changes every draft at once
  view.pending = setTimeout(() => (dialog.open ? drawFields(opened.work) : redraw()), 50);
});
dialog.addEventListener("close", () => {
  if (dialog.open) return; // this event comes late, and another student is open already
  const fromQueue = opened.list !== view.shown;
  redraw();
  const back = fromQueue ? byId("review") : opened.work.row;
  (back.isConnected ? back.querySelector("button:not([hidden])") : byId("search"))?.focus();
});
byId("marks").onsubmit = (event) => event.preventDefault();
byId("close").onclick = () => dialog.close();
byId("previous").onclick = () => step(-1);
byId("next").onclick = () => step(1);
byId("search").oninput = byId("filter").onchange = drawTable;
byId("queue-all").onclick = () => {
  view.wholeQueue = true;
  drawQueue();
  byId("queue").children[QUEUE_START].querySelector("button").focus();
};

loadDrafts();
drawHeader();
redraw();
