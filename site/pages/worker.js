// Runs the Python package off the page's thread. It says when it is ready, then answers each request.

async function load() {
  const packages = fetch("packages.zip").then((response) => response.arrayBuffer());
  const { loadPyodide } = await import("./pyodide.mjs");
  const python = await loadPyodide();
  python.unpackArchive(await packages, "zip");
  const { report } = python.pyimport("report");
  onmessage = ({ data: { id, bytes, name, numbers } }) => {
    const parts = report(python.toPy(bytes), name, ...numbers);
    postMessage({ id, report: JSON.parse(parts.next().value) });
    postMessage({ id, page: parts.next().value });
  };
  postMessage({ ready: true });
}

load().catch(reportError);
