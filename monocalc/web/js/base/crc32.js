// The checksum of saved games, and the code by which the engine names a message.

const TABLE = Int32Array.from({ length: 256 }, (_, byte) =>
  Array.from({ length: 8 }).reduce((crc) => (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0), byte),
);

/** @param {string | Uint8Array} given */
export function crc32(given) {
  const bytes = typeof given === "string" ? new TextEncoder().encode(given) : given;
  return ~bytes.reduce((crc, byte) => TABLE[(crc ^ byte) & 255] ^ (crc >>> 8), -1) >>> 0;
}
