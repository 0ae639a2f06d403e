// Like cases: students of whom the grader says exactly the same, to be decided together.

const CASES_AT_FIRST = 6;
const cases = { groups: new Map(), all: false };

const checkCase = (check) => ({
  kind: check.status,
  check,
  title: check.id,
  message: check.message,
});

function casesOf(work) {
  const statuses = needsWholeScore(work) ? ["failed"] : ["failed", "needs-review"];
  const found = work.checks
    .filter((check) => statuses.includes(check.status) && !check.cause)
    .map(checkCase);
  if (needsWholeScore(work)) found.push({ kind: "whole", message: work.message });
  if (work.changes.length) found.push({ kind: "changed", message: work.changes.join("; ") });
  return [...found, ...work.remarks.map((message) => ({ kind: "remark", message }))];
}

const caseKey = (work, { kind, title, message }) =>
  JSON.stringify([work.assignment, kind, title, message]);

function findCases() {
  for (const work of works) {
    for (const found of casesOf(work)) {
      const key = caseKey(work, found);
      if (!cases.groups.has(key)) cases.groups.set(key, { ...found, members: new Set() });
      cases.groups.get(key).members.add(work);
    }
  }
}

function likeCases(work, check) {
  const members = cases.groups.get(caseKey(work, checkCase(check)))?.members ?? [];
  return [...members].filter((other) => other !== work && inSection(other));
}

const isRuled = (work, check) =>
  rulingOf(work, check) !== null || cell(work, "override").trim() !== "";

// For each kind: its badge, whether a member still waits for a decision, and how to give one.
const CASE_KINDS = {
  changed: ["marks need confirming", "needs-review", isOutdated, confirmControls],
  "needs-review": [
    "needs review",
    "needs-review",
    (work, { check }) => !isRuled(work, check),
    rulingControls,
  ],
  whole: [
    "needs a score",
    "needs-review",
    (work) => total(work).provisional || (work.status === "error" && !total(work).byHand),
    scoreControls,
  ],
  remark: ["remark", "", () => false, rulingControls],
  failed: ["failed", "failed", () => false, rulingControls],
};

function confirmControls(group, apply) {
  return [button("These marks are right", () => apply(confirmMarks), "primary")];
}

function holdsPoints(box, maximum) {
  const isUsable = Number.isFinite(pointsOf(box.value, maximum));
  if (!isUsable) complain(box, `Enter a number from 0 to ${maximum}.`);
  return isUsable;
}

function scoreControls(group, apply) {
  const [{ maximum }] = group.members;
  const points = pointsBox("Score", { placeholder: "score" });
  const comment = textBox("A comment for the students, if you wish");
  const settle = (scoreOf) =>
    apply((work) => {
      setCell(work, "override", `${scoreOf(work)}`);
      const comments = present([textIn(work, "comment"), comment.value.trim()]);
      if (comment.value.trim()) setText(work, "comment", comments.join("\n"));
    });
  const give = () => holdsPoints(points, maximum) && settle(() => points.value.trim());
  const accept = button("Accept each one's score so far", () =>
    settle((work) => total(work).score),
  );
  return [
    points,
    muted(`/ ${maximum}`),
    comment,
    button("Give this score", give, "primary"),
    accept,
  ];
}

// A remark belongs to no check, so the marker picks one.
function rulingControls(group, apply) {
  const [{ checks }] = group.members;
  const chooser =
    !group.check &&
    element(
      "select",
      { "aria-label": "Check" },
      ...checks.map(({ id, maximum }) => element("option", {}, `${id} (of ${maximum})`)),
    );
  const chosen = () => group.check ?? checks[chooser.selectedIndex];
  const points = pointsBox("Points", { placeholder: "points" });
  const reason = textBox("The reason, which the students see");
  const give = () => {
    if (!holdsPoints(points, chosen().maximum)) return;
    if (!reason.value.trim()) return complain(reason, "Give the reason.");
    apply((work) => rule(work, chosen(), points.value.trim(), reason.value.trim()));
  };
  reason.onkeydown = editorKeys(give);
  const takeBack = button("Take back", () => apply((work) => rule(work, chosen(), "", "")));
  return [
    chooser,
    points,
    group.check && muted(`/ ${group.check.maximum}`),
    reason,
    button("Give these points", give, "primary"),
    takeBack,
  ];
}

function caseBody(group, members) {
  const [, , , controls] = CASE_KINDS[group.kind];
  // What was decided for one student is not replaced unless somebody ticks them.
  const isDecided = (work) =>
    group.check ? isRuled(work, group.check) : group.kind !== "changed" && total(work).byHand;
  const ticks = members.map((work) =>
    element("input", { type: "checkbox", checked: !isDecided(work), "aria-label": work.name }),
  );
  const line = (work, at) => {
    const ruling = group.check && rulingOf(work, group.check);
    const decided = Number.isFinite(ruling)
      ? `${ruling} / ${group.check.maximum}`
      : isDecided(work) && "decided";
    return element(
      "li",
      {},
      ticks[at],
      button(work.name, () => openStudent(work, members), "link"),
      small(decided),
    );
  };
  const tickAll = () => {
    const checked = !ticks.every((tick) => tick.checked);
    for (const tick of ticks) tick.checked = checked;
  };
  const apply = (decide) => {
    const ticked = members.filter((_, at) => ticks[at].checked);
    if (!ticked.length) return complain(ticks[0], "Tick those whom this is for.");
    ticked.forEach((work) => decide(work));
    redraw();
  };
  const list = element(
    "ul",
    { class: "members" },
    ...members.map(line),
    element("li", {}, button("All or none", tickAll, "link")),
  );
  return element("div", {}, list, actions(...controls(group, apply)));
}

// A card is kept while its members' standing is, so that what is typed in it stays.
function caseCard(group, members, waiting) {
  const state = JSON.stringify(
    members.map((work) => [work.index, total(work).score, total(work).hold]),
  );
  if (group.card && group.state === state) return group.card;
  const [label, tone] = CASE_KINDS[group.kind];
  const isSettled = tone === "needs-review" && !waiting;
  const about = small(present([several && members[0].assignment, group.title]).join(": "));
  const head = element(
    "summary",
    { class: "head" },
    isSettled ? badge("settled", "final") : badge(label, tone),
    element("span", { class: "title" }, group.message, " ", about),
    element(
      "span",
      { class: "points" },
      waiting && waiting < members.length ? `${waiting} of ` : "",
      counted(members.length, "student"),
    ),
  );
  const card = element("details", { class: "check", open: group.card?.open ?? false }, head);
  card.ontoggle = () => card.children.length === 1 && card.append(caseBody(group, members));
  return Object.assign(group, { card, state }).card;
}

function drawCases() {
  const kinds = Object.keys(CASE_KINDS);
  const groups = [...cases.groups.values()]
    .map((group) => [group, [...group.members].filter(inSection)])
    .filter(([, members]) => members.length > 1)
    .sort(
      ([a, those], [b, these]) =>
        kinds.indexOf(a.kind) - kinds.indexOf(b.kind) || these.length - those.length,
    );
  const cards = groups.flatMap(([group, members], at) => {
    const waiting = members.filter((work) => CASE_KINDS[group.kind][2](work, group)).length;
    return cases.all || waiting || at < CASES_AT_FIRST ? [caseCard(group, members, waiting)] : [];
  });
  showChildren(byId("case-list"), cards);
  byId("cases").hidden = !groups.length;
  byId("cases-all").hidden = cards.length === groups.length;
  byId("cases-all").textContent = `Show all ${groups.length} groups`;
}
