// The table of students, and the queue of those who need a look.

const QUEUE_START = 8;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const searchable = (text) => text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").toLowerCase();

// Why a person should look, most pressing first; null when nobody need.
function concern(work) {
  const { hold, override } = total(work);
  const reasons = [
    [work.conflicts.size, "draft set aside", "error", "This browser and marks.csv disagree."],
    [hold === "invalid", data.holds.invalid, "error", "It is not a number within its range."],
    [isOutdated(work), data.holds.changed, "needs-review", work.changes.join("; ")],
    [hold === "review", data.holds.review, "needs-review", work.message],
    [work.status === "error" && override === null, "does not run", "error", work.message],
  ];
  const rank = reasons.findIndex(([applies]) => applies);
  if (rank < 0) return null;
  const [, label, tone, why] = reasons[rank];
  return { rank, label, tone, why: why.split("\n")[0] };
}

function standing(work) {
  const found = concern(work);
  if (found) return found;
  if (total(work).hold) return { rank: 10, label: data.holds.marks, tone: "" };
  if (work.status === "missing") return { rank: 11, label: "missing", tone: "missing" };
  return { rank: 12, label: "final", tone: "final" };
}

const FILTERS = {
  Everybody: () => true,
  "Need a look": (work) => concern(work) !== null,
  "Await marks": (work) => total(work).hold === "marks",
  Final: (work) => !total(work).hold,
  Missing: (work) => work.status === "missing",
  Late: (work) => work.late !== "",
};

const outOf = (points, maximum) => [`${rounded(points)}`, small(`/ ${rounded(maximum)}`)];
// Canvas's key is the name again, squeezed, and would push the id out of sight.
function otherName({ key, name }) {
  const letters = (text) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
  if (key.startsWith(name)) return small(key.slice(name.length).trim());
  const [, squeezed = "", id] = key.match(/^(.*) (\(\w+\))$/) ?? [];
  return small(id && letters(squeezed) === letters(name) ? id : key);
}

const COLUMNS = [
  {
    title: "Student",
    width: "24%",
    value: (work) => work.name,
    show: (work) => [button(work.name, null, "link"), otherName(work)],
  },
  several && { title: "Assignment", width: "150px", value: (work) => work.assignment },
  {
    title: "Status",
    width: "205px",
    value: (work) => standing(work).rank,
    show: (work) => [badge(standing(work).label, standing(work).tone)],
  },
  {
    title: "Automatic",
    width: "165px",
    style: "number",
    value: (work) => (work.status === "missing" ? -1 : work.score),
    show: (work) =>
      work.status === "missing"
        ? []
        : [small(work.status === "needs-review" && "provisional"), ...outOf(work.score, work.maximum)],
  },
  {
    title: "Total",
    width: "120px",
    style: "number",
    value: (work) => total(work).points ?? -1,
    show: (work) => (total(work).hold ? [] : outOf(total(work).points, work.outOf)),
  },
  works.some(FILTERS.Late) && { title: "Late", width: "90px", value: (work) => work.late },
  { title: "Failed checks", width: "auto", style: "muted", value: (work) => work.faults.join(", ") },
].filter(Boolean);

const view = { sortBy: COLUMNS[0], descending: false, shown: [], wholeQueue: false };

function drawRow(work) {
  work.row ??= element("tr", { onclick: () => openStudent(work, view.shown) });
  const cells = COLUMNS.map(({ style = "", show, value }) =>
    element("td", { class: style }, ...(show ? show(work) : [value(work)])),
  );
  for (const each of cells) each.title = each.textContent; // a narrow column cuts it short
  work.row.replaceChildren(...cells);
  work.text ??= searchable([work.name, work.key, work.ids, work.assignment, ...work.faults].join(" "));
}

function drawHeader() {
  const heading = (column) => {
    const sort = () => {
      view.descending = view.sortBy === column && !view.descending;
      view.sortBy = column;
      drawTable();
    };
    const attributes = { scope: "col", class: column.style ?? "", style: `width:${column.width}` };
    column.heading = element("th", attributes, button(column.title, sort, "link"));
    return column.heading;
  };
  byId("table").tHead.append(element("tr", {}, ...COLUMNS.map(heading)));
  byId("filter").append(...Object.keys(FILTERS).map((name) => element("option", {}, name)));
}

function drawTable() {
  const words = searchable(byId("search").value).split(/\s+/);
  const wanted = FILTERS[byId("filter").value];
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  view.shown = works
    .filter((work) => wanted(work) && words.every((word) => work.text.includes(word)))
    .map((work) => [view.sortBy.value(work), work])
    .sort(([a], [b]) => (view.descending ? compare(b, a) : compare(a, b)))
    .map(([, work]) => work);
  const [body, rows] = [byId("table").tBodies[0], view.shown.map((work) => work.row)];
  const before = [...body.rows];
  // Laying out a thousand rows again is the slowest thing that this page does.
  if (before.length !== rows.length || rows.some((row, place) => row !== before[place])) {
    body.replaceChildren(...rows);
  }
  byId("shown").textContent = `${view.shown.length} of ${works.length}`;
  for (const column of COLUMNS) column.heading.removeAttribute("aria-sort");
  view.sortBy.heading.setAttribute("aria-sort", view.descending ? "descending" : "ascending");
}

function listFault({ assignment, fault }) {
  const name = `Failed ${fault}${several ? ` in ${assignment}` : ""}`;
  if (!FILTERS[name]) byId("filter").append(element("option", {}, name));
  FILTERS[name] = (work) => work.assignment === assignment && work.faults.includes(fault);
  byId("filter").value = name;
  byId("search").value = "";
  drawTable();
  byId("filter").focus();
  byId("students").scrollIntoView();
}

function drawQueue() {
  const queue = works.filter(concern).sort((a, b) => concern(a).rank - concern(b).rank);
  const items = queue.slice(0, view.wholeQueue ? undefined : QUEUE_START).map((work) => {
    const { label, tone, why } = concern(work);
    const name = button(work.name, () => openStudent(work, queue), "link");
    const who = element("span", {}, name, " ", small(several && work.assignment));
    return element("li", {}, who, badge(label, tone), element("span", { class: "muted" }, why));
  });
  const nobody = element("li", { class: "muted" }, "Nobody needs a look.");
  byId("queue").replaceChildren(...(items.length ? items : [nobody]));
  byId("queue-all").hidden = items.length === queue.length;
  byId("queue-all").textContent = `Show all ${queue.length}`;

  const unmarked = works.filter(FILTERS["Await marks"]);
  byId("start-marking").hidden = !unmarked.length;
  byId("start-marking").textContent = `Mark the ${unmarked.length} awaiting marks`;
  byId("start-marking").onclick = () => openStudent(unmarked[0], unmarked);
  byId("count-look").textContent = queue.length;
  byId("count-marks").textContent = unmarked.length;
  byId("count-missing").textContent = works.filter(FILTERS.Missing).length;
  const final = works.filter(FILTERS.Final).length;
  byId("count-final").replaceChildren(`${final} `, element("small", {}, `/ ${works.length}`));
}
