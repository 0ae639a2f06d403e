"use strict";
// Small helpers. Text only ever enters the page as text nodes.

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const several = Object.keys(data.manual).length > 1;

function element(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node[name] = value;
    else node.setAttribute(name, value);
  }
  node.append(...children.filter((child) => child !== null && child !== ""));
  return node;
}

const button = (text, onclick, style = "") =>
  element("button", { type: "button", class: style, onclick }, text);
const badge = (text, tone) => element("span", { class: `badge ${tone}` }, text);
const small = (text) => (text ? element("small", {}, text) : null);
const notice = (tone, ...children) => element("p", { class: `notice ${tone}` }, ...children);
const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;
const rounded = (points) => Math.round(Number((points * 100).toFixed(6))) / 100;
