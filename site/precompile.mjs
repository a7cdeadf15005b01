// Adds bytecode for the modules that Pyodide imports as it starts, which saves visitors compiling
// them. Only Pyodide's own Python can write that bytecode. Usage: node precompile.mjs STDLIB.zip

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.FS.writeFile("stdlib.zip", readFileSync(process.argv[2]));
python.runPython(`
import sys
loaded = [getattr(module, "__file__", None) or "" for module in sys.modules.values()]

import py_compile, zipfile
unchecked = py_compile.PycInvalidationMode.UNCHECKED_HASH
with zipfile.ZipFile("stdlib.zip", "a", zipfile.ZIP_DEFLATED) as stdlib:
    for name in sorted({path.partition(".zip/")[2] for path in loaded} & {*stdlib.namelist()}):
        py_compile.compile(stdlib.extract(name, "sources"), "out", name, True, invalidation_mode=unchecked)
        stdlib.write("out", name + "c")
`);
writeFileSync(process.argv[2], python.FS.readFile("stdlib.zip"));
