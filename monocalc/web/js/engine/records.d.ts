// Written by scripts/build-engine, from the records in monocalc/engine.
export type Brain = "holder" | "list_price" | "set_trader" | "expert" | "hoarder" | "never_seller";
export type Action = "pass" | "buy" | "bid" | "want" | "build" | "sell" | "mortgage" | "lift" | "offer" | "accept" | "refuse" | "counter" | "pay" | "use_card" | "try" | "draw" | "give_up" | "move" | "roll" | "mr_monopoly" | "card" | "jailed" | "owes" | "completes" | "net_worth" | "wins" | "capped" | "gives" | "gets" | "salary" | "rent" | "tax" | "jail_fine" | "card_cash" | "pot" | "purchase" | "building" | "refund" | "loan" | "repayment" | "interest" | "deal_cash" | "estate" | "snake_eyes" | "dealt";
export type Ask = "nothing" | "over" | "manage" | "debt" | "buy" | "bid" | "want" | "bid_building" | "reply" | "jail" | "fine" | "bus" | "triple";
export type Fault = "none" | "not_now" | "not_yours" | "no_cash" | "out_of_range" | "no_set" | "uneven" | "full" | "no_supply" | "no_building" | "built_on" | "mortgaged" | "not_mortgaged" | "no_jail_card" | "solvent" | "no_offers" | "no_partner" | "empty_deal" | "not_theirs" | "still_in_debt" | "out_of_reach";
export type Stage = "open" | "start" | "roll" | "move" | "land" | "draw" | "end" | "deal";
export type Way = "nothing" | "answer" | "as_expert" | "as_holder" | "storey" | "deal" | "sale" | "selling" | "as_played";
export type Ground = "go" | "jail" | "go_to_jail" | "free" | "street" | "railroad" | "utility" | "card" | "tax";
export type Effect = "advance" | "nearest" | "next" | "back" | "back_to" | "jail" | "jail_free" | "cash" | "each_player" | "repairs" | "fine_or_draw" | "forward";
export type Wanted = "nothing" | "answer" | "card" | "fresh_roll" | "sale";
export type Topic = "none" | "buy" | "bid" | "jail" | "fine" | "build" | "debt" | "reply" | "offer" | "missed" | "move";
export type Part = "story" | "remark" | "moment" | "result" | "aim" | "question" | "note" | "situation" | "played" | "verdict" | "foil" | "reason" | "rule" | "risk" | "other" | "chance" | "hurdle" | "goods" | "theirs" | "ruling" | "limit" | "range";
export type Slot = "sentence" | "list" | "gives" | "gets";
export type Rule = "none" | "buy" | "bid" | "complete" | "block" | "price" | "houses" | "build" | "cushion" | "shortage" | "raise" | "jail" | "clock";
export interface Stance {
  share: number;
  settles: number;
  margin: number;
  doubt: number;
  wariness: number;
  hurry: number;
}
export interface Style {
  stance: Stance;
  noise: number;
  misjudgment: number;
  taste: number[];
  clinging: number;
  ambition: number;
  markup: number;
  temper: number;
  grudge: number;
  plans: number;
  lowball: number;
  premium: number;
  concessions: number;
  stride: number;
  patience: number;
  survey: number;
  worthwhile: number;
  enlarges: number;
  learning: number;
  disillusion: number;
  respect: number;
  persists: boolean;
  links: number;
  foresight: number;
  is_thorough: boolean;
  expects: number;
  probe: number;
  minds_the_clock: boolean;
  attention: number;
  tactics: boolean;
  horizon: number;
  caution: number;
  thrift: number;
  cushion: number;
  cash_kept: number;
  hoard: number;
  risk_aversion: number;
  unowned_worth: number;
  keenness: number;
}
export interface Net {
  first: number[][];
  bias: number[];
  second: number[];
}
export interface Stream {
  state: number;
}
export interface Offer {
  proposer: number;
  partner: number;
  cash: number;
  jail_cards: number;
  count: number;
  deeds: number[];
}
export interface Answer {
  action: Action;
  square: number;
  amount: number;
  deal: Offer;
}
export interface Approach {
  round: number;
  square: number;
  owner: number;
  in_a_row: number;
}
export interface Rest {
  square: number;
  rival: number;
  until: number;
  owners: number;
}
export interface Manners {
  approaches: Approach[];
  count: number;
  rests: Rest[];
}
export interface Plan {
  deal: Offer;
  key: number;
  merit: number;
  least: number;
  most: number;
  reserve: number;
  book: number;
  step: number;
  is_closed: boolean;
}
export interface Memory {
  key: number;
  refused: number;
  since: number;
  was_offered: boolean;
  is_closed: boolean;
}
export interface Mind {
  manners: Manners;
  annoyance: number[];
  shrewdness: number[];
  reluctance: number[];
  never_sells: boolean[];
  has_proposed: boolean[];
  offence: number[];
  found_out: number;
  since: number;
  target: number;
  turn: number;
  owners: number;
  holders: number[];
  unseen: number;
  surveyed: number;
  count: number;
  pending: number;
  plans: Plan[];
  memories: Memory[];
  sitting: number;
  way: number;
  group: number;
  goal: number;
}
export interface Bot {
  brain: Brain;
  attends: number;
  outside: number;
  style: Style;
  is_varied: boolean;
  levels: Style[];
  level: number;
  net: Net;
  stream: Stream;
  answer: Answer;
  turn: number;
  tried: number;
  mind: Mind;
}
export interface Debt {
  debtor: number;
  creditor: number;
  amount: number;
  reason: Action;
  square: number;
  chosen: boolean;
  announced: boolean;
}
export interface Event {
  amount: number;
  turn: number;
  round: number;
  square: number;
  detail: number;
  action: Action;
  seat: number;
  other: number;
}
export interface Hidden {
  leader: number;
  leader_square: number;
  best_bid: number;
  next_bid: number;
  dice_stream: Stream;
  speed_die_stream: Stream;
  card_stream: Stream;
  top: number[];
  left: number[];
  pile: number[];
  event_count: number;
  events: Event[];
}
export interface State {
  version: number;
  most_rounds: number;
  last_round: number;
  fewest: number;
  hotel: number;
  starter: number;
  logging: boolean;
  is_polite: boolean;
  asked: Ask;
  actor: number;
  square: number;
  amount: number;
  deal: Offer;
  fault: Fault;
  players: number;
  standing: number;
  first_lap: number;
  winner: number;
  cash: number[];
  at: number[];
  jail_tries: number[];
  jail_cards: number[];
  mortgages: number[];
  colour_sets: number[];
  attends: number[];
  offers_left: number[];
  reply: Action[];
  houses: number;
  hotels: number;
  pot: number;
  rounds: number;
  turns: number;
  rolls: number;
  roller: number;
  last_roller: number;
  stage: Stage;
  doubles: number;
  rolls_again: boolean;
  dice: number;
  first_die: number;
  goes_on: boolean;
  by_card: boolean;
  deck: number;
  drawn: number;
  fresh_roll: number;
  waiting: number;
  has_news: number;
  floor: number;
  opener: number;
  invited: number;
  first_bidder: number;
  bidders: number;
  claimants: number;
  claimed: number;
  builder: number;
  for_sale: number;
  debt_count: number;
  debts: Debt[];
  keeper: number[];
  owner: number[];
  level: number[];
  interest_paid: number[];
  set_owner: number[];
  first_owner: number[];
  hidden: Hidden;
}
export interface Question {
  asked: Ask;
  seat: number;
  is_pending: boolean;
  detail: number;
  dice: number[];
  stays: boolean;
  seeks_offers: boolean;
  is_puzzle: boolean;
  deal: Offer;
  is_negotiable: boolean;
  is_typical: boolean;
  order: number[];
  is_unseen: boolean[];
  trials: number;
}
export interface Option {
  way: Way;
  answer: Answer;
  buyer: number;
  price: number;
  is_like_for_like: boolean;
  group: number;
  goal: number;
  spares: number;
  spared: number[];
  digest: number;
  idle: number;
  may_build: boolean;
}
export interface Finding {
  chance: number[];
  margin: number[];
  gain: number[];
  gain_margin: number[];
}
export interface Limit {
  price: number;
  margin: number;
  is_vague: boolean;
  is_moot: boolean;
  is_even: boolean;
  is_out_of_reach: boolean;
  is_loan: boolean;
  rivals_most: number;
  accepts: boolean;
  is_close: boolean;
}
export interface Candidate {
  deal: Offer;
  gain: number;
  trials: number;
}
export interface Tag {
  seat: number;
  price: number;
}
export interface Stake {
  loans: number;
  lifts: number;
  sunk: number;
  assets: number;
  facts: number[];
}
export interface SetSurvey {
  unowned: number;
  holders: number;
  first: number;
  last: number;
  held: number[];
  stakes: Stake[];
  built: number;
  lent: number;
}
export interface Chain {
  links: Offer[];
  count: number;
  gain: number;
  later: number;
}
export interface Worksheet {
  net: Net;
  players: number;
  count: number;
  seats: number[];
  cash: number[];
  at: number[];
  jail_cards: number[];
  houses: number;
  rounds_left: number;
  to_fall: number;
  reluctance: number;
  has_moved: boolean;
  owner: number[];
  level: number[];
  seen: number[];
  sets: SetSurvey[];
  unowned: number;
  stakes: Stake[];
  from_deeds: number[][];
  completes: number;
  complete: number[];
  landlord: number[];
  to_lift: number[];
  built: number[];
  budget: number[];
  planned: number[];
  reached: number[];
  facts: number[][];
  inputs: number[][];
  signals: number[][];
  chance: number[];
  before: number[];
  owned: number[][];
  wanted: number[];
  given: number[];
  chain: Chain;
  link: Offer;
  sequel: Offer;
}
export interface Bots {
  each: Bot[];
  tags: Tag[];
  sheet: Worksheet;
  scratch: State;
  square_worth: number[];
}
export interface Study {
  expert: Bot;
  given: State;
  question: Question;
  opening: State;
  seats: number[];
  seat_of: number[];
  wanted: number;
  seat: number;
  terms: Offer;
  share: number;
  rounds: number;
  count: number;
  options: Option[];
  later: State;
  idle_until: number;
  is_quiet: boolean;
  trials: number;
  base: number;
  corrections: number[][];
  findings: Finding[];
  discount: number;
  offered: Finding;
  limits: Limit[];
  is_worth_offering: boolean;
  listed: number;
  candidates: Candidate[];
  game: State;
  scratch: State;
  bots: Bots;
  bot: Bot;
  sheet: Worksheet;
  guess: number[];
  rejected: Finding;
  candidate: Candidate;
}
export interface Board {
  length: number;
  jail: number;
  salary: number;
  jail_fine: number;
  houses: number;
  hotels: number;
  scale: number;
  sides: number;
  dice: number;
  speed_die: boolean;
  three_doubles: boolean;
  cards: boolean;
  go_to_jail: boolean;
  pay_before_last_try: boolean;
  jail_doubles_roll_again: boolean;
  utility_card_fresh_roll: boolean;
  interest_rounds_up: boolean;
  free_parking_pot: boolean;
  double_salary_on_go: boolean;
  auctions: boolean;
  jail_rent_share: number;
  pot_start: number;
  snake_eyes: number;
  buy_on_first_lap: boolean;
  dealt: number;
  dealt_free: boolean;
  houses_before_hotel: number;
  most_jail_turns: number;
  ends_at_bankruptcy: number;
  polite: boolean;
  stay: number;
  doubles_survive_jail: boolean;
  replace_cards: boolean;
  kind: Ground[];
  group: number[];
  price: number[];
  loan: number[];
  house: number[];
  house_refund: number[];
  amount: number[];
  percent: number[];
  deck: number[];
  first_rent: number[];
  rents: number[];
  groups: number;
  colours: number;
  deed_count: number;
  first_deed: number[];
  deeds: number[];
  decks: number;
  first_card: number[];
  effect: Effect[];
  card_deck: number[];
  card_amount: number[];
  card_detail: number[];
}
export interface Earnings {
  rents: number[];
  flat_rent: number[];
  wage: number;
  house_repairs: number;
  hotel_repairs: number;
  jailed: number;
}
export interface Odds {
  unit: number;
  card_worth: number;
  hotel: number;
  long_stay: Earnings;
  short_stay: Earnings;
  own_stay: Earnings;
  scale: number[];
  places: number;
  price: number[];
  loan: number[];
  interest: number[];
  set_of: number[];
  any_turn: number[];
  next_turn: number[];
  groups: number;
  colours: number;
  set_size: number[];
  first_deed: number[];
  deeds: number[];
  loose_rent: number[];
  storey: number[];
  set_rent: number[][];
  traffic: number[];
  strength: number[];
  nearness: number[];
  set_value: number[];
}
export interface Trials {
  first: number;
  count: number;
  surprises: number[][][];
}
export interface Log {
  room: number;
  count: number;
  events: Event[];
}
export interface GameResult {
  number: number;
  winner: number;
  rounds: number;
  turns: number;
  events: number;
}
export interface SetTally {
  completed: number[];
  won: number[];
}
export interface Series {
  opening: State;
  lineup: Bots;
  seed: number;
  first: number;
  count: number;
  has_move: boolean;
  move: Answer;
  outcomes: GameResult[];
  tally: SetTally;
}
export interface Visit {
  square: number;
  doubles: number;
  rolls_again: boolean;
  told: Log;
  wanted: Wanted;
  answer: Answer;
}
export interface Catch {
  chance: number;
  least_owed: number;
  is_one_rent: boolean;
}
export interface Debtor {
  place: number;
  owed: number;
  chance: number;
}
export interface Traffic {
  tries: number;
  keeps_doubles: boolean;
  first_lap: number;
  worth: number[];
  is_one_roll: boolean;
  is_target: boolean[];
  has_limit: boolean;
  limit: number;
  starts: number;
  rolling: number[];
  again: number[];
  ended: number[];
  landed: number[];
  passed: number[];
  caught: Catch[];
  earnings: Earnings;
  is_endless: boolean;
  ends: number[];
  landings: number[];
  reduced: number[];
  drawing: number[];
  queue: number[];
  owed: number;
  first_debtor: number;
  debtor_count: number;
  debtors: Debtor[];
}
export interface Lookout {
  game: State;
  traffic: Traffic;
}
export interface Landings {
  per_roll: number[];
  per_turn: number[];
  turn_end: number[];
  stops: number[];
  traps: number;
  lookout: Lookout;
}
export interface Reach {
  turns: number;
  is_steered: boolean;
  is_picked: boolean[];
  of_place: number[];
  of_set: number[];
  of_picked: number;
  lookout: Lookout;
}
export interface Prospect {
  rent_in: number;
  rent_out: number;
  from_bank: number;
  net: number;
  means: number;
  risk: number;
  ruin: number;
}
export interface Outlook {
  stays: number;
  prospects: Prospect[];
  lookout: Lookout;
}
export interface Decision {
  topic: Topic;
  seat: number;
  round: number;
  turn: number;
  first: number;
  last: number;
  bid: number;
  price: number;
  rival: number;
  outbids: boolean;
  idle_until: number;
  subject: number;
}
export interface Listing {
  game: State;
  seat: number;
  is_live: boolean;
  bad_luck: number[];
  count: number;
  decisions: Decision[];
  sitting: number;
  debt: number;
  offer: number;
  has_acted: boolean;
  next_look: number;
  wait: number;
  owners: number;
  answer: Answer;
  scratch: State;
  sheet: Worksheet;
}
export interface Sample {
  inputs: number[];
  chance: number;
  target: number;
  rollouts: number;
  weight: number;
  game: number;
  seat: number;
  bot: number;
  level: number;
  is_first: boolean;
}
export interface Sampler {
  net: Net;
  every: number;
  after_deals: boolean;
  trace: number;
  explores: number;
  rollouts: number;
  stream: Stream;
  trial: State;
  trial_bots: Bots;
  later: number[];
  room: number;
  count: number;
  rows: Sample[];
}
export interface Prices {
  least: number;
  most: number;
  asks: number;
  bids: number;
  after: number[];
}
export interface Course {
  length: number;
  decks: number;
  depth: number;
  jail: number;
  sides: number;
  dice: number;
  speed_die: boolean;
  tries: number;
  most_misses: number;
  three_doubles: boolean;
  jail_doubles_roll_again: boolean;
  doubles_survive_jail: boolean;
  settling: number;
  wrapped: number[];
  squares: number[];
  next_deed: number[];
  cards: number[];
  deck_sizes: number[];
}
export interface Token {
  random: Stream;
  place: number;
  doubles: number;
  misses: number;
  held: number;
  visits: number[];
  stopovers: number[];
  piles: number[];
  tops: number[];
  left: number[];
  held_decks: number[];
  held_cards: number[];
}
export interface Phrase {
  message: number;
  part: Part;
  slot: Slot;
  action: Action;
  rule: Rule;
  begins: boolean;
  event: number;
  who: number;
  whom: number;
  square: number;
  group: number;
  card: number;
  count: number;
  amount: number;
  more: number;
  chance: number;
  margin: number;
}
export interface Speech {
  room: number;
  count: number;
  phrases: Phrase[];
  part: Part;
  begins: boolean;
  event: number;
}
export interface Choice {
  answer: Answer;
  cash: number;
  gain: number;
  margin: number;
}
export interface Case {
  speech: Speech;
  weights: number[];
  is_exception: boolean;
  handed: number;
  rival: number;
  one: State;
  other: State;
  lookout: Lookout;
}
export interface Conclusion {
  speech: Speech;
  before: Finding;
  limits: Limit[];
  lead: number;
  lead_margin: number;
  is_slight: boolean;
  can_be_made: boolean;
  deal: Offer;
  after: Finding;
  cash_after: number[];
  has_range: boolean;
  least: number;
  most: number;
  is_worth_offering: boolean;
  count: number;
  choices: Choice[];
  levels: number[];
  bill: number;
  listed: number;
  offers: Offer[];
  case: Case;
}
export interface SetPlan {
  floor: number;
  raised: number;
  uses: number[];
  gain: number;
  worth: number;
}
export interface Search {
  limits: number[];
  prices: number[];
  first: number[];
  plans: SetPlan[];
  to_come: number[];
  sums: SetPlan[];
  chosen: number[];
  best: number[];
}
export interface Building {
  seat: number;
  stays: boolean;
  budget: number;
  after: State;
  speech: Speech;
  search: Search;
  lookout: Lookout;
}
export interface LegalMove {
  action: Action;
  square: number;
  amount: number;
  cash: number;
}
export interface Prompt {
  amount: number;
  debtor: number;
  may_offer: boolean;
  count: number;
  moves: LegalMove[];
  answer: Answer;
}
export interface Grade {
  decision: Decision;
  least_trials: number;
  rounds: number;
  played: number;
  best: number;
  loss: number;
  margin: number;
  is_mistake: boolean;
  is_fine: boolean;
  made: Answer;
}
export interface Verdict {
  grade: Grade;
  has_choice: boolean;
  speech: Speech;
  is_marked: boolean[];
  case: Case;
}
export interface Records {
  Stance: Stance;
  Style: Style;
  Net: Net;
  Stream: Stream;
  Offer: Offer;
  Answer: Answer;
  Approach: Approach;
  Rest: Rest;
  Manners: Manners;
  Plan: Plan;
  Memory: Memory;
  Mind: Mind;
  Bot: Bot;
  Debt: Debt;
  Event: Event;
  Hidden: Hidden;
  State: State;
  Question: Question;
  Option: Option;
  Finding: Finding;
  Limit: Limit;
  Candidate: Candidate;
  Tag: Tag;
  Stake: Stake;
  SetSurvey: SetSurvey;
  Chain: Chain;
  Worksheet: Worksheet;
  Bots: Bots;
  Study: Study;
  Board: Board;
  Earnings: Earnings;
  Odds: Odds;
  Trials: Trials;
  Log: Log;
  GameResult: GameResult;
  SetTally: SetTally;
  Series: Series;
  Visit: Visit;
  Catch: Catch;
  Debtor: Debtor;
  Traffic: Traffic;
  Lookout: Lookout;
  Landings: Landings;
  Reach: Reach;
  Prospect: Prospect;
  Outlook: Outlook;
  Decision: Decision;
  Listing: Listing;
  Sample: Sample;
  Sampler: Sampler;
  Prices: Prices;
  Course: Course;
  Token: Token;
  Phrase: Phrase;
  Speech: Speech;
  Choice: Choice;
  Case: Case;
  Conclusion: Conclusion;
  SetPlan: SetPlan;
  Search: Search;
  Building: Building;
  LegalMove: LegalMove;
  Prompt: Prompt;
  Grade: Grade;
  Verdict: Verdict;
}
