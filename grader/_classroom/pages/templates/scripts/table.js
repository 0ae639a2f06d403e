// The table of students, and the queue of those who need a look.

const QUEUE_AT_FIRST = 8;
const collator = new Intl.Collator(undefined, { numeric: true, sensitivity: "base" });
const searchable = (text) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase();

// Why a person should look, most pressing first; null when nobody need.
function concern(work) {
  const { hold, byHand } = total(work);
  const reasons = [
    [work.conflicts.size, "draft set aside", "error", "This browser and marks.csv disagree."],
    [hold === "invalid", data.holds.invalid, "error", "It is not a number within its range."],
    [isOutdated(work), data.holds.changed, "needs-review", work.changes.join("; ")],
    [hold === "review", data.holds.review, "needs-review", work.message],
    [work.status === "error" && !byHand, "does not run", "error", work.message],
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

const sections = [...new Set(works.flatMap((work) => work.sections))].sort(collator.compare);
const hasNoSection = (work) => !work.sections.length;

function inSection(work) {
  const at = byId("section").selectedIndex;
  return (
    at <= 0 ||
    (at > sections.length ? hasNoSection(work) : work.sections.includes(sections[at - 1]))
  );
}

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
  sections.length && {
    title: "Section",
    width: "120px",
    value: (work) => work.sections.join(", "),
  },
  {
    title: "Status",
    width: "205px",
    value: (work) => standing(work).rank,
    show: (work) => [badge(standing(work).label, standing(work).tone)],
  },
  {
    title: "Checks",
    width: "180px",
    style: "number",
    value: (work) => (work.status === "missing" ? -1 : total(work).score),
    show: (work) => {
      const { score, provisional, byHand } = total(work);
      const state = small(provisional ? "provisional" : byHand && "settled");
      return work.status === "missing" && !byHand ? [] : [state, ...outOf(score, work.maximum)];
    },
  },
  {
    title: "Total",
    width: "120px",
    style: "number",
    value: (work) => total(work).points ?? -1,
    show: (work) => (total(work).hold ? [] : outOf(total(work).points, work.outOf)),
  },
  works.some(FILTERS.Late) && { title: "Late", width: "90px", value: (work) => work.late },
  {
    title: "Failed checks",
    width: "auto",
    style: "muted",
    value: (work) => work.faults.join(", "),
  },
].filter(Boolean);

const view = { sortBy: COLUMNS[0], descending: false, shown: [] };
const queue = { all: false };

function drawRow(work) {
  work.row ??= element("tr", { onclick: () => openStudent(work, view.shown) });
  const cells = COLUMNS.map(({ style = "", show, value }) =>
    element("td", { class: style }, ...(show ? show(work) : [value(work)])),
  );
  for (const each of cells) each.title = each.textContent; // a narrow column cuts it short
  work.row.replaceChildren(...cells);
  work.text ??= searchable(
    [work.name, work.key, work.ids, work.assignment, ...work.faults].join(" "),
  );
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
  const choices = ["All sections", ...sections, works.some(hasNoSection) && "No section"];
  byId("section").append(...present(choices).map((name) => element("option", {}, name)));
  byId("section").hidden = !sections.length;
}

function drawTable() {
  const words = searchable(byId("search").value).split(/\s+/);
  const wanted = FILTERS[byId("filter").value];
  const compare = (a, b) => (typeof a === "number" ? a - b : collator.compare(a, b));
  view.shown = works
    .filter(
      (work) => inSection(work) && wanted(work) && words.every((word) => work.text.includes(word)),
    )
    .map((work) => [view.sortBy.value(work), work])
    .sort(([a], [b]) => (view.descending ? compare(b, a) : compare(a, b)))
    .map(([, work]) => work);
  showChildren(
    byId("table").tBodies[0],
    view.shown.map((work) => work.row),
  );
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
  const chosen = works.filter(inSection);
  const waiting = chosen.filter(concern).sort((a, b) => concern(a).rank - concern(b).rank);
  const items = waiting.slice(0, queue.all ? undefined : QUEUE_AT_FIRST).map((work) => {
    const { label, tone, why } = concern(work);
    const name = button(work.name, () => openStudent(work, waiting), "link");
    const who = element("span", {}, name, " ", small(several && work.assignment));
    return element("li", {}, who, badge(label, tone), muted(why));
  });
  const nobody = element("li", { class: "muted" }, "Nobody needs a look.");
  byId("queue").replaceChildren(...(items.length ? items : [nobody]));
  byId("queue-all").hidden = items.length === waiting.length;
  byId("queue-all").textContent = `Show all ${waiting.length}`;

  const unmarked = chosen.filter(FILTERS["Await marks"]);
  byId("start-marking").hidden = !unmarked.length;
  byId("start-marking").textContent = `Mark the ${unmarked.length} awaiting marks`;
  byId("start-marking").onclick = () => openStudent(unmarked[0], unmarked);
  byId("count-look").textContent = waiting.length;
  byId("count-students").textContent = new Set(chosen.map((work) => work.key)).size;
  byId("count-marks").textContent = unmarked.length;
  byId("count-missing").textContent = chosen.filter(FILTERS.Missing).length;
  fill(byId("count-final"), ...outOf(chosen.filter(FILTERS.Final).length, chosen.length));
}
