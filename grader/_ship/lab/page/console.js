// Run: plays the program in the console. All that it prints is put there as text.

import { $, button, element } from "./elements.js";
import { Overdue, Stopped } from "./python.js";

const NEVER_FINISHES = {
  message: "The program never finishes its work.",
  hint: "Look for a line that takes very long, such as a sum over a huge range.",
};

// The grader's messages put names of code between backticks.
const prose = (text) => text.split(/`([^`\n]+)`/).map((piece, at) => at % 2 ? element("code", "", piece) : piece);

function scrollDown() {
  $("screen").scrollTop = $("screen").scrollHeight;
}

// Lines that were pasted together, or typed ahead, wait here for their questions.
let typedAhead = [], onLine = null;

$("entry").onkeydown = (event) => {
  if (event.key === "Enter" && !event.isComposing) enter([$("entry").value], "");
  if (event.key === "c" && event.ctrlKey && !$("entry").value) $("stop").click();
};
$("entry").onpaste = (event) => {
  const lines = event.clipboardData.getData("text").split(/\r?\n/);
  if (lines.length === 1) return;
  event.preventDefault();
  lines[0] = $("entry").value + lines[0];
  enter(lines.slice(0, -1), lines.at(-1));
};
$("screen").onclick = ({ target }) => {
  if (!target.closest("button") && getSelection().isCollapsed) $("entry").focus();
};

function enter(lines, rest) {
  typedAhead.push(...lines);
  $("entry").value = rest;
  onLine?.();
}

async function nextLine(signal) {
  if (!typedAhead.length) {
    await new Promise((resolve, reject) => {
      onLine = resolve;
      signal.onabort = () => reject(new Stopped());
    });
  }
  return typedAhead.shift();
}

function showAccident({ message, hint, line, code }, goTo) {
  const parts = [element("b", "", ...prose(message))];
  if (code) parts.push("\n    ", element("code", "", code));
  if (hint) parts.push("\n", ...prose(hint));
  if (line) parts.push(" ", button(`Go to line ${line}`, () => goTo(line), "link"));
  $("ending").replaceChildren(element("p", "notice error", ...parts));
}

export function clearConsole() {
  $("output").replaceChildren();
  $("ending").replaceChildren();
}

// `play(typed)` gives the screen after those lines. Returns the line of an error, if there is one.
export async function converse(play, signal, goTo) {
  const typed = [], say = (text) => $("ending").replaceChildren(element("p", "muted", text));
  clearConsole();
  typedAhead = [];
  Object.assign($("entry"), { hidden: false, value: "" }).focus();
  try {
    for (;;) {
      const { text, cleared, waiting, accident } = await play(typed);
      if (cleared) $("output").replaceChildren();
      $("output").append(text);
      if (accident) return showAccident(accident, goTo), accident.line;
      if (!waiting) return say("The program has finished.");
      scrollDown();
      typed.push(await nextLine(signal));
      $("output").append(element("kbd", "", typed.at(-1)), "\n");
    }
  } catch (error) {
    if (error instanceof Overdue) showAccident(NEVER_FINISHES);
    else if (error instanceof Stopped) say("Stopped.");
    else throw error;
  } finally {
    // Not the editor, or a line typed too many would land in the program.
    if (document.activeElement === $("entry")) $("screen").focus();
    $("entry").hidden = true;
    scrollDown();
  }
}
