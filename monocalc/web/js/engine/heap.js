// The engine's records in its memory, seen as objects and arrays. Every offset comes from the
// file's own account of them, which `scripts/compiler` writes, as it does `records.d.ts`.

/**
 * @import { Records } from "./records.js"
 * @typedef {string | [any, number | string]} Shape A number's type and any enum, a record's name,
 *   or a vector's item and length. A length may name a size.
 * @typedef {{ size: number, isSized: boolean, fields: Record<string, [number, Shape]> }} Layout
 */

const [PAGE, ALIGNMENT] = [1 << 16, 16];
const [ADDRESS, COPY] = [Symbol("address"), Symbol("copy")];

/** @type {Record<string, [string, string, number, (value: any) => unknown]>} */
const NUMBERS = {
  bool: ["getUint8", "setUint8", 1, Number],
  int8: ["getInt8", "setInt8", 1, Number],
  int16: ["getInt16", "setInt16", 2, Number],
  int32: ["getInt32", "setInt32", 4, Number],
  int64: ["getBigInt64", "setBigInt64", 8, BigInt],
  uint64: ["getBigUint64", "setBigUint64", 8, BigInt],
  float32: ["getFloat32", "setFloat32", 4, Number],
  float64: ["getFloat64", "setFloat64", 8, Number],
};

/** @type {Record<string, string[]>} */
const split = {};
/** @param {string} shape Gives a number's type, and any enum. */
const partsOf = (shape) => (split[shape] ??= shape.split(" "));

/** @param {number} bytes */
const aligned = (bytes) => Math.ceil(bytes / ALIGNMENT) * ALIGNMENT;

/** @type {<T>(view: T) => T} A copy that outlasts the memory, and can go to another worker. */
export const plain = (/** @type {any} */ view) => {
  if (typeof view !== "object") return view;
  if (view[COPY]) return view[COPY]();
  if (Array.isArray(view)) return view.map(plain);
  return Object.fromEntries(Object.entries(view).map(([key, item]) => [key, plain(item)]));
};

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
      ? this.#size(shape[0]) * this.#length(shape)
      : (this.layouts[shape]?.size ?? NUMBERS[partsOf(shape)[0]][2]);

  /** @type {(vector: any) => number} */
  #length = ([, length]) => this.sizes[length] ?? length;

  /** @type {(shape: Shape, at: number, key: any) => [Shape, number] | undefined} Of an item or a field. */
  #place(shape, at, key) {
    if (Array.isArray(shape)) {
      const isInside = key >= 0 && key < this.#length(shape);
      return isInside ? [shape[0], at + key * this.#size(shape[0])] : undefined;
    }
    if (!Object.hasOwn(this.layouts[shape].fields, key)) return undefined;
    const [offset, inner] = this.layouts[shape].fields[key];
    return [inner, at + (this.#isSized(inner) ? this.data.getInt32(at + offset, true) : offset)];
  }

  /** @type {(shape: Shape, at: number) => any} */
  #read(shape, at) {
    if (Array.isArray(shape)) return this.#view([shape[0], this.#length(shape)], at); // sizes change
    if (shape in this.layouts) return this.#view(shape, at);
    const [type, kind] = partsOf(shape);
    const value = Number(this.data[NUMBERS[type][0]](at, true));
    return kind ? this.enums[kind][value] : type === "bool" ? value !== 0 : value;
  }

  /** @type {(shape: Shape, at: number) => any} Far quicker than reading it through a view. */
  #copy(shape, at) {
    const inner = (/** @type {any} */ key) =>
      this.#copy(.../** @type {[Shape, number]} */ (this.#place(shape, at, key)));
    if (Array.isArray(shape))
      return Array.from({ length: this.#length(shape) }, (_, n) => inner(n));
    if (!(shape in this.layouts)) return this.#read(shape, at);
    return Object.fromEntries(
      Object.keys(this.layouts[shape].fields).map((key) => [key, inner(key)]),
    );
  }

  /** @type {(shape: Shape, at: number) => any} */
  #view(shape, at) {
    const place = (/** @type {unknown} */ key) =>
      typeof key === "string" && this.#place(shape, at, key);
    return new Proxy(Array.isArray(shape) ? [] : this.layouts[shape].fields, {
      has: (_, key) => Boolean(place(key)),
      get: (/** @type {any} */ like, key) => {
        const found = place(key);
        if (found) return this.#read(...found);
        if (key === ADDRESS) return at;
        if (key === COPY) return () => this.#copy(shape, at);
        return key === "length" && Array.isArray(shape) ? shape[1] : like[key];
      },
      set: (_, key, value) => this.#set(shape, at, key, value) ?? true,
    });
  }

  /** @type {(shape: Shape, at: number, key: any, value: any) => void} What it leaves out stays as it is. */
  #set(outer, start, key, value) {
    const place = this.#place(outer, start, key);
    if (!place) throw new RangeError(`no room for ${String(key)}`);
    const [shape, at] = place;
    if (Array.isArray(value))
      for (const [n, item] of value.entries()) this.#set(shape, at, n, item);
    else if (typeof value === "object")
      for (const name in value) this.#set(shape, at, name, value[name]);
    else if (value !== undefined) {
      const [type, kind] = partsOf(String(shape));
      const number = kind && typeof value === "string" ? this.enums[kind].indexOf(value) : value;
      this.data[NUMBERS[type][1]](at, NUMBERS[type][3](number), true);
    }
  }
}
