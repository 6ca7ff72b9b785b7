// What is drawn and heard, as plain data. Packs store it, so every later release must draw it.
import type { TimeSpan } from '../pack/types';
import type { Icon, Item, Scene, Scenery, Theme } from './data/scene';
import type { Look, Shot } from './drama/shot';

export const FILM_FORMAT = 1;

/** Part of a request's cache key. Raise it when the same film would look or sound different. */
export const PAINTER_VERSION = 1;

/** An episode is this many shots of equal length, so that as many frames show each one's middle. */
export const SHOTS_PER_EPISODE = 12;
export const SHOT_SECONDS = 4;

export const shotSpan = (shot: number, shots = 1): TimeSpan => ({
  startSeconds: shot * SHOT_SECONDS,
  endSeconds: (shot + shots) * SHOT_SECONDS,
});

// prettier-ignore
export type Tune = 'waltz' | 'lament' | 'triumph' | 'stroll' | 'sneak' | 'storm' | 'chase' | 'nocturne';

// prettier-ignore
export type SoundEffect =
  | 'waves' | 'rain' | 'rainOutside' | 'thunder' | 'gulls' | 'pour' | 'paper' | 'whoosh' | 'knock'
  | 'step' | 'thud' | 'slam' | 'creak' | 'snap' | 'tick' | 'clang' | 'tap' | 'bell' | 'smash' | 'horn'
  | 'twinkle' | 'sting' | 'buzz';

export interface Soundtrack {
  music: (TimeSpan & { tune: Tune })[];
  effects: (TimeSpan & { effect: SoundEffect })[];
}

export interface FilmBase extends Soundtrack {
  format: typeof FILM_FORMAT;
  seconds: number;
}

export interface StoryFilm extends FilmBase {
  kind: 'story';
  /** A shot's `who` is a position in this list. */
  cast: { name: string; look: Look }[];
  shots: Shot[];
}

export interface ChartFilm extends FilmBase {
  kind: 'data';
  /** Stays in the corner of every frame. */
  label: string;
  theme: Theme;
  icon: Icon;
  scenery: Scenery;
  /** A scene's figures are in this order. */
  items: Item[];
  scenes: Scene[];
}

export type Film = StoryFilm | ChartFilm;

export type Portrait = Look;
