// Saving without a desk: the drafts leave as a download, which the grader merges.

const RUN_KEY = `guesslab-run ${PLACE}`;
const AFTER_SAVING =
  data.kind === "share"
    ? "Send the download to whoever gave you this page. A later one holds all your marks too."
    : "Move the download into the folder of this report, then grade again.";

function downloadMarks() {
  if (!listed("drafts").length) return;
  const now = new Date();
  const local = new Date(now - now.getTimezoneOffset() * 60000).toISOString();
  const time = local.slice(0, 19).replace("T", "-").replaceAll(":", "");
  const name = ["marks", ...(markerName().match(/[\p{L}\p{N}]+/gu) ?? []), time].join("-");
  const content = new Blob([handOver({ savedIn: data.run })], { type: "application/json" });
  element("a", { href: URL.createObjectURL(content), download: `${name}.json` }).click();
  drawSaveState();
}

const offlineSaving = {
  save: downloadMarks,

  state(all, unsaved) {
    if (!unsaved) return all ? [AFTER_SAVING, "saved"] : ["", ""];
    return [
      counted(unsaved, "unsaved change") +
        (storage.works ? "" : ", which this browser cannot keep"),
      "unsaved",
    ];
  },

  start() {
    storage.set(RUN_KEY, data.run);
    // Once another tab has a newer report, this one shows old marks.
    const giveWay = () =>
      storage.works && (storage.get(RUN_KEY) ?? data.run) !== data.run && reload();
    setInterval(giveWay, 1000); // a tab that was asleep may have missed the event
    let pending;
    addEventListener("storage", ({ key, newValue }) => {
      if (key === RUN_KEY) giveWay();
      if (!key?.startsWith(PREFIX)) return;
      loadDraft(key, newValue);
      clearTimeout(pending); // a save in another tab changes every draft at once
      pending = setTimeout(() => (dialog.open ? drawForm() : redraw()), 50);
    });
  },
};
