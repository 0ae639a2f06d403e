// Puts a step-through in the place of each still picture that is waiting for one.
(() => {
  const PAUSE = 900; // milliseconds on each step while playing
  const CHART_TEXT = 16; // the size of a chart's words, in its own units

  function element(tag, text, className = "") {
    return Object.assign(document.createElement(tag), { textContent: text, className });
  }

  // Unlike scrollIntoView, this never moves the page around the pane.
  function reveal(pane, target) {
    if (!target) return;
    const outer = pane.getBoundingClientRect(), inner = target.getBoundingClientRect();
    const margin = outer.height / 8;
    if (inner.top < outer.top + margin || inner.bottom > outer.bottom - margin) {
      pane.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
    }
    // As far left as will do, so that the main line stays in sight.
    pane.scrollLeft += inner.right + 12 - outer.left - pane.clientWidth;
  }

  function pageIsDark() {
    const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
    if (jpThemeLight) return jpThemeLight === "false";
    if (vscodeThemeKind) return !vscodeThemeKind.includes("light");
    return matchMedia("(prefers-color-scheme: dark)").matches;
  }

  function mount(host) {
    const story = JSON.parse(host.querySelector("script").textContent);
    const steps = story.steps.map(([chart, box, row, arrow, line, scopes, shown, error]) => (
      { chart: story.charts[chart], box, row, arrow, line, scopes, shown, error }));
    const last = steps.length - 1;
    // Python counts characters, where a JavaScript string counts UTF-16 units.
    const pieces = story.console.map((piece) => [...piece]);
    let at = 0, timer = null, drawn = null;

    host.dataset.lmSuppressShortcuts = "true"; // JupyterLab leaves our keys alone
    const root = host.attachShadow({ mode: "open" });
    root.innerHTML = story.markup;
    const $ = (id) => root.getElementById(id);
    const stepper = root.querySelector(".stepper");

    function showChart({ chart, box, row, arrow }) {
      const pane = $("chart");
      if (drawn !== chart) pane.innerHTML = (drawn = chart).svg;
      $("running").textContent = chart.title;
      // Its words stay as large as the rest, and the pane scrolls to follow the lit box.
      const svg = pane.querySelector("svg");
      svg.style.width = `${svg.viewBox.baseVal.width / CHART_TEXT}em`;
      svg.querySelectorAll(".lit").forEach((each) => each.classList.remove("lit"));
      for (const name of arrow === null ? [`b${box}`] : [`a${arrow}`, `b${box}`]) {
        const figure = svg.querySelector(`.${name}`);
        figure.classList.add("lit");
        figure.parentNode.append(figure); // on top of the arrows that share its rail
      }
      lightRow(svg, svg.querySelector(".box.lit"), row);
      reveal(pane, svg.querySelector(".box.lit"));
    }

    // In a box that holds several steps, only the row of this one is lit.
    function lightRow(svg, box, row) {
      svg.querySelector(".band")?.remove();
      box.classList.toggle("several", row !== null);
      if (row === null) return;
      const words = box.querySelectorAll("text")[row], { x, y, width, height } = words.getBBox();
      const band = document.createElementNS(svg.namespaceURI, "rect");
      const place = { class: "band", x: x - 4, y, width: width + 8, height };
      for (const [name, value] of Object.entries(place)) band.setAttribute(name, value);
      words.before(band);
    }

    function showLine({ line }) {
      $("listing").querySelector(".lit")?.classList.remove("lit");
      const row = $("listing").children[line - 1];
      row?.classList.add("lit");
      reveal($("listing"), row);
    }

    function showVariables({ scopes }) {
      $("variables").replaceChildren(...scopes.map((number) => {
        const [title, variables] = story.scopes[number], scope = element("div", "", "scope");
        scope.append(element("h3", title), ...variables.map(([name, value, changed]) => {
          const row = element("div", "", changed ? "variable changed" : "variable");
          row.append(element("span", name, "name"), element("span", value, "value"));
          return row;
        }));
        return scope;
      }));
      $("variables").scrollTop = 0;
      reveal($("variables"), $("variables").querySelector(".changed"));
    }

    // Each suspect line is marked, and has a button that goes to the next time that it runs.
    function markSuspects() {
      for (const line of story.suspects) {
        $("listing").children[line - 1]?.classList.add("suspect");
        const runs = [...steps.keys()].filter((step) => steps[step].line === line);
        const button = $("suspects").appendChild(element("button", `line ${line}`));
        button.title = runs.length ? "Go to the next time that it runs" : "No step lights it";
        button.ariaDisabled = !runs.length;
        button.addEventListener("click", () => go(runs.find((step) => step > at) ?? runs[0] ?? at));
      }
      $("suspects").hidden = !story.suspects.length;
    }

    function visiblePieces(shown) {
      const visible = [];
      for (const piece of pieces) {
        if (shown <= 0) break;
        visible.push(piece.slice(0, shown).join(""));
        shown -= piece.length;
      }
      return visible;
    }

    function showConsole({ shown }) {
      $("console").replaceChildren(...visiblePieces(shown).map(
        (text, index) => element("span", text, index % 2 ? "typed" : "")));
      $("console").scrollTop = $("console").scrollHeight;
    }

    function show(step) {
      at = Math.max(0, Math.min(last, step));
      $("slider").value = at;
      $("count").textContent = `Step ${at + 1} of ${last + 1}`;
      $("ending").textContent = at === last ? story.ending
        : steps[at].error && `This step raised ${steps[at].error}`;
      $("back").ariaDisabled = at === 0;
      $("forward").ariaDisabled = at === last;
      for (const part of [showChart, showLine, showVariables, showConsole]) part(steps[at]);
    }

    function pause() {
      clearInterval(timer);
      timer = null;
      $("play").textContent = "Play";
    }

    function go(step) {
      pause();
      show(step);
    }

    function play() {
      if (timer) return pause();
      show(at === last ? 0 : at + 1);
      $("play").textContent = "Pause";
      timer = setInterval(() => (at >= last - 1 || !host.isConnected ? go : show)(at + 1), PAUSE);
    }

    function setDark(dark) {
      stepper.classList.toggle("dark", dark);
      $("theme").textContent = dark ? "Light" : "Dark";
    }

    const entered = steps.map((step) => visiblePieces(step.shown).length >> 1);
    const entries = [...steps.keys()].filter((step) => entered[step] > entered[step - 1]);
    const actions = {
      back: () => go(at - 1),
      forward: () => go(at + 1),
      play,
      theme: () => setDark(!stepper.classList.contains("dark")),
      wide: () => {
        $("wide").ariaPressed = stepper.classList.toggle("wide");
        show(at);
      },
      full: () => (root.fullscreenElement ? document.exitFullscreen() : stepper.requestFullscreen()),
    };
    const keys = {
      ArrowLeft: actions.back, PageUp: actions.back, // a presenter's clicker sends the Page keys
      ArrowRight: actions.forward, PageDown: actions.forward,
      ArrowUp: () => go(entries.findLast((step) => step < at) ?? 0),
      ArrowDown: () => go(entries.find((step) => step > at) ?? last),
      Home: () => go(0), End: () => go(last),
      " ": play, t: actions.theme, w: actions.wide, f: actions.full,
    };

    for (const [id, action] of Object.entries(actions)) {
      $(id).addEventListener("click", (event) => {
        action();
        if (event.detail) stepper.focus({ preventScroll: true }); // so that Space means play
      });
    }
    $("slider").max = last;
    $("slider").addEventListener("input", () => go($("slider").valueAsNumber));
    stepper.addEventListener("keydown", (event) => {
      const action = keys[event.key] ?? keys[event.key.toLowerCase()];
      const pressesButton = event.key === " " && event.target.tagName === "BUTTON";
      if (event.ctrlKey || event.metaKey || event.altKey || !action) return;
      event.stopPropagation();
      if (pressesButton) return;
      event.preventDefault();
      action();
    });

    stepper.ariaLabel = `${story.title}, step by step`;
    for (const id of ["title", "note", "heading"]) $(id).textContent = story[id];
    $("full").hidden = !document.fullscreenEnabled;
    $("listing").classList.toggle("numbered", story.numbered);
    for (const line of story.lines) {
      const words = element("span", line.trimStart()), indent = line.search(/\S|$/);
      words.style.setProperty("--indent", indent);
      $("listing").appendChild(element("div", "", indent ? "" : "top")).append(words);
    }

    markSuspects();
    setDark(pageIsDark());
    new MutationObserver(() => setDark(pageIsDark())).observe(
      document.body, { attributeFilter: ["data-jp-theme-light", "data-vscode-theme-kind"] });
    if (document.body.classList.contains("guesslab-page")) {
      stepper.classList.add("whole");
      stepper.focus();
    }
    show(0);
    new ResizeObserver(() => show(at)).observe(stepper);
  }

  for (const host of document.querySelectorAll(".guesslab-steps")) {
    if (!host.shadowRoot && host.querySelector("script")) mount(host);
  }
})();
