// The form beside a student's work: marks by hand, the comment, and the total so far.

const form = {
  active: 0, // the mark that the number keys belong to
  typedLast: new Set(), // marks for which this marker types numbers, although they have a rubric
  extraChecks: new Set(), // those picked for an override that is still empty
};

function startForm() {
  form.active = 0;
  form.extraChecks.clear();
  drawForm();
  byId("marks").scrollTop = 0;
}

// All that the form shows, to tell whether somebody else has changed any of it.
function formContent() {
  const { work } = opened;
  if (!dialog.open) return [];
  const columns = [
    ...["comment", "override", LINE_COMMENTS],
    ...work.manual.flatMap((field) => [field.id, rubricColumn(field)]),
    ...work.checks.flatMap((check) => [pointsColumn(check), reasonColumn(check)]),
  ];
  const items = itemRows().flatMap((item) => [cell(item, "deduction"), cell(item, "comment")]);
  return [...columns.map((column) => cell(work, column)), ...items];
}

// A box whose text is one cell of the open student's row.
function bound(box, column) {
  const { work } = opened;
  box.id = `mark-${column.replaceAll(":", "-")}`;
  box.value = fromText(cell(work, column));
  box.addEventListener("input", () => {
    setText(work, column, box.value);
    drawStanding();
  });
  return box;
}

function numberField({ id, title, maximum }, ...after) {
  const box = bound(pointsBox(id), id);
  const label = element("label", { for: box.id }, id);
  const about = small(title !== id && title);
  return element(
    "div",
    { class: "field" },
    label,
    box,
    muted(`/ ${rounded(maximum)}`),
    about,
    ...after,
  );
}

const givenBy = (...columns) =>
  element("small", { class: "given", "data-columns": JSON.stringify(columns) });

function markField(field, at) {
  const shown = numberField(field, rubricList(field), givenBy(field.id, rubricColumn(field)));
  shown.classList.add("mark");
  Object.assign(shown, { id: `field-${at}`, tabIndex: -1 });
  shown.addEventListener("focusin", () => activate(at));
  shown.querySelector("input").addEventListener("input", () => form.typedLast.add(field.id));
  return shown;
}

function commentField() {
  const box = bound(element("textarea", { placeholder: "The student will see this." }), "comment");
  const label = element("label", { for: box.id }, "comment");
  return element(
    "div",
    { class: "field" },
    label,
    box,
    lineChooser(),
    givenBy("comment", LINE_COMMENTS),
  );
}

function drawForm() {
  const focused = byId("fields").contains(document.activeElement) && document.activeElement.id;
  const parts = [...opened.work.manual.map(markField), commentField()];
  // What a review needs comes first. Otherwise the overrides stay out of the way.
  parts[opened.work.status === "needs-review" ? "unshift" : "push"](overrideFields());
  fill(byId("fields"), ...parts);
  activate(form.active);
  drawStanding();
  drawLineComments();
  if (focused !== false) {
    byId("detail").focus(); // if what had the focus is gone or hidden
    byId(focused)?.focus();
  }
}

function activate(at) {
  form.active = at;
  for (const each of byId("fields").querySelectorAll(".mark")) {
    each.classList.toggle("active", each.id === `field-${at}`);
  }
}

function focusBox(column) {
  const box = byId(`mark-${column}`);
  box.closest("details")?.setAttribute("open", "");
  box.focus();
  if (box.matches("input")) box.select();
}

// After the last mark comes the comment. Enter never leads to an override.
function goToMark(at) {
  const field = opened.work.manual[at];
  if (!field) focusBox("comment");
  else if (itemsFor(field).length && !form.typedLast.has(field.id)) byId(`field-${at}`).focus();
  else focusBox(field.id);
}

function drawStanding() {
  const { work } = opened;
  const { hold, points, score, provisional, byHand } = total(work);
  const figure = (...both) => element("b", {}, ...outOf(...both));
  const state = provisional ? ", provisional" : byHand ? ", settled by hand" : "";
  fill(byId("automatic"), `Checks${state}`, figure(score, work.maximum));
  const waiting = () => badge(data.holds[hold], hold === "invalid" ? "invalid" : "needs-review");
  fill(byId("total"), "Total", hold ? waiting() : figure(points, work.outOf));
  for (const field of work.manual) {
    const [box, byRubric] = [byId(`mark-${field.id}`), rubricMark(work, field)];
    box.setAttribute("aria-invalid", Number.isNaN(markOf(work, field)));
    box.placeholder = Number.isFinite(byRubric) ? byRubric : "";
    box.parentElement.classList.toggle("typed", box.value.trim() !== "" && byRubric !== null);
  }
  for (const each of byId("fields").querySelectorAll(".given")) {
    each.textContent = lastGiven(work, JSON.parse(each.dataset.columns));
  }
  drawOverrideStates();
  fill(byId("mark-alerts"), ...markAlerts(work));
  drawRulings();
  drawSaveState();
}

function lastGiven(work, columns) {
  const entries = columns.map(
    (column) => cell(work, column) && (work.drafts.get(column) ?? work.given[column]),
  );
  const [last] = entries.filter((each) => each?.time).sort((a, b) => b.time - a.time);
  const when =
    last && new Date(last.time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return last ? present([last.by, when]).join(", ") : "";
}

// A button that changes cells, after which the form is drawn again.
const choice = (text, act, style) =>
  button(
    text,
    () => {
      act();
      drawForm();
      if (!dialog.contains(document.activeElement)) byId("detail").focus();
    },
    style,
  );

function markAlerts(work) {
  const quoted = (text) => (text.trim() ? `\u201c${fromText(text)}\u201d` : "nothing");
  const alerts = [...work.conflicts].map(([column, draft]) =>
    notice(
      "error",
      `For ${column}, marks.csv has ${quoted(filed(work, column))}. `,
      `This browser has ${quoted(draft.value)}`,
      draft.stamp === stamp(work) ? ".\n" : ", typed for an earlier submission or maximum.\n",
      choice("Keep marks.csv", () => resolveConflict(work, column, false)),
      choice("Use the draft", () => resolveConflict(work, column, true)),
    ),
  );
  if (isOutdated(work)) {
    const confirm = choice("These marks are right", () => confirmMarks(work));
    alerts.push(
      notice("needs-review", `Check these marks: ${work.changes.join("; ")}.\n`, confirm),
    );
  }
  return alerts;
}
