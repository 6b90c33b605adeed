// The engine's records in its memory. Every offset comes from the file's own account of them,
// which `scripts/compiler/interface.py` writes.

/**
 * A number's type, a record's name, or a vector's item and length. A length may name a size.
 * @typedef {string | [any, number | string]} Shape
 * @typedef {{ size: number, isSized: boolean, fields: Record<string, [number, Shape]> }} Layout
 */

const PAGE = 1 << 16;
const ALIGNMENT = 16;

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

export class Heap {
  /**
   * @param {any} exports Of an instance.
   * @param {Record<string, Layout>} layouts
   * @param {Record<string, number>} sizes
   */
  constructor(exports, layouts, sizes) {
    this.memory = exports.memory;
    this.layouts = layouts;
    this.sizes = sizes;
    /** Set it back to free all that was made since. */
    this.free = aligned(exports.__heap_base.value);
    /** @type {any} */
    this.view = new DataView(this.memory.buffer);
  }

  /**
   * A new record: zeros, but for some values.
   * @param {string} kind
   * @returns {Cell}
   */
  make(kind, values = {}) {
    const at = this.#take(this.layouts[kind].size);
    for (const [offset, shape] of Object.values(this.layouts[kind].fields)) {
      if (!this.isSized(shape)) continue;
      const start = typeof shape === "string" ? this.make(shape).at : this.#take(this.bytes(shape));
      this.view.setInt32(at + offset, start - at, true);
    }
    if (this.isSized(kind)) this.view.setInt32(at, this.free - at, true);
    return new Cell(this, kind, at).set(values);
  }

  /**
   * A copy of a record, from the `bytes` of one in any worker.
   * @param {string} kind
   * @param {Uint8Array} bytes
   */
  load(kind, bytes) {
    return new Cell(this, kind, this.#take(bytes.length)).load(bytes);
  }

  /** @param {Shape} shape */
  isSized = (shape) =>
    Array.isArray(shape) ? typeof shape[1] === "string" : this.layouts[shape]?.isSized;

  /** @param {Shape} vector */
  length = ([, length]) => (typeof length === "string" ? this.sizes[length] : length);

  /** @type {(shape: Shape) => number} */
  bytes = (shape) =>
    Array.isArray(shape)
      ? this.bytes(shape[0]) * this.length(shape)
      : (this.layouts[shape]?.size ?? NUMBERS[shape][1]);

  /** @param {number} bytes */
  #take(bytes) {
    const at = this.free;
    this.free += aligned(bytes);
    if (this.free > this.view.byteLength) {
      this.memory.grow(Math.ceil((this.free - this.view.byteLength) / PAGE));
      this.view = new DataView(this.memory.buffer);
    }
    new Uint8Array(this.memory.buffer).fill(0, at, this.free);
    return at;
  }
}

/** A record, a vector or a number, at an address. */
export class Cell {
  /**
   * @param {Heap} heap
   * @param {Shape} shape
   * @param {number} at
   */
  constructor(heap, shape, at) {
    this.heap = heap;
    this.shape = shape;
    this.at = at;
  }

  /**
   * A record's field, or a vector's item.
   * @param {any} key
   * @returns {Cell}
   */
  part(key) {
    const { heap, shape, at } = this;
    if (Array.isArray(shape)) {
      if (key >= 0 && key < heap.length(shape)) {
        return new Cell(heap, shape[0], at + key * heap.bytes(shape[0]));
      }
      throw new RangeError(`no room for item ${key}`);
    }
    const [offset, inner] = heap.layouts[shape].fields[key];
    const start = heap.isSized(inner) ? heap.view.getInt32(at + offset, true) : offset;
    return new Cell(heap, inner, at + start);
  }

  /**
   * As plain numbers, truth values, lists and objects: all of it, or one part.
   * @param {string | number} [key]
   * @returns {any}
   */
  get(key) {
    if (key !== undefined) return this.part(key).get();
    const { heap, shape, at } = this;
    if (Array.isArray(shape)) {
      return Array.from({ length: heap.length(shape) }, (_, index) => this.get(index));
    }
    if (shape === "bool") return heap.view.getUint8(at) !== 0;
    if (shape in NUMBERS) return Number(heap.view[`get${NUMBERS[shape][0]}`](at, true));
    return Object.fromEntries(Object.keys(heap.layouts[shape].fields).map((n) => [n, this.get(n)]));
  }

  /** A copy of a record that holds a sized vector, and so begins with its own size. */
  bytes() {
    const { heap, at } = this;
    return new Uint8Array(heap.memory.buffer).slice(at, at + heap.view.getInt32(at, true));
  }

  /** @param {Uint8Array} bytes Of a record of the same shape. */
  load(bytes) {
    new Uint8Array(this.heap.memory.buffer).set(bytes, this.at);
    return this;
  }

  /** @param {any} value Whatever it leaves out stays as it is. */
  set(value) {
    if (typeof value === "object") {
      for (const [key, inner] of Object.entries(value)) this.part(key).set(inner);
    } else {
      const [type, , convert] = NUMBERS[String(this.shape)];
      this.heap.view[`set${type}`](this.at, convert(value), true);
    }
    return this;
  }
}
