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
  const files = [
    "lib/codemirror.css",
    "lib/codemirror.js",
    "addon/edit/matchbrackets.js",
    ...["clike", "python", "pascal", "go"].map((mode) => `mode/${mode}/${mode}.js`),
  ];
  return Promise.all(files.map((file) => loadFile(`codemirror/${file}`)));
}

const MIME_TYPES = new Map([
  ["c", "text/x-csrc"],
  ["cpp", "text/x-c++src"],
  ["go", "text/x-go"],
  ["java", "text/x-java"],
  ["pascal", "text/x-pascal"],
  ["python", "text/x-python"],
]);

/**
 * CodeMirror's name for one of the server's modes.
 * @param {string} [mode]
 */
export function mimeType(mode = "") {
  return MIME_TYPES.get(mode) || "text/plain";
}
