// Loads a library when it is first needed. The build copies each from npm into libraries/.

let failures = 0;

/** @param {"mqtt.js" | "uqr.js"} name */
export async function loadLibrary(name) {
  // A browser remembers that an address failed to import, so a new attempt needs a new address.
  const query = failures === 0 ? "" : `?attempt=${failures}`;
  try {
    return await import(`./libraries/${name}${query}`);
  } catch (error) {
    failures += 1;
    throw error;
  }
}
