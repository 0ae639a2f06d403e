"use strict";
// Small helpers. Text only ever enters the page as text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const several = Object.keys(data.manual).length > 1;
const atDesk = data.kind === "desk";

const present = (children) => children.filter((child) => child || child === 0);
const fill = (node, ...children) => node.replaceChildren(...present(children));

// `on...`, `value` and true or false set properties; the rest are attributes.
function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on") || name === "value" || typeof value === "boolean") node[name] = value;
    else node.setAttribute(name, value);
  }
  fill(node, ...children);
  return node;
}

const button = (text, onclick, style = "") =>
  element("button", { type: "button", class: style, onclick }, text);
const badge = (text, tone) => element("span", { class: `badge ${tone}` }, text);
const small = (text) => (text ? element("small", {}, text) : null);
const muted = (...children) => element("span", { class: "muted" }, ...children);
const actions = (...children) => element("p", { class: "actions" }, ...children);
const notice = (tone, ...children) => element("p", { class: `notice ${tone}` }, ...children);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const rounded = (points) => Math.round(Number((points * 100).toFixed(6))) / 100;
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const outOf = (points, maximum) => [`${rounded(points)} `, small(`/ ${rounded(maximum)}`)];

const textBox = (label, attributes = {}) =>
  element("input", { "aria-label": label, placeholder: label, autocomplete: "off", ...attributes });
const pointsBox = (label, attributes = {}) =>
  textBox(label, { class: "points", inputmode: "decimal", placeholder: "", ...attributes });

// Shows the browser's own bubble at a box whose content will not do.
function complain(box, message) {
  box.setCustomValidity(message);
  box.reportValidity();
  box.addEventListener("input", () => box.setCustomValidity(""), { once: true });
}

// In a small editor inside the page, Enter and Escape are the editor's own.
const editorKeys = (accept, cancel) => (event) => {
  const act = { Enter: event.target.matches("input") && accept, Escape: cancel }[event.key];
  if (!act || event.isComposing) return;
  event.preventDefault();
  event.stopPropagation();
  act();
};

// A browser may have no storage, or a full one. The page then works from memory.
const storage = {
  works: true,
  attempt(use) {
    try {
      return use();
    } catch {
      storage.works = false;
      return null;
    }
  },
  keys: () => storage.attempt(() => Object.keys(localStorage)) ?? [],
  get: (key) => storage.attempt(() => localStorage.getItem(key)),
  set: (key, text) =>
    storage.attempt(() => (text ? localStorage.setItem(key, text) : localStorage.removeItem(key))),
};

// Leaves the page alone if nothing has moved: that keeps the focus, and spares a slow layout.
function showChildren(parent, children) {
  const before = [...parent.children];
  if (before.length !== children.length || children.some((child, at) => child !== before[at])) {
    parent.replaceChildren(...children);
  }
}
