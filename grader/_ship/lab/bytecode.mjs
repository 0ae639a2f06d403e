// Starts the page's Python under Node.js, with the page's files: see bytecode.py.

import { writeFileSync } from "node:fs";
import { json } from "node:stream/consumers";

try {
  const files = await json(process.stdin);
  const { loadPyodide } = await import("./pyodide.mjs");
  const python = await loadPyodide({
    env: { PYTHONPATH: "/lib/python3.14:/site-packages", PYTHONHASHSEED: "0" },
    jsglobals: {},
    async fsInit(FS) {
      for (const [path, base64] of Object.entries(files)) {
        FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        FS.writeFile(path, Buffer.from(base64, "base64"));
      }
    },
  });
  python.registerJsModule("guesslab_worker", {});
  writeFileSync("bytecode.json", python.runPython(`
    import sys; sys.dont_write_bytecode = False  # or each module is compiled twice
    from grader._ship.lab.bytecode import imported_bytecode
    imported_bytecode()`));
} catch (error) {
  console.error(`${error?.message ?? error}`);
  process.exit(1);
}
