// Downloads and starts Python, counting the bytes as they come.

/** @import { Pyodide, Release } from "./types.js" */

export const APP = "/app.zip";
const WASM = { "content-type": "application/wasm" };

/** The network failed, and not the browser. */
export class NotDownloaded extends Error {}

/**
 * @param {Release} release
 * @param {(share: number) => void} progressed  of all the bytes
 * @returns {Promise<Pyodide>} with the app on its path
 */
export async function startPython({ runtime, lock, downloads }, progressed) {
  const total = Object.values(downloads).reduce((sum, [, bytes]) => sum + bytes, 0);
  let arrived = 0;
  /** @param {[string, number]} file */
  const start = (file) => download(...file, (bytes) => progressed((arrived += bytes) / total));
  const [wasm, library, app] = [downloads.wasm, downloads.library, downloads.app].map(start);
  const indexURL = new URL(runtime, document.baseURI).href;
  const scripts = Promise.all(["pyodide.js", "pyodide.asm.js"].map((name) => import(indexURL + name)));

  // Pyodide cannot be handed its files, and only logs a failure to compile: so it is lent these two.
  const { fetch } = globalThis;
  const { instantiateStreaming } = WebAssembly;
  globalThis.fetch = (address) => (String(address).endsWith(".wasm") ? wasm : library).response;
  /** @type {Promise<never>} */
  const notCompiled = new Promise((_, fail) => {
    WebAssembly.instantiateStreaming = (...given) => {
      const compiled = instantiateStreaming(...given);
      compiled.catch(fail);
      return compiled;
    };
  });
  const loaded = scripts.then(
    ([{ loadPyodide }, { default: createPyodideModule }]) =>
      loadPyodide({ indexURL, createPyodideModule, lockFileContents: lock }),
    (cause) => Promise.reject(cause instanceof TypeError ? new NotDownloaded("", { cause }) : cause),
  );
  const arrival = Promise.all([wasm.whole, library.whole, app.whole]);
  try {
    /** @type {[Pyodide, unknown]} */
    const [python] = await Promise.all([Promise.race([loaded, notCompiled]), arrival]);
    await addToPath(python, APP, await app.response);
    return python;
  } catch (error) {
    await arrival; // half a file fails to compile too, and this says why
    throw error;
  } finally {
    globalThis.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}

/**
 * @param {Pyodide} python
 * @param {string} path
 * @param {Response} archive
 */
export async function addToPath(python, path, archive) {
  if (!archive.ok) throw new NotDownloaded(archive.url);
  python.FS.writeFile(path, new Uint8Array(await archive.arrayBuffer()));
  python.runPython(`import sys; sys.path.append("${path}")`);
}

/**
 * @param {string} address
 * @param {number} size
 * @param {(bytes: number) => void} count
 */
function download(address, size, count) {
  const fetched = fetch(address);
  const whole = fetched.then(async (response) => {
    const reader = response.clone().body?.getReader();
    let bytes = 0;
    for (let part; (part = (await reader?.read())?.value); bytes += part.length) count(part.length);
    if (bytes !== size) throw new Error(`${bytes} bytes of ${size}`);
  });
  // Not every host knows WebAssembly's type. A response that has it keeps the browser's compiled copy.
  const isMistyped = (/** @type {Response} */ { headers }) =>
    address.endsWith(".wasm") && headers.get("content-type") !== WASM["content-type"];
  const response = fetched.then((sent) => (isMistyped(sent) ? new Response(sent.body, { headers: WASM }) : sent));
  response.catch(() => null); // `whole` reports it
  return { response, whole: whole.catch((cause) => Promise.reject(new NotDownloaded(address, { cause }))) };
}
