// Rubric items: deductions with a comment, which a mark takes by name, and so follows.

const KEYED_ITEMS = 9;

const itemsFor = (field) => itemRows().filter((item) => belongsTo(item, opened.work, field));
const holdersOf = (item, field) =>
  works.filter((work) => chosenNames(work, field).includes(item.name));

const shownDeduction = (points) => (Number.isNaN(points) ? "?" : points ? `\u2212${points}` : "0");

function toggleItem(field, name) {
  const { work } = opened;
  const chosen = chosenNames(work, field);
  const now = chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name];
  setText(work, rubricColumn(field), now.join(" "));
  setCell(work, field.id, ""); // a typed number would hide what the items come to
  form.typedLast.delete(field.id);
  drawForm();
}

function toggleItemByKey(number) {
  const field = opened.work.manual[form.active];
  const item = field && itemsFor(field)[number - 1];
  if (item) toggleItem(field, item.name);
}

function rubricList(field) {
  const chosen = chosenNames(opened.work, field);
  const items = itemsFor(field);
  const line = (name, key, ...content) => {
    const tick = { type: "checkbox", id: `item-${name}`, checked: chosen.includes(name) };
    const box = element("input", { ...tick, onchange: () => toggleItem(field, name) });
    return element("li", {}, element("label", {}, box, key && element("kbd", {}, key), ...content));
  };
  const lines = items.map((item, at) => {
    const deduction = element("b", {}, shownDeduction(deductionOf(item)));
    const shown = line(
      item.name,
      at < KEYED_ITEMS && `${at + 1}`,
      deduction,
      element("span", {}, textIn(item, "comment")),
    );
    shown.append(button("Edit", () => editItem(shown, field, item), "link"));
    return shown;
  });
  const unknown = chosen.filter((name) => !items.some((item) => item.name === name));
  const adder = element(
    "li",
    {},
    button("Add a rubric item", () => editItem(adder, field, null), "link"),
  );
  const strays = unknown.map((name) =>
    line(name, null, badge(`${name} is not in the rubric`, "invalid")),
  );
  const typed = element(
    "li",
    { class: "if-typed" },
    small("The typed number counts, not these points."),
  );
  return element("ul", { class: "rubric" }, ...lines, ...strays, typed, adder);
}

function editItem(line, field, item) {
  const deduction = pointsBox("Points off", {
    placeholder: "off",
    value: item ? deductionOf(item) : "",
  });
  const comment = textBox("What the student reads", { value: item ? textIn(item, "comment") : "" });
  const close = () => {
    drawForm();
    byId(`field-${form.active}`).focus();
  };
  const save = () => {
    const points = Math.abs(readPoints(deduction.value));
    if (!(points <= field.maximum))
      return complain(deduction, `Enter a number from 0 to ${field.maximum}.`);
    if (!comment.value.trim()) return complain(comment, "Say what the points are taken off for.");
    const row = item ?? itemRow(`r${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`);
    const cells = { assignment: opened.work.assignment, mark: field.id, deduction: `${points}` };
    for (const [column, text] of Object.entries({ ...cells, comment: comment.value.trim() })) {
      setText(row, column, text);
    }
    if (!item) toggleItem(field, row.name);
    close();
  };
  const remove = () => {
    for (const column of ["assignment", "mark", "deduction", "comment"]) setCell(item, column, "");
    close();
  };
  const holders = item ? holdersOf(item, field).length : 0;
  const others = data.kind === "share" ? " here, and for any others who have it" : "";
  const canRemove = item && !holders && !(others && item.cells.id); // other markers may use it
  const editor = element(
    "li",
    { class: "editor", onkeydown: editorKeys(save, close) },
    deduction,
    comment,
    item && small(`This changes it for ${counted(holders, "student")}${others}.`),
    actions(button("Save", save), button("Cancel", close), canRemove && button("Delete", remove)),
  );
  line.replaceWith(editor);
  deduction.focus();
}
