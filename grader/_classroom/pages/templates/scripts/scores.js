// How the scores of the checks spread, with each override counted as it is given.

const BANDS = 10; // and one more for full marks

function drawScores(panel) {
  const handedIn = works.filter(
    (work) => work.assignment === panel.dataset.scores && work.status !== "missing",
  );
  const bands = Array.from({ length: BANDS + 1 }, () => ({ final: 0, provisional: 0 }));
  for (const work of handedIn) {
    const { score, provisional } = total(work);
    const band = Math.min(BANDS, Math.floor((BANDS * score) / work.maximum + 1e-9));
    bands[band][provisional ? "provisional" : "final"] += 1;
  }
  const tallest = Math.max(1, ...bands.map((band) => band.final + band.provisional));
  const bar = (count, tone) =>
    element("i", { class: tone, style: `height:${(90 * count) / tallest}%` });
  const column = ({ final, provisional }, at) => {
    const from = (100 / BANDS) * at;
    return element(
      "li",
      { role: "img", "aria-label": `From ${from}%: ${final} final, ${provisional} provisional` },
      element(
        "div",
        {},
        element("b", {}, final + provisional || ""),
        bar(provisional, "needs-review"),
        bar(final, ""),
      ),
      element("span", {}, `${from}${at === BANDS ? "%" : "+"}`),
    );
  };
  fill(panel.querySelector(".histogram"), ...bands.map(column));
  panel.querySelector(".middle").textContent = middleOf(
    handedIn.filter((work) => !total(work).provisional),
  );
}

function middleOf(final) {
  if (!final.length) return "No final scores yet.";
  const scores = final.map((work) => total(work).score).sort((a, b) => a - b);
  const median = (scores[(scores.length - 1) >> 1] + scores[scores.length >> 1]) / 2;
  const mean = Number((sum(scores) / scores.length).toFixed(1));
  return `Median ${rounded(median)} and mean ${mean} of ${final[0].maximum}, without provisional or missing ones.`;
}
