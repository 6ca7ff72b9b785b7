// What a plot is given, and what it gives back. Each plot is written twice, once for each twin world.
import { capitalised, withArticle } from '../../base/wording';
import type { Needs } from '../../pack/types';
import type { Dice } from '../dice';
import type { Person, Piece, Shot, Thing, ThingName } from '../drama/shot';
import type { SoundEffect, Tune } from '../film';
import type { GeneratedQuestion, Level } from '../types';

export interface Character {
  who: number;
  name: string;
}

export type Four<T> = [T, T, T, T];

export interface Story {
  /** Falls the same way in both worlds. */
  dice: Dice;
  /** The plot is about this person, in both worlds. */
  lead: Character;
  others: Four<Character>;
  /**
   * The items in an order that only pictures or sounds may show. Every order is as likely as any
   * other, and each place holds another item in the twin world.
   */
  seen<T extends readonly unknown[]>(items: T): { -readonly [At in keyof T]: T[number] };
  /** The same for what is spoken, which differs only in some pairs of worlds. */
  said: Story['seen'];
}

export interface Scene extends Omit<Shot, 'light'> {
  /** By default, day. */
  light?: Shot['light'];
  /** Without a speaker, it is narration. */
  says?: [speaker: Character | null, line: string];
  music?: Tune;
  /** Each with its start, in seconds into the shot. */
  sounds?: [SoundEffect, number][];
  /** What anyone would see and hear, with no conclusion drawn. */
  event: string;
}

export type Query = {
  /** One of SeriesBench's tasks. */
  task: string;
  level: Level;
  /** By default, the picture. */
  needs?: Needs;
  text: string;
  /** It is asked after the episode that holds the last of these, unless `episode` is later. */
  evidence: Scene[];
  episode?: number;
  /** By default, the event of the last evidence. */
  explanation?: string;
  pool?: GeneratedQuestion['pool'];
} & (
  | { type?: 'choice'; options: readonly string[]; answer: string }
  | { type: 'multi'; options: readonly string[]; answer: string[] }
  | { type: 'truefalse'; answer: boolean }
  | { type: 'exact' | 'open'; answer: string }
);

/** A way to speak of someone by what they did, such as `the person who won the race`. */
export interface Role {
  phrase: string;
  character: Character;
  evidence: Scene[];
}

export const role = (character: Character, phrase: string, ...evidence: Scene[]): Role => ({
  phrase,
  character,
  evidence,
});

export interface Storyline {
  /** For the episode that it begins in. It gives nothing away. */
  title: string;
  music: Tune;
  /** Each act is a run of shots in an episode of its own. */
  acts: Scene[][];
  /** How many episodes after one act the next must come, at least. By default, 1. */
  gap?: number;
  queries: Query[];
  roles?: Role[];
}

export type Plot = (story: Story) => Storyline;

export const person = ({ who }: Character, acting: Omit<Person, 'kind' | 'who'> = {}): Person => ({
  kind: 'person',
  who,
  ...acting,
});

export const thing = (name: ThingName): Thing => ({ name });

export const table = (...things: Thing[]): Piece => ({ kind: 'things', things, on: 'table' });

export const ground = (item: Thing, state?: 'broken' | 'spilt'): Piece => ({
  kind: 'things',
  things: [item],
  on: 'ground',
  ...(state && { state }),
});

export const namesOf = (characters: Character[]): string[] => characters.map(({ name }) => name);

/** The options and answer of a question that asks who. */
export const oneOf = (
  characters: Character[],
  { name }: Character,
): { options: string[]; answer: string } => ({ options: namesOf(characters), answer: name });

/** The options and answer of a question whose options are nouns: `A kite`, or `The quay`. */
export function nouns(
  all: readonly string[],
  right: string,
  article: 'a' | 'the' = 'a',
): { options: string[]; answer: string } {
  const worded = (noun: string): string =>
    capitalised(article === 'a' ? withArticle(noun) : `the ${noun}`);
  return { options: all.map(worded), answer: worded(right) };
}

export const four = <T>(dice: Dice, items: readonly T[]): Four<T> => dice.some(4, items) as Four<T>;

/** Things that no plot turns on by name, so that any plot may use them. */
// prettier-ignore
export const EVERYDAY_THINGS = [
  'kite', 'ball', 'teddy bear', 'toy boat', 'book', 'umbrella', 'hammer', 'apple',
] as const;

const WHEREABOUTS: Partial<Record<Shot['place'], string>> = {
  quay: 'on',
  beach: 'on',
  market: 'at',
};

/** `on the quay`, `in the attic`. */
export const at = (place: Shot['place']): string => `${WHEREABOUTS[place] ?? 'in'} the ${place}`;
