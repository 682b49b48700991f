// The keys by which another device knows this one's people again. The private half never leaves it.

const CURVE = { name: "ECDSA", namedCurve: "P-256" };
const SIGNING = { name: "ECDSA", hash: "SHA-256" };

/** @type {Map<string, Promise<JsonWebKey>>} by person. A browser that refuses storage has only these */
const made = new Map();

/** @param {string} person */
async function storedOrNew(person) {
  const name = `speedbox-key-${person}`;
  try {
    const stored = JSON.parse(localStorage.getItem(name) ?? "");
    await crypto.subtle.importKey("jwk", stored, CURVE, false, ["sign"]);
    return stored;
  } catch {
    // There is none yet.
  }
  const { privateKey } = await crypto.subtle.generateKey(CURVE, true, ["sign"]);
  const key = await crypto.subtle.exportKey("jwk", privateKey);
  try {
    localStorage.setItem(name, JSON.stringify(key));
  } catch {
    // It lasts as long as the page, as the scores then do.
  }
  return key;
}

/**
 * What is signed holds for one end of one link, so whoever sees a proof cannot use it on another.
 * @param {string} role
 * @param {string} secret
 */
const claim = (role, secret) => new TextEncoder().encode(`speedbox ${role} ${secret}`);

/**
 * Gives a person's public key, and the proof that this device holds its private half.
 * @param {string} person
 * @param {string} role
 * @param {string} secret
 */
export async function prove(person, role, secret) {
  const making = made.get(person) ?? storedOrNew(person);
  made.set(person, making);
  const stored = await making;
  const key = await crypto.subtle.importKey("jwk", stored, CURVE, false, ["sign"]);
  const proof = await crypto.subtle.sign(SIGNING, key, claim(role, secret));
  return { key: `${stored.x}.${stored.y}`, proof: [...new Uint8Array(proof)] };
}

/**
 * Gives the other end's key as this browser spells it. It fails unless the proof holds.
 * @param {{ key: string, proof: number[] }} said  which nobody has checked
 * @param {string} role
 * @param {string} secret
 */
export async function check({ key, proof }, role, secret) {
  const [x, y] = key.split(".");
  const theirs = await crypto.subtle.importKey("jwk", { kty: "EC", crv: "P-256", x, y }, CURVE, true, ["verify"]);
  const signature = Uint8Array.from(proof.slice(0, 64));
  if (!(await crypto.subtle.verify(SIGNING, theirs, signature, claim(role, secret)))) throw new Error("No proof");
  const spelt = await crypto.subtle.exportKey("jwk", theirs);
  return `${spelt.x}.${spelt.y}`;
}
