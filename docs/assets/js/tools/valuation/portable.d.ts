// The build writes portable.js from `monocalc.bots.valuation`. These are the types of what it uses.

type Tables = Record<string, unknown>;

export function take_stock(view: Tables, odds: Tables): void;
export function survey(view: Tables, odds: Tables): void;
export function exchange(view: Tables, odds: Tables, deal: Tables, way: number): void;
export function appraise_paying(
  view: Tables,
  odds: Tables,
  payer: number,
  payee: number,
  price: number,
): void;
export function limits(
  view: Tables,
  odds: Tables,
  deal: Tables,
  seat: number,
): [number, number, number];
export function reserve_price(
  least: number,
  most: number,
  cap: number,
  share: number,
  margin: number,
): number;
