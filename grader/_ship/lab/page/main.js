// Ties the editor, the console and the feedback to the buttons.

import { clearConsole, converse } from "./console.js";
import { Editor } from "./editor.js";
import { $, showProblem } from "./elements.js";
import { showFeedback, showGames, showNoFeedback, showSteps, showTab } from "./feedback.js";
import { Python, Refusal, Stopped } from "./python.js";
import { lastChosen, StoredProgram } from "./storage.js";

const course = JSON.parse($("course").textContent);
const works = course.assignments.map((each) => ({ ...each, stored: new StoredProgram(each.name), checked: null }));
const editor = new Editor($("editor"), () => {
  work.stored.save(editor.text);
  showState();
});
// Two, so that Run never waits for a check, or for the grader to load.
const runner = new Python(), checker = new Python();
const jobs = new Map(); // those under way, by kind
const linkTo = (name) => `#${encodeURIComponent(name)}`;
let work;

function showState() {
  const { state } = work.stored;
  $("conflict").hidden = state !== "conflict";
  $("unstored").hidden = state !== "unstored";
  $("saved").textContent = state === "saved" ? "saved in this browser" : "not saved";
  $("outdated").hidden = !work.checked || work.checked.source === editor.text;
  $("stop").disabled = !jobs.size;
}

function stop() {
  for (const { controller } of jobs.values()) controller.abort();
}

function report(error) {
  if (error instanceof Refusal) showProblem(error.message);
  else if (!(error instanceof Stopped)) showProblem(`The lab itself failed. Try again, or use a current Chrome, Edge or Firefox. The browser said: ${error.message}`);
}

// A job takes the place of an earlier one of its kind. Stop ends them all.
function startJob(kind, action) {
  const earlier = jobs.get(kind), job = { controller: new AbortController() };
  earlier?.controller.abort();
  jobs.set(kind, job);
  showProblem("");
  showState();
  job.done = Promise.resolve(earlier?.done).then(() => action(job.controller.signal)).catch(report).then(() => {
    if (jobs.get(kind) === job) jobs.delete(kind);
    if (!jobs.size && document.activeElement === $("stop")) $("run").focus();
    showState();
  });
}

async function run(signal) {
  const { filename, files } = work, source = editor.text, seed = Math.floor(Math.random() * 2 ** 30);
  editor.mark([]);
  const play = (typed) => runner.ask(["run", filename, source, typed, seed, course.limits, files], { signal });
  const line = await converse(play, signal, (number) => editor.goTo(number));
  if (line && source === editor.text) editor.mark([line]);
}

async function check(signal) {
  const mine = work, source = editor.text;
  mine.checked = null;
  editor.mark([]);
  showState();
  showNoFeedback("Checking\u2026", { checking: true });
  showTab("feedback");
  try {
    const feedback = await checker.ask(["check", mine.name, source], { signal, onGames: showGames }).catch((error) => {
      if (error instanceof Stopped || error instanceof Refusal) throw error;
      console.warn(error);
      return mine.unfinished;
    });
    mine.checked = { source, feedback };
    if (source === editor.text) editor.mark(feedback.marked);
  } finally {
    showChecked();
  }
}

function showChecked() {
  if (!work.checked) return showNoFeedback("Press Check to see what the grader finds.");
  const { source, feedback } = work.checked;
  showFeedback(feedback, {
    showLine(line, lines) {
      editor.mark(lines);
      editor.goTo(line);
    },
    stepThrough: (failed) => startJob("steps", async (signal) => {
      showSteps(await checker.ask(["steps", work.name, source, failed], { signal }));
    }),
  });
}

function choose(chosen) {
  stop();
  if (work) clearConsole();
  work = chosen;
  editor.show(work.name, () => work.stored.read() ?? work.starter);
  work.stored.compare(editor.text);
  history.replaceState(null, "", location.href.split("#")[0] + linkTo(work.name));
  if ($("assignment")) $("assignment").value = work.name;
  document.title = `${work.title}: lab`;
  $("filename").textContent = work.filename;
  $("hidden-cases").hidden = !work.hasHidden;
  $("handout").querySelector("article").innerHTML = work.handout;
  showTab("handout");
  $("handout").scrollTop = 0;
  showChecked();
  showState();
}

async function replaceProgram(text, what) {
  if (editor.text !== work.starter && editor.text !== text) {
    $("question").textContent = `Replace your ${work.filename} with ${what}? To keep what you have, cancel and use Download first.`;
    $("confirm").returnValue = "";
    $("confirm").showModal();
    await new Promise((resolve) => { $("confirm").onclose = resolve; });
    if ($("confirm").returnValue !== "yes") return;
  }
  editor.text = text;
  editor.focus();
}

async function openFile(file) {
  if (file.size > course.largestFile) throw new Refusal(`${file.name} is too big for a program.`);
  const url = await new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result);
    reader.onerror = () => reject(new Refusal(`${file.name} cannot be read.`));
    reader.readAsDataURL(file);
  });
  const [source, name] = await checker.ask(["read_file", file.name, url.split(",")[1] ?? ""]);
  const meant = works.find((each) => each.name === name) ?? work;
  if (meant !== work) choose(meant);
  await replaceProgram(source, `the file ${file.name}`);
}

function download() {
  // A type such as text/plain makes some browsers add ".txt" to the name.
  const href = URL.createObjectURL(new Blob([editor.text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: work.filename }).click();
}

$("run").onclick = () => startJob("run", run);
$("check").onclick = () => startJob("check", check);
$("stop").onclick = stop;
$("open").onclick = () => $("file").click();
$("file").onchange = () => {
  const [file] = $("file").files;
  showProblem("");
  if (!file) return;
  $("saved").textContent = `opening ${file.name}\u2026`;
  openFile(file).catch(report).then(showState);
  $("file").value = ""; // so that the same file can be chosen again
};
$("download").onclick = download;
$("reset").onclick = () => replaceProgram(work.starter, "the starter");
$("dismiss").onclick = () => showProblem("");
$("show-licences").onclick = () => $("licences").showModal();
$("assignment")?.addEventListener("change", ({ target }) => choose(works[target.selectedIndex]));
$("keep-mine").onclick = () => {
  work.stored.save(editor.text, { overwrite: true });
  showState();
  editor.focus();
};
$("take-theirs").onclick = () => {
  editor.text = work.stored.read() ?? editor.text;
  showState();
  editor.focus();
};

addEventListener("storage", () => {
  work.stored.compare(editor.text);
  showState();
});
addEventListener("beforeunload", (event) => {
  if (works.some(({ stored }) => stored.hasUnsavedText)) event.preventDefault();
});
addEventListener("keydown", (event) => {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || document.querySelector("dialog[open]")) return;
  const id = { Enter: event.shiftKey ? "check" : "run", s: "download" }[event.key];
  if (!id) return;
  event.preventDefault();
  event.stopPropagation();
  $(id).click();
}, true);

const wanted = location.hash || linkTo(lastChosen());
choose(works.find(({ name }) => linkTo(name) === wanted) ?? works[0]);
editor.focus();
$("status").textContent = "Starting Python\u2026";
runner.idle().then(async () => {
  $("status").textContent = "Loading the grader\u2026";
  await checker.ask(["prepare"]);
  $("status").textContent = "Ready";
}).catch((error) => {
  $("status").textContent = "Python could not start";
  report(error);
});
