// The form's overrides: of one check, with a reason, or of the whole automatic score.

// One doubt that holds back other checks too is quicker to settle with one score.
const needsWholeScore = (work) =>
  work.doubted ||
  work.status === "error" ||
  work.checks.some((check) => check.status === "needs-review" && check.cause);

function rule(work, check, points, reason) {
  setCell(work, pointsColumn(check), `${points}`);
  setText(work, reasonColumn(check), reason);
}

function overrideFields() {
  const { work } = opened;
  const isShown = (check) =>
    form.extraChecks.has(check) ||
    cell(work, pointsColumn(check)) + cell(work, reasonColumn(check)) ||
    (check.status === "needs-review" && !needsWholeScore(work));
  const shown = work.checks.filter(isShown);
  const whole = {
    id: "override",
    title: "Replaces the score of all the checks.",
    maximum: work.maximum,
  };
  const accept = choice("", () => setCell(work, "override", `${total(work).score}`));
  accept.id = "accept";
  const open = shown.length > 0 || needsWholeScore(work) || cell(work, "override") !== "";
  return element(
    "details",
    { class: "overrides", open },
    element("summary", {}, work.status === "needs-review" ? "Settle the review" : "Overrides"),
    ...shown.map(rulingField),
    checkChooser(work.checks.filter((check) => !isShown(check))),
    numberField(whole, actions(accept), givenBy("override")),
  );
}

function checkChooser(checks) {
  const onchange = ({ target }) => {
    const check = checks[target.selectedIndex - 1];
    form.extraChecks.add(check);
    drawForm();
    focusBox(`check-${check.id}`);
  };
  const options = checks.map(({ id, score, maximum }) =>
    element("option", {}, `${id} (${score} / ${maximum})`),
  );
  const title = "Override one check";
  return (
    checks.length > 0 &&
    element("select", { "aria-label": title, onchange }, element("option", {}, title), ...options)
  );
}

function rulingField(check) {
  const { work } = opened;
  const points = bound(pointsBox(`Points for ${check.id}`), pointsColumn(check));
  const reason = bound(textBox("The reason, which the student sees"), reasonColumn(check));
  points.onkeydown = editorKeys(() => reason.focus());
  const alike = likeCases(work, check).filter((other) => rulingOf(other, check) === null);
  const share = choice(`The same for ${counted(alike.length, "like case")}`, () => {
    for (const other of alike) rule(other, check, rulingOf(work, check), reason.value);
  });
  return element(
    "div",
    { class: "field ruling-field", "data-ruling": check.id },
    element("label", { for: points.id }, check.id),
    points,
    muted(`/ ${check.maximum}`),
    reason,
    alike.length > 0 && actions(share),
    givenBy(pointsColumn(check), reasonColumn(check)),
  );
}

function drawOverrideStates() {
  const { work } = opened;
  const { provisional, score } = total(work);
  Object.assign(byId("accept"), { textContent: `Accept ${score}`, hidden: !provisional || !score });
  const isWrong = (column, maximum) => Number.isNaN(pointsOf(cell(work, column), maximum));
  byId("mark-override").setAttribute("aria-invalid", isWrong("override", work.maximum));
  for (const field of byId("fields").querySelectorAll("[data-ruling]")) {
    const check = work.checks.find(({ id }) => id === field.dataset.ruling);
    const [points, reason] = field.querySelectorAll("input");
    points.setAttribute("aria-invalid", isWrong(pointsColumn(check), check.maximum));
    reason.setAttribute("aria-invalid", points.value.trim() !== "" && !reason.value.trim());
    field
      .querySelector("button")
      ?.toggleAttribute("disabled", !Number.isFinite(rulingOf(work, check)));
  }
}
