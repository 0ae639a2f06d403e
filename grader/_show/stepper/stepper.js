// Puts a step-through in the place of each still picture that is waiting for one.
(() => {
  const PAUSE = 900; // milliseconds on each step while playing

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
    if (inner.left < outer.left || inner.right > outer.right) {
      pane.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
    }
  }

  function pageIsDark() {
    const { jpThemeLight, vscodeThemeKind } = document.body.dataset;
    if (jpThemeLight) return jpThemeLight === "false";
    if (vscodeThemeKind) return !vscodeThemeKind.includes("light");
    return matchMedia("(prefers-color-scheme: dark)").matches;
  }

  function mount(host) {
    const story = JSON.parse(host.querySelector("script").textContent);
    const frames = story.frames.map(([calls, box, arrows, line, table, shown]) => (
      { calls, box, arrows, line, shown, variables: story.variables[table] }));
    const last = frames.length - 1;
    // Python counts characters, where a JavaScript string counts UTF-16 units.
    const pieces = story.console.map((piece) => [...piece]);
    let at = 0, timer = null, drawn = null;

    host.dataset.lmSuppressShortcuts = "true"; // JupyterLab leaves our keys alone
    const root = host.attachShadow({ mode: "open" });
    root.innerHTML = story.markup;
    const $ = (id) => root.getElementById(id);
    const stepper = root.querySelector(".stepper");

    function showChart({ calls, box, arrows }) {
      const pane = $("chart"), chart = story.charts[calls.at(-1)];
      if (drawn !== chart) pane.innerHTML = (drawn = chart).svg;
      $("calls").textContent = calls.map((each) => story.charts[each].title).join(" \u203a ");
      // Fit the pane, but scroll rather than shrink the words out of a class's sight.
      const svg = pane.querySelector("svg"), { width, height } = svg.viewBox.baseVal;
      const em = parseFloat(getComputedStyle(pane).fontSize), natural = em / 15;
      const wide = Math.max((pane.offsetWidth - em - 16) / width, 0.6 * natural);
      const tall = Math.max((pane.offsetHeight - em) / height, 0.8 * natural);
      svg.style.width = `${width * Math.min(wide, tall, natural)}px`;
      svg.querySelectorAll(".lit").forEach((each) => each.classList.remove("lit"));
      for (const name of [...arrows.map((arrow) => `a${arrow}`), `b${box}`]) {
        const figure = svg.querySelector(`.${name}`);
        figure.classList.add("lit");
        figure.parentNode.append(figure); // on top of the arrows that share its rail
      }
      reveal(pane, svg.querySelector(".box.lit"));
    }

    function showLine({ line }) {
      $("listing").querySelector(".lit")?.classList.remove("lit");
      const row = $("listing").children[line - 1];
      row?.classList.add("lit");
      reveal($("listing"), row);
    }

    function showVariables({ calls, variables }) {
      // Compare with this call's own step before, passing over any calls that it made.
      const before = frames.slice(0, at).findLast((each) => each.calls.length <= calls.length);
      const old = new Map(String(before?.calls) === String(calls) ? before.variables : variables);
      $("variables").replaceChildren(...variables.map(([name, value]) => {
        const row = element("tr", "", old.get(name) === value ? "" : "changed");
        row.append(element("th", name), element("td", value));
        return row;
      }));
      reveal($("variables").closest(".pane"), $("variables").querySelector(".changed"));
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
      $("ending").textContent = at === last ? story.ending : "";
      $("back").ariaDisabled = at === 0;
      $("forward").ariaDisabled = at === last;
      for (const part of [showChart, showLine, showVariables, showConsole]) part(frames[at]);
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

    const entered = frames.map((frame) => visiblePieces(frame.shown).length >> 1);
    const entries = [...frames.keys()].filter((step) => entered[step] > entered[step - 1]);
    const actions = {
      back: () => go(at - 1),
      forward: () => go(at + 1),
      play,
      theme: () => setDark(!stepper.classList.contains("dark")),
      full: () => (root.fullscreenElement ? document.exitFullscreen() : stepper.requestFullscreen()),
    };
    const keys = {
      ArrowLeft: actions.back, PageUp: actions.back, // a presenter's clicker sends the Page keys
      ArrowRight: actions.forward, PageDown: actions.forward,
      ArrowUp: () => go(entries.findLast((step) => step < at) ?? 0),
      ArrowDown: () => go(entries.find((step) => step > at) ?? last),
      Home: () => go(0), End: () => go(last),
      " ": play, t: actions.theme, f: actions.full,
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
