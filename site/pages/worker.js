// Runs the Python package off the page's thread. It tells how far loading has come, says when it
// is ready, and then answers each request.

/** All of Python's files, by name. Any that is missing or cut off is an error at once. */
async function download() {
  // "no-cache" has the browser ask if its copy is current, so that no two builds are mixed.
  const get = async (name) => {
    const response = await fetch(name, { cache: "no-cache" });
    if (!response.ok) throw new Error(`${name} could not be fetched`);
    return response;
  };
  const sizes = await (await get("sizes.json")).json();
  const total = Object.values(sizes).reduce((sum, size) => sum + size);
  let loaded = 0;

  const whole = async (name) => {
    const reader = (await get(name)).body.getReader();
    const pieces = [];
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      pieces.push(read.value);
      loaded += read.value.length;
      postMessage({ progress: { loaded, total } });
    }
    const file = new Blob(pieces, { type: name.endsWith(".wasm") ? "application/wasm" : "text/javascript" });
    if (file.size !== sizes[name]) throw new Error(`${name} is cut off`);
    return [name, file];
  };
  return Object.fromEntries(await Promise.all(Object.keys(sizes).map(whole)));
}

async function startPython(files) {
  // Left to fetch its own files, Pyodide would tell neither of progress nor of failure.
  self.fetch = async (address) => new Response(files[String(address).split("/").pop()]);
  const imported = (name) => import(URL.createObjectURL(files[name]));
  const { loadPyodide } = await imported("pyodide.mjs");
  const { default: createPyodideModule } = await imported("pyodide.asm.mjs");
  const python = await loadPyodide({ indexURL: new URL(".", location.href).href, createPyodideModule });
  python.unpackArchive(await files["packages.zip"].arrayBuffer(), "zip");
  return python;
}

async function load() {
  const python = await startPython(await download());
  const jobs = python.pyimport("jobs").JOBS;
  const json = python.pyimport("json");
  // By way of JSON, since Pyodide would not turn null into None.
  const converted = (value) =>
    value instanceof Uint8Array ? python.toPy(value).tobytes() : json.loads(JSON.stringify(value));
  onmessage = ({ data: { id, job, values } }) => {
    const reply = jobs.get(job)(...values.map(converted));
    postMessage({ id, reply: JSON.parse(json.dumps(reply)) });
  };
  postMessage({ ready: true });
}

load().catch(reportError);
