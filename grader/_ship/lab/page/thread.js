// A Web Worker with two Pythons in it: the judge (judge.py), and the one for the student's code.

const STANDARD = "/lib/python3.14", LIBRARY = "/site-packages", RUNNER = `${LIBRARY}/grader/_run/`;
const BEAT = 100; // milliseconds between signs of life

function fromBase64(text) {
  if (Uint8Array.fromBase64) return Uint8Array.fromBase64(text); // only since 2025
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

async function unpack(archive, sizes) {
  const all = new Uint8Array(sizes.reduce((sum, [, size]) => sum + size, 0));
  let filled = 0, end = 0;
  await new ReadableStream({ pull: (out) => archive.length ? out.enqueue(fromBase64(archive.shift())) : out.close() })
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeTo(new WritableStream({ write: (bytes) => all.set(bytes, (filled += bytes.length) - bytes.length) }));
  return new Map(sizes.map(([name, size]) => [name, all.subarray(end, end += size)]));
}

function importModule(files, name) {
  const source = `${new TextDecoder().decode(files.get(name))}\n//# sourceURL=${name}`;
  return import(`data:text/javascript,${encodeURIComponent(source)}`);
}

function install(FS, files, prefix) {
  let made;
  for (const [path, data] of files) {
    if (!path.startsWith(prefix)) continue;
    const folder = path.slice(0, path.lastIndexOf("/"));
    if (folder !== made) FS.mkdirTree(made = folder);
    FS.writeFile(path, data, { canOwn: true }); // without a copy
  }
}

// Gives a function that starts a Python from the page's own files.
async function pythonStarter(files) {
  const { loadPyodide } = await importModule(files, "pyodide.mjs");
  const { default: create } = await importModule(files, "pyodide.asm.mjs");
  const compiled = await WebAssembly.compile(files.get("pyodide.asm.wasm"));
  globalThis.fetch = async (url) => new Response(files.get(`${url}`.split("/").pop()));
  return (options, patch) => {
    // Pyodide has no option for a module that is already compiled, or for its imports.
    WebAssembly.instantiateStreaming = async (_, imports) => {
      patch?.(imports.env);
      return { module: compiled, instance: await WebAssembly.instantiate(compiled, imports) };
    };
    return loadPyodide({
      indexURL: "file:///",
      createPyodideModule: create,
      env: { PYTHONPATH: STANDARD, PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1" },
      jsglobals: {},
      fsInit: async (FS) => install(FS, files, STANDARD),
      ...options,
    });
  };
}

async function start({ archive, sizes, snapshot }) {
  const files = await unpack(archive, sizes);
  const startPython = await pythonStarter(files);
  // Starting from a copy of another Python's memory is several times quicker.
  const judge = await startPython(snapshot ? { _loadSnapshot: snapshot } : { _makeSnapshot: true });
  snapshot ??= judge.makeMemorySnapshot();
  for (const folder of [LIBRARY, "/course"]) install(judge.FS, files, folder);
  const { makeWorker } = await importModule(files, `${RUNNER}browser.js`);
  const startWorker = async (patch) => {
    const python = await startPython({ _loadSnapshot: snapshot }, patch);
    install(python.FS, files, `${RUNNER}_worker/`);
    return python;
  };
  judge.registerJsModule("guesslab_worker", await makeWorker(startWorker, RUNNER, countGames));
  postMessage({ snapshot }, [snapshot.buffer]);
  return judge.runPython(`
    import gc; gc.set_threshold(20_000)  # starting makes much, and frees next to nothing
    import sys; sys.path.append("${LIBRARY}")
    from grader._ship.lab.judge import answer
    answer`);
}

let answer = null, games = 0, lastBeat = 0;

function countGames(more) {
  games += more;
  if (performance.now() - lastBeat < BEAT) return;
  lastBeat = performance.now();
  postMessage({ games });
}

onmessage = async ({ data }) => {
  try {
    games = 0, lastBeat = -BEAT;
    answer ??= await start(data);
    postMessage(data.request ? JSON.parse(answer(data.request)) : { value: null });
  } catch (error) {
    postMessage({ failure: `${error?.message ?? error}`.trim().split("\n").pop() });
  }
};
