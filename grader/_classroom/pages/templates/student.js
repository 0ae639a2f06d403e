// One student's work, beside the form for marks by hand.

const dialog = byId("student");
const opened = { work: null, list: [], packed: null, section: null };

async function unpack(work) {
  opened.packed ??= byId("details").textContent.split("\n");
  const bytes = Uint8Array.from(atob(opened.packed[work.index]), (each) => each.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).text();
}

async function openStudent(work, list) {
  const focused = document.activeElement;
  const wasMarking = dialog.open && byId("fields").contains(focused);
  Object.assign(opened, { work, list });
  const place = list.indexOf(work);
  const extras = [otherName(work), small(several && work.assignment), small(work.late)];
  byId("student-name").replaceChildren(work.name, ...extras.filter(Boolean));
  byId("place").textContent = `${place + 1} of ${list.length}`;
  byId("previous").disabled = place === 0;
  byId("next").disabled = place === list.length - 1;
  byId("detail").replaceChildren(); // never one student's work beside another's marks
  drawFields(work);
  if (!dialog.open) {
    opened.section = null;
    dialog.showModal();
  }
  if (wasMarking) focusMarks();
  else if (!dialog.contains(focused) || focused.disabled) byId("detail").focus();

  const html = await unpack(work);
  if (opened.work !== work) return;
  byId("detail").innerHTML = html; // made and escaped by the grader
  byId("detail").scrollTop = 0;
  drawJumps();
}

// Somebody who marks a run of flowcharts wants each next student to open there too.
function drawJumps() {
  const headings = [...dialog.querySelectorAll("[data-jump]")];
  const jump = (heading, place) => () => {
    opened.section = place ? heading.textContent : null;
    heading.scrollIntoView();
  };
  const links = headings.map((each, place) => button(each.textContent, jump(each, place), "link"));
  const hadFocus = byId("jumps").contains(document.activeElement);
  byId("jumps").replaceChildren(...links);
  if (hadFocus) byId("detail").focus();
  headings.find((heading) => heading.textContent === opened.section)?.scrollIntoView();
}

function step(by) {
  const next = opened.list[opened.list.indexOf(opened.work) + by];
  if (next) openStudent(next, opened.list);
}

const inputs = () => [...byId("fields").querySelectorAll("input, textarea")];

function focusMarks() {
  inputs()[0].focus();
  inputs()[0].select();
}

function drawFields(work) {
  const field = (tag, id, attributes, ...after) => {
    const input = element(tag, { id: `mark-${id}`, name: id, ...attributes });
    input.value = fromText(cell(work, id));
    input.oninput = () => {
      setCell(work, id, asText(input.value));
      drawStanding(work);
    };
    const label = element("label", { for: input.id }, id);
    return element("div", { class: "field" }, label, input, ...after);
  };
  const number = ({ id, title, maximum }) => {
    const limit = element("span", { class: "muted" }, `/ ${rounded(maximum)}`);
    return field("input", id, { inputmode: "decimal" }, limit, small(title !== id && title));
  };
  const comment = field("textarea", "comment", {}, small("The student will see this."));
  byId("fields").replaceChildren(...work.fields.map(number), comment);
  drawStanding(work);
}

function drawStanding(work) {
  const figure = (points, maximum) => element("b", {}, `${rounded(points)} `, small(`/ ${maximum}`));
  const what = work.status === "needs-review" ? "Automatic, provisional" : "Automatic";
  byId("automatic").replaceChildren(what, figure(work.score, rounded(work.maximum)));
  const { hold, points } = total(work);
  const waiting = () => badge(data.holds[hold], hold === "invalid" ? "invalid" : "needs-review");
  byId("total").replaceChildren("Total", hold ? waiting() : figure(points, work.outOf));
  for (const field of work.fields) {
    byId(`mark-${field.id}`).setAttribute("aria-invalid", Number.isNaN(mark(work, field)));
  }
  byId("mark-alerts").replaceChildren(...markAlerts(work));
  drawSaveState();
}

function markAlerts(work) {
  const choice = (text, act) =>
    button(text, () => {
      act();
      drawFields(work);
      focusMarks();
    });
  const quoted = (text) => (text.trim() ? `\u201c${fromText(text)}\u201d` : "nothing");
  const alerts = [...work.conflicts].map(([column, draft]) =>
    notice(
      "error",
      `For ${column}, marks.csv has ${quoted(filed(work, column))}. `,
      `This browser has ${quoted(draft.value)}, typed in an earlier report`,
      draft.stamp === stamp(work) ? ".\n" : " for an earlier submission or maximum.\n",
      choice("Keep marks.csv", () => settle(work, column, false)),
      choice("Use the draft", () => settle(work, column, true)),
    ),
  );
  if (isOutdated(work)) {
    const confirm = choice("These marks are right", () => confirmMarks(work));
    alerts.push(notice("needs-review", `Check these marks: ${work.changes.join("; ")}.\n`, confirm));
  }
  if (total(work).hold === "review") {
    const text = `The grader confirmed ${rounded(work.score)} points. Enter the score as an override.`;
    const accept = () => setCell(work, "override", `${rounded(work.score)}`);
    const shortcut = work.score ? choice(`Accept ${rounded(work.score)}`, accept) : null;
    alerts.push(notice("needs-review", `${text}\n`, shortcut));
  }
  return alerts;
}
