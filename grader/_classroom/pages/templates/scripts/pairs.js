// Programs that are alike, and each pair side by side.

const PAIRS_AT_FIRST = 8;
const pairDialog = byId("pair");
const pairs = { shown: [], open: null, all: false };

const worksOf = (pair) => pair.works.map((index) => works[index]);
const likeness = (pair) => `${Math.round(100 * pair.similarity)}% alike`;

function drawPairs() {
  pairs.shown = data.pairs.filter((pair) => worksOf(pair).some(inSection));
  const items = pairs.shown.slice(0, pairs.all ? undefined : PAIRS_AT_FIRST).map((pair) => {
    const [one, other] = worksOf(pair);
    const names = button(`${one.name} and ${other.name}`, () => openPair(pair), "link");
    return element("li", {}, names, badge(likeness(pair), ""), muted(several && one.assignment));
  });
  fill(
    byId("pair-list"),
    ...(items.length ? items : [element("li", { class: "muted" }, "No pair stands out.")]),
  );
  byId("pairs-all").hidden = items.length === pairs.shown.length;
  byId("pairs-all").textContent = `Show all ${pairs.shown.length} pairs`;
}

async function sideOf(work, lines) {
  const figure = (await detailOf(work)).querySelector("[data-file]");
  if (!figure) return notice("error", `The program of ${work.name} cannot be shown.`);
  for (const [at, line] of linesOf(figure).entries())
    line.className = lines.includes(at + 1) ? "shared" : "";
  figure
    .querySelector("figcaption")
    .prepend(element("b", {}, work.name), " ", otherName(work) ?? "", " ");
  figure.removeAttribute("data-file");
  figure.tabIndex = 0;
  return figure;
}

async function openPair(pair) {
  const at = pairs.shown.indexOf(pair);
  pairs.open = pair;
  const sides = await Promise.all(
    worksOf(pair).map((work, side) => sideOf(work, pair.lines[side])),
  );
  if (pairs.open !== pair) return;
  fill(byId("pair-name"), likeness(pair), small(worksOf(pair)[0].assignment));
  byId("pair-place").textContent = `${at + 1} of ${pairs.shown.length}`;
  fill(byId("sides"), ...sides);
  if (!pairDialog.open) pairDialog.showModal();
}

function stepPair(by) {
  const next = pairs.shown[pairs.shown.indexOf(pairs.open) + by];
  if (next) openPair(next);
}
