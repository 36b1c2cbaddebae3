// Loads KaTeX and CodeMirror on demand: they outweigh the rest of the site many times over.

/** @type {Map<string, Promise<unknown>>} */
const requested = new Map();

/**
 * Adds a script or a style sheet to the page once. Scripts run in the order of the calls.
 * @param {string} path under /vendor/
 */
function loadFile(path) {
  const url = `/vendor/${path}`;
  const loading = requested.get(url) || new Promise((resolve, reject) => {
    const element = path.endsWith(".css")
      ? Object.assign(document.createElement("link"), { rel: "stylesheet", href: url })
      : Object.assign(document.createElement("script"), { src: url, async: false });
    element.onload = resolve;
    element.onerror = () => reject(new Error(`Cannot load ${url}`));
    document.head.append(element);
  });
  requested.set(url, loading);
  return loading;
}

export function loadKatex() {
  return Promise.all(["katex/katex.min.css", "katex/katex.min.js"].map(loadFile));
}

export function loadCodeMirror() {
  const files = ["lib/codemirror.css", "lib/codemirror.js", "addon/edit/matchbrackets.js", "mode/meta.js"];
  return Promise.all(files.map((file) => loadFile(`codemirror/${file}`)));
}

/**
 * Loads the highlighting for a language's `editor_mode`, and gives CodeMirror's name for it.
 * @param {string} [mode] a name or an extension in CodeMirror's own list of languages
 */
export async function loadMode(mode = "") {
  await loadCodeMirror();
  const known = CodeMirror.findModeByName(mode) || CodeMirror.findModeByExtension(mode);
  if (!known || known.mode === "null") return "text/plain";
  return loadFile(`codemirror/mode/${known.mode}/${known.mode}.js`).then(() => known.mime, () => "text/plain");
}
