// Comments on lines of code. One cell holds them all, a line each, as in line_comments.py.

const LINE_COMMENTS = "comment:lines";
const LINE_COMMENT = /^(?:([^:]*[^:\d\s]):)?\s*(\d{1,6})\s*:(.*)$/;

const listings = () => [...byId("detail").querySelectorAll("[data-file]")];
const linesOf = (figure) => [...figure.querySelectorAll(".listing > span")];

// `line` is the element that it is about, if the program has one of that number.
function lineComments() {
  const entries = textIn(opened.work, LINE_COMMENTS)
    .split(/[\r\n]+/)
    .map((each) => each.trim());
  return entries.filter(Boolean).map((entry) => {
    const [, file, number, text] = entry.match(LINE_COMMENT) ?? [];
    const figure = listings().find((each) => !file || each.dataset.file === file);
    return { entry, text: text?.trim(), line: figure && linesOf(figure)[number - 1] };
  });
}

function drawLineComments() {
  for (const old of byId("detail").querySelectorAll(".line-comment")) old.remove();
  for (const { entry, text, line } of lineComments().reverse()) {
    const shown = button(line ? text : entry, () => editLine(line, entry, shown), "line-comment");
    if (line) line.after(shown);
    else byId("detail").firstElementChild?.before(shown);
  }
}

// Edits `entry`, or adds a comment if there is none. An empty text removes it.
function editLine(line, entry, shown) {
  const { work } = opened;
  const figure = line?.closest("[data-file]");
  const where = line ? `${figure.dataset.file}:${linesOf(figure).indexOf(line) + 1}: ` : "";
  const before = lineComments().map((each) => each.entry);
  const at = entry ? before.indexOf(entry) : before.length;
  const write = (text) => {
    setText(work, LINE_COMMENTS, before.toSpliced(at, 1, ...(text ? [text] : [])).join("\n"));
    drawStanding();
  };
  const close = () => byId("detail").focus();
  const cancel = () => {
    write(entry);
    close();
  };
  const box = textBox("Your comment on this line", {
    class: "line-comment",
    value: shown?.textContent ?? "",
    oninput: () => write(box.value.trim() && where + box.value.trim()),
    onkeydown: editorKeys(close, cancel),
    // Later, since the browser may be in the middle of removing this box.
    onblur: () =>
      setTimeout(() => !document.activeElement.matches("input.line-comment") && drawLineComments()),
  });
  if (shown) shown.replaceWith(box);
  else line.after(box);
  box.focus();
  box.scrollIntoView({ block: "nearest" });
}

function clickLine({ target, offsetX }) {
  const isNumber =
    target.matches("[data-file] .listing > span") &&
    offsetX < parseFloat(getComputedStyle(target).paddingLeft);
  if (!isNumber) return;
  drawLineComments();
  editLine(target);
}

// The way to a line by keyboard.
function lineChooser() {
  const go = () => {
    const line = listings().length && linesOf(listings()[0])[box.value - 1];
    if (!line) return complain(box, "The program has no such line.");
    box.value = "";
    editLine(line);
  };
  const box = pointsBox("Comment on line", { id: "mark-line-number", onkeydown: editorKeys(go) });
  return element(
    "label",
    { class: "line-chooser" },
    small("On a line: click its number, or type it"),
    box,
  );
}
