// One program in the browser's storage. A tab writes only over what it has itself read or written.

const LAST = "guesslab";

// The assignment that was last worked on.
export function lastChosen() {
  try {
    return localStorage.getItem(LAST);
  } catch {
    return null;
  }
}

export class StoredProgram {
  #name;
  #key;
  #seen = null;
  state = "saved"; // or "conflict", or "unstored"
  hasUnsavedText = false;

  constructor(name) {
    this.#name = name;
    this.#key = `guesslab:${name}`;
  }

  // The stored text, or null if there is none.
  read() {
    this.#attempt(() => {
      this.#seen = localStorage.getItem(this.#key);
      localStorage.setItem(LAST, this.#name); // which also shows early whether storage works
      return "saved";
    });
    return this.#seen;
  }

  save(text, { overwrite = false } = {}) {
    this.#attempt(() => {
      if (!overwrite && this.#differsFrom(text)) return "conflict";
      localStorage.setItem(this.#key, text);
      localStorage.setItem(LAST, this.#name);
      this.#seen = text;
      return "saved";
    });
    this.hasUnsavedText = this.state !== "saved";
  }

  // After another tab has written something.
  compare(text) {
    this.#attempt(() => this.#differsFrom(text) ? "conflict" : this.state);
  }

  #differsFrom(text) {
    const stored = localStorage.getItem(this.#key);
    if (stored === text) this.#seen = text;
    return stored !== null && stored !== this.#seen;
  }

  #attempt(action) {
    try {
      this.state = action();
    } catch {
      this.state = "unstored";
    }
  }
}
