// The keyboard. Each handler returns whether the key was its own.

const SCREENS = { PageDown: 0.85, PageUp: -0.85, ArrowDown: 0.1, ArrowUp: -0.1 };

function onKey(event) {
  if (!event.key || event.altKey || event.isComposing) return;
  const handler = event.ctrlKey || event.metaKey ? commandKey : dialog.open ? studentKey : classKey;
  if (handler(event)) event.preventDefault();
}

function run(action) {
  action?.();
  return Boolean(action);
}

const isTyping = (target) => target.matches("input:not([type=checkbox]), textarea, select");

function commandKey({ key, shiftKey }) {
  return run(
    { s: saving.save, enter: dialog.open && (() => step(shiftKey ? -1 : 1)) }[key.toLowerCase()],
  );
}

function studentKey(event) {
  const { key, target } = event;
  // In a comment or a list of choices, the arrows have work of their own.
  if (key in SCREENS && (key.startsWith("Page") || !target.matches("textarea, select"))) {
    return run(() => scrollWork(SCREENS[key]));
  }
  if (key === "Enter") return enterKey(target);
  if (isTyping(target)) return false;
  const digit = event.code?.match(/^Digit([1-9])$/)?.[1] ?? key.match(/^[1-9]$/)?.[0]; // AZERTY's need Shift
  if (digit) return run(() => toggleItemByKey(Number(digit)));
  const letters = {
    j: () => step(1),
    k: () => step(-1),
    m: () => focusBox(opened.work.manual[form.active]?.id ?? "comment"),
    c: () => focusBox("comment"),
    l: () => focusBox("line-number"),
    o: () => focusBox("override"),
  };
  return run(letters[key.toLowerCase()]);
}

function enterKey(target) {
  if (target.matches("button, a, summary, select, #marker")) return false;
  if (target.matches("textarea")) return !target.value.trim() && run(() => step(1));
  if (target.closest(".overrides")) return run(() => goToMark(0));
  // From the work itself, Enter leads to the first mark that has not been given.
  const field = opened.work.manual[form.active];
  const isDone = target.closest(".mark") || (field && markOf(opened.work, field) !== null);
  return run(() => goToMark(form.active + Boolean(isDone)));
}

function classKey({ key, target }) {
  if (isTyping(target)) return false;
  if (pairDialog.open)
    return run({ j: () => stepPair(1), k: () => stepPair(-1) }[key.toLowerCase()]);
  if (key === "/") return run(() => byId("search").focus());
  const row = target.closest("#table tbody tr, .queue li");
  const next = { ArrowDown: row?.nextElementSibling, ArrowUp: row?.previousElementSibling }[key];
  return run(next && (() => next.querySelector("button").focus()));
}
