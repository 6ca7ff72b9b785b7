// Ways to read an answer off the screenplay.
import { CAST, EVERYONE, type Who } from '../drama/cast';
import { EPISODE_1 } from '../drama/episode-1';
import { EPISODE_2 } from '../drama/episode-2';
import { EPISODE_3 } from '../drama/episode-3';
import { castOf } from '../drama/staging';
import type { TimedShot } from '../drama/timeline';
import { within } from '../production';
import type { Moment } from './kinds';

export const [one, two, three] = [EPISODE_1.shots, EPISODE_2.shots, EPISODE_3.shots];

export const nameOf = (who: Who): string => CAST[who].name;
export const NAMES = EVERYONE.map(nameOf);

export const speakerOf = ({ lines }: TimedShot): string => nameOf(lines![0]![0]);
export const lineOf = ({ lines }: TimedShot): string => `“${lines![0]![1].replace(/\.$/, '')}”`;

/** The names of everyone in any of some shots. */
export const seenIn = (...shots: TimedShot[]): string[] => [
  ...new Set(shots.flatMap(castOf).map(([who]) => nameOf(who))),
];

/** What a character holds by the end of a shot. */
export function heldBy(who: Who, { cast }: TimedShot): string {
  const { holds } = { ...cast![who], ...cast![who]!.then };
  return `A ${holds === 'magnifier' ? 'magnifying glass' : holds}`;
}

export const partOf = (shot: TimedShot, from: number, to: number): Moment => ({
  video: shot.video,
  ...within(shot, from, to),
});
