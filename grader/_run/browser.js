// The operating system of the runner's browser form: see browser.py.
//
// Starting Python takes seconds, so it is started once. All of its state lies in one block of
// WebAssembly memory, and putting a clean copy of that block back gives a new worker, as fork does.
// Python asks JavaScript for signals every few instructions, and even inside a huge multiplication.
// The grader's watchdog runs at those moments, and to end the worker we throw through its stack.
// This leans on Emscripten's names for those calls, so Pyodide's version is pinned.

const MEGABYTE = 2 ** 20;
const FILE_TOO_BIG = 22; // EFBIG in Emscripten
const SCRATCH = "/scratch";
// A program that waits for a lock or a socket spins on the clock.
const PAUSES = ["_Py_CheckEmscriptenSignals_Helper", "emscripten_get_now", "clock_time_get"];
const LONGEST_GAP = 0.25; // seconds; in a longer one, the machine may have been asleep

// `startPython(patch)` gives a Pyodide whose imports `patch` has seen, with the `_worker` package
// in the folder `home`. `onGames(count)` is called whenever the worker shows life.
export async function makeWorker(startPython, home, onGames) {
  let pause = null, memoryLimit = Infinity, fileLimit = Infinity, seconds = 0;

  const pyodide = await startPython((imports) => {
    for (const name of PAUSES) {
      const original = imports[name];
      imports[name] = (...values) => (pause?.(), original(...values));
    }
    const grow = imports.emscripten_resize_heap;
    imports.emscripten_resize_heap = (size) => size >>> 0 <= memoryLimit && grow(size);
  });
  const { FS, _module: wasm } = pyodide;

  FS.mkdir(SCRATCH);
  const write = FS.write;
  FS.write = (stream, buffer, offset, length, position, ...rest) => {
    if ((position ?? stream.position) + length > fileLimit) throw new FS.ErrnoError(FILE_TOO_BIG);
    return write(stream, buffer, offset, length, position, ...rest);
  };
  pyodide.setInterruptBuffer([0]);
  const [stepAddress, boardAddress, gameSlot] = JSON.parse(pyodide.runPython(`
    import sys; sys.path.append("${home}")
    from _worker import in_browser, wire
    str([*in_browser.prepare(), wire.GAME])`));
  const clean = wasm.HEAPU8.slice(0, wasm._sbrk(0));
  const stack = wasm.stackSave(), streams = new Set(FS.streams);
  const board = () => wasm.HEAP32.subarray(boardAddress / 4);

  // Through Python's C interface: Pyodide's own keeps state in JavaScript, which no copy restores.
  function call(request) {
    const bytes = wasm._PyBytes_FromStringAndSize(0, request.length);
    if (!bytes) return undefined;
    wasm.HEAPU8.set(request, wasm._PyBytes_AsString(bytes));
    const reply = wasm._PyObject_CallOneArg(stepAddress, bytes);
    if (!reply) return undefined;
    const start = wasm._PyBytes_AsString(reply);
    const copy = wasm.HEAPU8.slice(start, start + wasm._PyBytes_Size(reply));
    wasm._Py_DecRef(bytes);
    wasm._Py_DecRef(reply);
    return copy;
  }

  return {
    readBoard: (slot) => board()[slot],
    writeBoard: (slot, value) => { board()[slot] = value; },
    seconds: () => seconds,

    restart(memoryMb, diskMb) {
      for (const stream of FS.streams) if (stream && !streams.has(stream)) FS.close(stream);
      FS.chdir(SCRATCH);
      wasm.HEAPU8.set(clean);
      wasm.stackRestore(stack);
      memoryLimit = clean.length + memoryMb * MEGABYTE;
      fileLimit = diskMb * MEGABYTE;
    },

    // The worker's next reply, or nothing if it has died or `givesUp()` has said so.
    step(request, givesUp, lookSeconds) {
      let last = performance.now(), looked = seconds, games = board()[gameSlot];
      const report = () => {
        onGames(board()[gameSlot] - games);
        games = board()[gameSlot];
      };
      pause = () => {
        const now = performance.now();
        seconds += Math.min((now - last) / 1000, LONGEST_GAP);
        last = now;
        if (seconds - looked < lookSeconds) return;
        looked = seconds;
        report();
        if (givesUp()) throw new Error("The worker was given up.");
      };
      try {
        return call(request.toJs());
      } catch {
        return undefined; // given up, or it overflowed the stack or aborted
      } finally {
        pause = null;
        report();
      }
    },
  };
}
