// Run by the build, in Node: compiles Python sources with the very Python that the page will run.
// Usage: node compile.mjs PYODIDE_FOLDER < [[name, source, optimize], ...] > [base64 of a .pyc, ...]
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { pathToFileURL } from "node:url";

const { loadPyodide } = await import(pathToFileURL(join(process.argv[2], "pyodide.mjs")).href);
// Tracebacks keep their lines but lose their columns, which are a fifth of the download.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.globals.set("jobs", await text(process.stdin));
try {
  process.stdout.write(
    pyodide.runPython(`
import base64, importlib.util, json, marshal

def pyc(name, source, optimize):
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return base64.b64encode(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)).decode()

json.dumps([pyc(*job) for job in json.loads(jobs)])
`),
  );
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
