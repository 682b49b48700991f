// Makes the secrets and keys, and seals and opens packets. The cryptography is all WebCrypto's.
//
// A packet is a header in the clear, and then AES-GCM's output, which authenticates the header too:
//
//     kind (1 byte) | the connection's id (16) | nonce (12) | sealed content
//
// A greeting is sealed with keys that come from the link alone. A frame is sealed with keys that
// the two ends agree by ECDH, so someone who has the link and listens still cannot open it.
// No release may change the topic, the link's keys or a greeting's packet: they are how two
// releases find out that they differ.

/** @import { Bytes, Keys, Role } from "./types.js" */

export const GREETING = 0;
export const FRAME = 1;
export const ID_BYTES = 16;

const NONCE_AT = 1 + ID_BYTES;
const NONCE_BYTES = 12;
const HEADER_BYTES = NONCE_AT + NONCE_BYTES;
const TAG_BYTES = 16;
const LARGEST_PACKET = 61_000;
const CURVE = { name: "ECDH", namedCurve: "P-256" };
const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
const encoder = new TextEncoder();

/** Returns 132 random bits, as text that can stand in a link. */
export function newSecret() {
  return Array.from(randomBytes(22), (byte) => LETTERS[byte % LETTERS.length]).join("");
}

/** @param {unknown} text */
export function isSecret(text) {
  return typeof text === "string" && /^[\w-]{22}$/.test(text);
}

/** @param {number} count */
export function randomBytes(count) {
  return crypto.getRandomValues(new Uint8Array(count));
}

/** @param {Uint8Array} bytes */
export function toHex(bytes) {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Derives what every holder of a link knows: the start of its topics, and the keys for greetings.
 * @param {string} secret
 * @param {Role} role
 */
export async function deriveLink(secret, role) {
  const material = await keyMaterial(encoder.encode(secret));
  const room = await crypto.subtle.deriveBits(hkdf("", "topic"), material, 128);
  return { topic: `speedbox/${toHex(new Uint8Array(room))}`, keys: await deriveKeys(material, "", role) };
}

/** Makes one end's fresh contribution to a connection's keys. */
export async function newKeyPair() {
  const { privateKey, publicKey } = await crypto.subtle.generateKey(CURVE, false, ["deriveBits"]);
  return { privateKey, publicBytes: [...new Uint8Array(await crypto.subtle.exportKey("raw", publicKey))] };
}

/**
 * Derives a connection's keys. Returns null if what the other end sent is not a public key.
 * @param {string} secret
 * @param {Role} role
 * @param {CryptoKey} privateKey
 * @param {unknown} publicBytes  the other end's
 */
export async function agreeKeys(secret, role, privateKey, publicBytes) {
  if (!Array.isArray(publicBytes)) return null;
  try {
    const theirs = await crypto.subtle.importKey("raw", Uint8Array.from(publicBytes), CURVE, false, []);
    const shared = await crypto.subtle.deriveBits({ name: "ECDH", public: theirs }, privateKey, 256);
    return await deriveKeys(await keyMaterial(shared), secret, role);
  } catch {
    return null;
  }
}

/**
 * @param {CryptoKey} key
 * @param {number} kind
 * @param {Bytes} id
 * @param {Bytes} content
 * @returns {Promise<Bytes>}
 */
export async function seal(key, kind, id, content) {
  const packet = new Uint8Array(HEADER_BYTES + content.length + TAG_BYTES);
  packet.set([kind, ...id, ...randomBytes(NONCE_BYTES)]);
  packet.set(new Uint8Array(await crypto.subtle.encrypt(aesGcm(packet), key, content)), HEADER_BYTES);
  return packet;
}

/**
 * Returns a packet's content, or null if the packet was not sealed with this key, just as it is.
 * @param {CryptoKey} key
 * @param {Bytes} packet
 */
export function unseal(key, packet) {
  return crypto.subtle.decrypt(aesGcm(packet), key, packet.subarray(HEADER_BYTES)).then(
    (content) => new Uint8Array(content),
    () => null,
  );
}

/**
 * Returns what a packet claims to be, or null if no packet has its size.
 * @param {Bytes} packet
 */
export function readHeader(packet) {
  if (packet.length < HEADER_BYTES + TAG_BYTES || packet.length > LARGEST_PACKET) return null;
  return { kind: packet[0], id: Uint8Array.from(packet.subarray(1, NONCE_AT)) };
}

/** @param {Bytes} packet */
function aesGcm(packet) {
  const header = packet.subarray(0, HEADER_BYTES);
  return { name: "AES-GCM", iv: header.subarray(NONCE_AT), additionalData: header };
}

/** @param {BufferSource} bytes */
function keyMaterial(bytes) {
  return crypto.subtle.importKey("raw", bytes, "HKDF", false, ["deriveBits", "deriveKey"]);
}

/**
 * @param {string} salt
 * @param {string} purpose
 */
function hkdf(salt, purpose) {
  return { name: "HKDF", hash: "SHA-256", salt: encoder.encode(salt), info: encoder.encode(`speedbox ${purpose}`) };
}

/**
 * @param {CryptoKey} material
 * @param {string} salt
 * @param {Role} role
 * @returns {Promise<Keys>}
 */
async function deriveKeys(material, salt, role) {
  const derive = (/** @type {Role} */ sender, /** @type {KeyUsage} */ use) =>
    crypto.subtle.deriveKey(hkdf(salt, `from ${sender}`), material, { name: "AES-GCM", length: 256 }, false, [use]);
  const other = role === "host" ? "friend" : "host";
  return { sending: await derive(role, "encrypt"), receiving: await derive(other, "decrypt") };
}
