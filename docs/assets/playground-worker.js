// Runs docs/td_site/in_browser.py, and the real package, in Pyodide.

const PYODIDE = "https://cdn.jsdelivr.net/pyodide/v314.0.8/full/pyodide.mjs";
let answer = null;

async function load(archive) {
  const { loadPyodide } = await import(PYODIDE);
  const pyodide = await loadPyodide();
  pyodide.unpackArchive(Uint8Array.from(atob(archive), (c) => c.charCodeAt(0)), "zip");
  return pyodide.pyimport("td_site.in_browser").answer;
}

onmessage = async ({ data }) => {
  try {
    if (!answer) {
      answer = await load(data.archive);
      postMessage({ loaded: true });
    }
    postMessage(JSON.parse(answer(data.action, JSON.stringify(data.fields))));
  } catch (error) {
    const what = answer ? "Python stopped" : `Python did not load from ${new URL(PYODIDE).host}. Are you online? The browser says`;
    postMessage({ failure: `${what}: ${error.message}` });
  }
};
