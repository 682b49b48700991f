// Lays out what is inside a connection's packets:
//
//     type (1 byte) | serial (4) | number (4) | received (4) | length (4) | text | padding
//
// The serial counts frames, so a repeated one is known. The number counts the sender's messages:
// a message carries its own, and any other frame the next to be used. `received` is how many
// messages the sender has had in order.

/** @import { Bytes } from "./types.js" */
/** @typedef {{ type: number, serial: number, number: number, received: number, text: Bytes }} Frame */

/** A message of the connection's user. */
export const TEXT = 0;
/** The last message, after which the connection is closed. */
export const GOODBYE = 1;
/** Says only that the sender is there. */
export const HEARTBEAT = 2;
/** Asks for the messages from `received` on. */
export const MISSING = 3;
/** Closes the connection at once, whatever is still on its way. */
export const HANG_UP = 4;

const TEXT_AT = 17;
const BLOCK_BYTES = 256; // frames are padded to a multiple, so that a size does not spell out a card or a name

/** @param {Frame} frame */
export function packFrame({ type, serial, number, received, text }) {
  const bytes = new Uint8Array(Math.ceil((TEXT_AT + text.length) / BLOCK_BYTES) * BLOCK_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint8(0, type);
  view.setUint32(1, serial);
  view.setUint32(5, number);
  view.setUint32(9, received);
  view.setUint32(13, text.length);
  bytes.set(text, TEXT_AT);
  return bytes;
}

/**
 * @param {Bytes} bytes
 * @returns {Frame | null}
 */
export function unpackFrame(bytes) {
  if (bytes.length < TEXT_AT) return null;
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  return {
    type: view.getUint8(0),
    serial: view.getUint32(1),
    number: view.getUint32(5),
    received: view.getUint32(9),
    text: bytes.subarray(TEXT_AT, TEXT_AT + view.getUint32(13)),
  };
}
