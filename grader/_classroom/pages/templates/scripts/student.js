// One student's work, beside the form for marks by hand.

const dialog = byId("student");
const opened = { work: null, list: [], part: null, addresses: [] };

// The HTML was made and escaped by the grader.
async function detailOf(work) {
  const template = element("template");
  template.innerHTML = await (atDesk ? fetchDetail(work) : unpackDetail(work));
  return template.content;
}

async function fetchDetail(work) {
  const response = await fetch(`work-${work.id}`).catch(() => null);
  return response?.ok ? response.text() : notice("error", NO_ANSWER).outerHTML;
}

const bytesOf = (base64) => Uint8Array.from(atob(base64), (each) => each.charCodeAt(0));

function unpackDetail(work) {
  const packed = new Blob([bytesOf(byId("details").children[work.index].textContent)]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).text();
}

// A marker's page has no folder beside it, so it carries the files themselves.
function unpackFiles(detail) {
  opened.addresses.splice(0).forEach(URL.revokeObjectURL);
  for (const figure of detail.querySelectorAll("[data-content]")) {
    const frame = figure.querySelector("iframe");
    const type = frame ? "application/pdf" : "application/octet-stream";
    const address = URL.createObjectURL(new Blob([bytesOf(figure.dataset.content)], { type }));
    opened.addresses.push(address);
    figure.querySelector("a").href = address;
    if (frame) frame.src = address + frame.dataset.view;
  }
}

async function openStudent(work, list) {
  const focused = document.activeElement;
  const wasMarking = dialog.open && byId("marks").contains(focused);
  Object.assign(opened, { work, list });
  const at = list.indexOf(work);
  const about = [several && work.assignment, work.sections.join(", "), work.late];
  fill(byId("student-name"), work.name, otherName(work), ...about.map(small));
  byId("place").textContent = `${at + 1} of ${list.length}`;
  byId("previous").disabled = at === 0;
  byId("next").disabled = at === list.length - 1;
  fill(byId("detail")); // never one student's work beside another's marks
  if (!dialog.open) {
    opened.part = null;
    dialog.showModal();
  }
  startForm();
  if (wasMarking) goToMark(0);
  else if (!dialog.contains(focused) || focused.disabled) byId("detail").focus();

  const detail = await detailOf(work);
  if (opened.work !== work) return;
  unpackFiles(detail);
  fill(byId("detail"), detail);
  byId("detail").scrollTop = 0;
  drawRulings();
  drawLineComments();
  drawJumps();
}

// Somebody who marks a run of flowcharts wants each next student to open there too.
function drawJumps() {
  const parts = [...byId("detail").querySelectorAll("[data-jump]")];
  const jump = (part) => () => {
    opened.part = part.dataset.part;
    part.scrollIntoView();
  };
  const hadFocus = byId("jumps").contains(document.activeElement);
  fill(byId("jumps"), ...parts.map((part) => button(part.dataset.jump, jump(part), "link")));
  if (hadFocus) byId("detail").focus();
  parts.find((part) => opened.part && part.dataset.part === opened.part)?.scrollIntoView();
}

// The work shows what the grader found. This lays over it what a person has decided since.
function drawRulings() {
  const { work } = opened;
  const settled = work.status === "needs-review" && !total(work).provisional;
  byId("detail").querySelector(".verdict")?.toggleAttribute("hidden", settled);
  for (const shown of byId("detail").querySelectorAll("[data-check]")) {
    const check = work.checks.find(({ id }) => id === shown.dataset.check);
    const points = rulingOf(work, check);
    const isRuled = Number.isFinite(points);
    shown.querySelector(".ruling")?.remove();
    shown.classList.toggle("ruled", isRuled || (settled && check.status === "needs-review"));
    if (!shown.classList.contains("ruled")) continue;
    const text = isRuled ? `${points} / ${check.maximum} by hand` : "settled";
    shown.querySelector(".head").append(badge(text, "ruling"));
  }
}

function step(by) {
  const next = opened.list[opened.list.indexOf(opened.work) + by];
  if (next) openStudent(next, opened.list);
}

function scrollWork(screens) {
  byId("detail").scrollBy(0, screens * byId("detail").clientHeight);
}

function enlarge(figure) {
  figure.classList.toggle("enlarged");
  figure.scrollIntoView(); // at the full width it moves to a row of its own
}
