export const $ = (id) => document.getElementById(id);

// Strings among `children` stay text.
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function button(label, onclick, className = "") {
  return Object.assign(element("button", className, label), { onclick });
}

export function showProblem(text) {
  $("problem").firstChild.textContent = text;
  $("problem").hidden = !text;
}
