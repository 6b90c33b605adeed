// The engine's records in its memory, seen as objects and arrays. Every offset comes from the
// file's own account of them, which `scripts/compiler` writes, as it does `records.d.ts`.

/**
 * @import { Records } from "./records.js"
 * @typedef {string | [any, number | string]} Shape A number's type and any enum, a record's name,
 *   or a vector's item and length. A length may name a size.
 * @typedef {{ size: number, isSized: boolean, fields: Record<string, [number, Shape]> }} Layout
 */

const [PAGE, ALIGNMENT] = [1 << 16, 16];
const ADDRESS = Symbol("address");

/** @type {Record<string, [string, number, (value: any) => unknown]>} */
const NUMBERS = {
  bool: ["Uint8", 1, Number],
  int8: ["Int8", 1, Number],
  int16: ["Int16", 2, Number],
  int32: ["Int32", 4, Number],
  int64: ["BigInt64", 8, BigInt],
  uint64: ["BigUint64", 8, BigInt],
  float32: ["Float32", 4, Number],
  float64: ["Float64", 8, Number],
};

/** @param {number} bytes */
const aligned = (bytes) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** @type {<T>(view: T) => T} A copy that outlasts the memory, and can go to another worker. */
export const plain = (/** @type {any} */ view) =>
  Array.isArray(view)
    ? Array.from(view, plain)
    : typeof view === "object"
      ? Object.fromEntries(Object.keys(view).map((key) => [key, plain(view[key])]))
      : view;

/** @type {<T>(items: T[], count: number) => T[]} The part of a vector that is in use. */
export const first = (items, count) => plain(items.slice(0, count));

/** @param {Records["Speech"]} speech */
export const phrasesIn = ({ phrases, count }) => first(phrases, count);

export class Heap {
  /**
   * @param {WebAssembly.Module} module
   * @param {Record<string, number>} sizes
   */
  constructor(module, sizes) {
    const [section] = WebAssembly.Module.customSections(module, "monocalc");
    /** @type {{ records: Record<string, Layout>, enums: Record<string, string[]> }} */
    const { records, enums } = JSON.parse(new TextDecoder().decode(section));
    this.layouts = records;
    this.enums = enums;
    this.sizes = { ...sizes };
    /** @type {any} */
    this.exports = new WebAssembly.Instance(module).exports;
    /** Set it back to free all that was made since. */
    this.free = aligned(this.exports.__heap_base.value);
    /** @type {any} */
    this.data = new DataView(this.exports.memory.buffer);
  }

  /** @type {(entry: string, ...given: any[]) => number} */
  run = (entry, ...given) =>
    Number(this.exports[entry](...given.map((item) => item[ADDRESS] ?? BigInt(item))));

  /** @type {<K extends keyof Records>(kind: K, values?: object) => Records[K]} Zeros, but for these. */
  make = (kind, values = {}) => Object.assign(this.#read(kind, this.#lay(kind)), values);

  /** @param {any} record One that holds a sized vector, and so begins with its own size. */
  bytes({ [ADDRESS]: at }) {
    return new Uint8Array(this.data.buffer).slice(at, at + this.data.getInt32(at, true));
  }

  /** @type {<T>(record: T, bytes: Uint8Array) => T} From one of the same shape, in any worker. */
  load = (/** @type {any} */ record, bytes) => {
    new Uint8Array(this.data.buffer).set(bytes, record[ADDRESS]);
    return record;
  };

  /** @type {(shape: Shape) => number} */
  #lay(shape) {
    const at = this.free;
    this.free += aligned(this.#size(shape));
    if (this.free > this.data.byteLength) {
      this.exports.memory.grow(Math.ceil((this.free - this.data.byteLength) / PAGE));
      this.data = new DataView(this.exports.memory.buffer);
    }
    new Uint8Array(this.data.buffer).fill(0, at, this.free);
    if (Array.isArray(shape) || !this.#isSized(shape)) return at;
    for (const [offset, inner] of Object.values(this.layouts[shape].fields)) {
      const start = this.#isSized(inner) && this.#lay(inner);
      if (start) this.data.setInt32(at + offset, start - at, true);
    }
    this.data.setInt32(at, this.free - at, true);
    return at;
  }

  /** @param {Shape} shape */
  #isSized = (shape) =>
    Array.isArray(shape) ? typeof shape[1] === "string" : this.layouts[shape]?.isSized;

  /** @type {(shape: Shape) => number} */
  #size = (shape) =>
    Array.isArray(shape)
      ? this.#size(shape[0]) * (this.sizes[shape[1]] ?? shape[1])
      : (this.layouts[shape]?.size ?? NUMBERS[shape.split(" ")[0]][1]);

  /** @type {(shape: Shape, at: number) => any} */
  #read(shape, at) {
    if (Array.isArray(shape)) {
      const [length, step] = [this.sizes[shape[1]] ?? shape[1], this.#size(shape[0])];
      const item = (/** @type {any} */ key) =>
        key >= 0 && key < length && [shape[0], at + key * step];
      return this.#view([], item, at, length);
    }
    const fields = this.layouts[shape]?.fields;
    if (fields) {
      /** @param {string} key */
      const field = (key, [offset, inner] = Object.hasOwn(fields, key) ? fields[key] : [0, ""]) =>
        inner && [
          inner,
          at + (this.#isSized(inner) ? this.data.getInt32(at + offset, true) : offset),
        ];
      return this.#view(fields, field, at);
    }
    const [type, kind] = shape.split(" ");
    const value = Number(this.data[`get${NUMBERS[type][0]}`](at, true));
    return kind ? this.enums[kind][value] : type === "bool" ? value !== 0 : value;
  }

  /** @type {(like: any, find: (key: string) => any, at: number, length?: number) => any} */
  #view(like, find, at, length) {
    /** @type {(key: string | symbol) => [Shape, number]} */
    const place = (key) => typeof key === "string" && find(key);
    return new Proxy(like, {
      has: (_, key) => Boolean(place(key)),
      get: (_, key) => {
        const found = place(key);
        if (found) return this.#read(...found);
        if (key === ADDRESS) return at;
        return key === "length" ? length : like[key];
      },
      set: (_, key, value) => {
        if (!place(key)) throw new RangeError(`no room for ${String(key)}`);
        this.#write(...place(key), value);
        return true;
      },
    });
  }

  /** @type {(shape: any, at: number, value: any) => void} What it leaves out stays as it is. */
  #write(shape, at, value) {
    if (typeof value === "object") Object.assign(this.#read(shape, at), value);
    else if (value !== undefined) {
      const [type, kind] = shape.split(" ");
      const number = kind && typeof value === "string" ? this.enums[kind].indexOf(value) : value;
      this.data[`set${NUMBERS[type][0]}`](at, NUMBERS[type][2](number), true);
    }
  }
}
