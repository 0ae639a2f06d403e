// The page's end of a thread (thread.js). Ending the thread is the backstop for all that hangs.

const SILENT_SECONDS = 30, TOTAL_SECONDS = 180;
const GRACE_SECONDS = 2; // most work that is no longer wanted ends sooner than a thread restarts

export class Refusal extends Error {} // the grader's own words on bad input
export class Stopped extends Error {}
export class Overdue extends Error {}

const pageHasLoaded = new Promise((resolve) => {
  if (document.readyState === "loading") addEventListener("DOMContentLoaded", resolve);
  else resolve();
});
let snapshot = null; // of a Python's memory. A thread borrows it to start from, or else makes one.

export class Python {
  #worker = null;
  #started = null;
  #queue = Promise.resolve();

  // Calls the function of that name in judge.py, after those that were asked for earlier.
  ask(request, { signal, onGames } = {}) {
    const turn = this.#queue.then(async () => {
      await this.#start();
      signal?.throwIfAborted();
      const json = JSON.stringify(request, (_, value) => value?.toWellFormed?.() ?? value);
      return this.#exchange({ request: json }, signal, onGames);
    });
    this.#queue = turn.catch(() => {});
    return new Promise((resolve, reject) => {
      signal?.addEventListener("abort", () => reject(new Stopped()));
      turn.then(resolve, reject);
    });
  }

  // Once it has started, and has answered all that was asked meanwhile.
  async idle() {
    await this.#start();
    await this.#queue;
  }

  #start() {
    return this.#started ??= pageHasLoaded.then(() => {
      const text = (id) => document.getElementById(id).textContent;
      // From a file, a browser starts a module thread only from this kind of address.
      const address = `data:text/javascript,${encodeURIComponent(text("thread"))}`;
      this.#worker = new Worker(address, { type: "module" });
      const archive = Array.from(document.getElementById("archive").children, (piece) => piece.value);
      const message = { archive, sizes: JSON.parse(text("sizes")), snapshot };
      snapshot = null;
      return this.#exchange(message);
    });
  }

  #exchange(message, signal, onGames) {
    let timer;
    return new Promise((resolve, reject) => {
      const fail = (error) => {
        this.#worker.terminate();
        this.#started = null;
        reject(error);
      };
      // Seconds are counted as they pass, so that none count under a closed lid. Until the first
      // game, a slow machine may still be loading the grader.
      let total = 0, silent = -Infinity, unwanted = 0;
      timer = setInterval(() => {
        if (++total > TOTAL_SECONDS || ++silent > SILENT_SECONDS) fail(new Overdue("It took too long."));
        else if (signal?.aborted && ++unwanted >= GRACE_SECONDS) fail(new Stopped());
      }, 1000);
      this.#worker.onerror = (event) => {
        event.preventDefault();
        fail(new Error(event.message ?? "This browser would not start a thread."));
      };
      this.#worker.onmessage = ({ data }) => {
        if ("snapshot" in data) snapshot = data.snapshot;
        else if ("games" in data) silent = 0, onGames?.(data.games);
        else if ("failure" in data) fail(new Error(data.failure));
        else if ("refusal" in data) reject(new Refusal(data.refusal));
        else resolve(data.value);
      };
      this.#worker.postMessage(message, message.snapshot ? [message.snapshot.buffer] : []);
    }).finally(() => clearInterval(timer));
  }
}
