/** The shapes of the library's routes. */

import type { Game } from "../app/game.js";
import type { Combatant, Effect, Json, Seat, Values } from "../app/types.js";

export type Secrecy = NonNullable<Combatant["secrecy"]>;

interface Filed {
  id: string;
  revision: number;
  ruleset: string;
  notes: string;
}

export interface Character extends Filed {
  kind: "character";
  name: string;
  sheet: Values;
  standing: Record<string, string>;
  owner: string | null;
  side?: string | null;
  lasting?: boolean;
  secrecy?: Secrecy;
  gm_notes?: string;
}

export interface Part {
  character?: string | null;
  sheet?: Values | null;
  name?: string | null;
  side?: string | null;
  count?: number;
  group?: string | null;
  secrecy?: Secrecy | null;
  standing?: Record<string, string> | null;
}

export interface Encounter extends Filed {
  kind: "encounter";
  name: string;
  cast: Part[];
}

export interface Item extends Filed {
  kind: "item";
  field: string;
  value: Values;
  shared: boolean;
}

export interface Power extends Filed {
  kind: "power";
  effect: Effect & Values;
  cost: Record<string, number>;
  shared: boolean;
}

export type Card = Character | Encounter | Item | Power;

/** One game's part of a campaign's library, as this seat sees it. */
export interface Shelf {
  campaign: string;
  game: Game;
  isGm: boolean;
  players: Seat[];
  characters: Character[];
  encounters: Encounter[];
  items: Item[];
  powers: Power[];
}

export interface Carried {
  combatant: string;
  character: string;
  name: string;
  changes: { field: string; before: Json; after: Json; clash: boolean }[];
}

export interface Listing {
  id: string;
  ruleset: string;
  name: string;
  created: string;
}

export interface Campaign {
  id: string;
  name: string;
  combats: Listing[];
}

export interface GameSummary {
  id: string;
  name: string;
  summary: string;
}
