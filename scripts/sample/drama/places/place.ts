import type { TimedShot } from '../timeline';
import type { Dressing } from '../types';

export type Painter = (shot: TimedShot, seconds: number) => void;

/** A set, or a close view of an object. */
export interface Place {
  behind: Painter;
  /** Drawn over the actors. */
  front?: Painter;
  /** Drawn after the dark has fallen on everything else. */
  lights?: Painter;
  /** Moves the pen, for actors who stand on something that moves. */
  sway?: Painter;
  outdoors?: true;
}

export const has = (shot: TimedShot, dressing: Dressing): boolean =>
  shot.dressing?.includes(dressing) ?? false;
