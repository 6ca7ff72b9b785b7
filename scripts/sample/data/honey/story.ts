// Everything here is invented. The pictures, narration and answers are all made from this file.
import { cue, span, within, type Production } from '../../production';

export const TITLE = 'A Summer in Hive Nine';

/** Kilograms of honey from each flower, in the order in which their tiles appear. */
export const HARVEST = { Heather: 9, Clover: 24, Poppy: 3, Lime: 12, Bramble: 6, Apple: 6 };
export type Flower = keyof typeof HARVEST;

export const MONTHS = ['April', 'May', 'June', 'July', 'August'];
export const HOURS = ['6 am', '9 am', 'Noon', '3 pm', '6 pm'];
/** Flights a minute: a row for each hour, a column for each month. */
export const FLIGHTS = [
  [2, 8, 19, 22, 11],
  [14, 35, 58, 64, 41],
  [31, 56, 77, 16, 62],
  [25, 49, 71, 92, 53],
  [4, 17, 38, 44, 27],
];
export const ODD_CELL = { month: 'July', hour: 'Noon', label: 'Too hot to fly' };

/** Each tagged bee's flower patch, and the nectar that she brought back. */
export const BEES = [
  { name: 'Ada', metres: 200, milligrams: 20 },
  { name: 'Bea', metres: 400, milligrams: 30 },
  { name: 'Cleo', metres: 600, milligrams: 40 },
  { name: 'Dot', metres: 800, milligrams: 10 },
  { name: 'Eve', metres: 1000, milligrams: 60 },
];
export const REPLAYED_BEE = 'Dot';
export const REPLAY_LABEL = 'Robbed by a wasp';

export const SCENES = {
  opening: span(0, 5),
  tiles: span(5, 17),
  heat: span(17, 30),
  bees: span(30, 45),
  ending: span(45, 50),
};
/** Parts of the last chart, in seconds into its scene. */
export const FLIGHT = { from: 1.2, to: 3.2 };
export const REPLAY = { from: 7.5, to: 13 };

export const NARRATION = {
  opening: cue(SCENES.opening, 0.6, 4.6, 'Last summer, we watched one beehive from dawn to dusk.'),
  jars: cue(SCENES.tiles, 0.6, 4.8, 'The pollen in each jar told us which flowers it came from.'),
  clover: cue(SCENES.tiles, 6.8, 11, 'Clover gave twice as much honey as any other flower.'),
  door: cue(SCENES.heat, 0.6, 4.8, 'A camera at the door counted every flight.'),
  odd: cue(SCENES.heat, 6, 10.4, 'One square does not fit the pattern at all.'),
  tags: cue(SCENES.bees, 0.4, 3.2, 'Finally, we followed five workers.'),
  further: cue(SCENES.bees, 3.5, 7.2, 'Longer trips usually brought back more nectar.'),
  again: cue(SCENES.bees, 7.8, 11.6, 'But one of them had a very bad day.'),
  ending: cue(SCENES.ending, 0.6, 4.4, 'Remember her, the next time you butter your toast.'),
};

export const HONEY: Production = {
  name: 'honey',
  seconds: SCENES.ending.endSeconds,
  lines: Object.values(NARRATION).map((line) => ({ ...line, voice: 'linda' })),
  music: [{ tune: 'waltz', ...span(0, SCENES.ending.endSeconds) }],
  effects: [
    { effect: 'buzz', ...within(SCENES.opening, 0, 3) },
    { effect: 'whoosh', ...within(SCENES.heat, -0.4, 1) },
    { effect: 'buzz', ...within(SCENES.bees, FLIGHT.from, FLIGHT.to) },
  ],
};

export const flights = (month: string, hour: string): number =>
  FLIGHTS[HOURS.indexOf(hour)]![MONTHS.indexOf(month)]!;

export const bee = (name: string): (typeof BEES)[number] => BEES.find((one) => one.name === name)!;
