// The screen and the text box of a live game. Only Enter sends a line, and the box keeps the cursor.
function render({ model, el }) {
  // In a reversed column, the newest line stays in view.
  el.innerHTML = `
    <div class="live-screen" role="log" style="display: flex; flex-direction: column-reverse;
      height: 300px; overflow: auto; padding: 8px; border: 1px solid #888;
      color: var(--jp-content-font-color1)"><div style="margin-bottom: auto"></div></div>
    <input aria-label="Your entry" autocomplete="off" spellcheck="false"
      style="width: 20em; margin: 8px 8px 8px 0; padding: 4px; font: 18px monospace">
    <button style="padding: 4px 12px; font: 18px system-ui">New game</button>`;
  const screen = el.querySelector(".live-screen div"), box = el.querySelector("input");

  function update() {
    screen.innerHTML = model.get("screen");
    box.type = model.get("masked") ? "password" : "text";
    box.placeholder = model.get("over") ? "The game is over" : "Type here, then Enter";
  }

  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.ctrlKey || event.isComposing) return;
    model.send({ line: box.value });
    box.value = "";
  });
  el.querySelector("button").addEventListener("click", () => {
    model.send({ restart: true });
    box.value = "";
    box.focus();
  });
  for (const name of ["screen", "masked", "over"]) model.on(`change:${name}`, update);
  update();
}

export default { render };
