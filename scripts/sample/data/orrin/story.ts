// Everything here is invented. The pictures, subtitles and answers are all made from this file.
import { cue, span, within, type Production } from '../../production';

export const TITLE = 'The Island That Dimmed Its Lights';

export const YEARS = [
  { year: 2016, birds: 62 },
  { year: 2017, birds: 81 },
  { year: 2018, birds: 74 },
  { year: 2019, birds: 188 },
  { year: 2020, birds: 226 },
  { year: 2021, birds: 240 },
  { year: 2022, birds: 171 },
  { year: 2023, birds: 68 },
  { year: 2024, birds: 29 },
];
/** The year that the map, the bars and the scatter plot break down. */
export const SURVEY_YEAR = 2021;
export const EVENTS = {
  cause: { year: 2019, label: 'Ferry terminal opens' },
  remedy: { year: 2022, label: 'Lamps are changed' },
};
export const RECOVERY_COLOUR = 'teal';

/** In the order in which their bars first appear. `x` and `y` place them on the map. */
export const PLACES = [
  { name: 'Lighthouse', birds: 24, x: 962, y: 388 },
  { name: 'Old Town', birds: 48, x: 566, y: 340 },
  { name: 'Harbour', birds: 132, x: 720, y: 464 },
  { name: 'Stadium', birds: 36, x: 376, y: 440 },
];
export const BLAMED_PLACE = 'Lighthouse';
export const CAMERA_STOPS = [BLAMED_PLACE, 'Harbour'] as const;

/** For each night of the season: how much of the moon was lit, in percent, and the birds found. */
// prettier-ignore
export const NIGHTS: [number, number][] = [
  [2, 23], [5, 28], [10, 24], [14, 17], [21, 22], [25, 20], [33, 12], [37, 17], [44, 15], [48, 8],
  [55, 10], [59, 13], [66, 6], [72, 4], [77, 8], [83, 4], [87, 2], [92, 4], [96, 1], [100, 2],
];

export const LAMP_COUNT = 400;
export const LAMP_PERCENT = { Shielded: 45, 'Switched off': 35, Unchanged: 20 };

export const SCENES = {
  opening: span(0, 6),
  rise: span(6, 15),
  map: span(15, 25),
  bars: span(25, 31),
  moon: span(31, 39),
  lamps: span(39, 46),
  fall: span(46, 54),
  ending: span(54, 60),
};

/** It gives none of the charts' figures, so that most questions need the pictures. */
export const NARRATION = {
  opening: cue(SCENES.opening, 0.5, 5.5, 'Each autumn, young petrels leave Orrin Island by night.'),
  confused: cue(SCENES.rise, 0.5, 4, 'Some are dazzled by lamps and fall into the streets.'),
  jump: cue(SCENES.rise, 4.5, 8.5, 'It used to be a few dozen. Then the number leapt.'),
  survey: cue(SCENES.map, 0.5, 3, 'Volunteers mapped every bird they found.'),
  suspect: cue(SCENES.map, 3.5, 6, 'Everyone had the same suspect.'),
  twist: cue(SCENES.map, 6.5, 9.5, 'But the birds were falling somewhere else.'),
  count: cue(SCENES.bars, 0.5, 5.5, 'One place brought down more than all the others together.'),
  nights: cue(SCENES.moon, 0.5, 3.5, 'The logbook held one more clue.'),
  insight: cue(SCENES.moon, 4, 7.5, 'The darker the night, the more birds came down.'),
  lamps: cue(SCENES.lamps, 0.5, 6.5, 'So the islanders went through their lamps, one by one.'),
  waiting: cue(SCENES.fall, 0.5, 3, 'Then they kept counting.'),
  result: cue(SCENES.fall, 3.5, 7.5, 'Each autumn, there were fewer birds to rescue.'),
  ending: cue(SCENES.ending, 0.5, 5.5, 'Orrin is darker now, and its petrels find the sea.'),
};

export const ORRIN: Production = {
  name: 'orrin',
  seconds: SCENES.ending.endSeconds,
  lines: Object.values(NARRATION).map((line) => ({ ...line, voice: 'cori' })),
  music: [{ tune: 'nocturne', ...span(0, SCENES.ending.endSeconds) }],
  effects: [
    { effect: 'waves', ...SCENES.opening },
    { effect: 'whoosh', ...within(SCENES.map, 0, 1) },
    { effect: 'whoosh', ...within(SCENES.lamps, -0.5, 1) },
    { effect: 'waves', ...SCENES.ending },
  ],
};

export const birdsIn = (year: number): number => YEARS.find((row) => row.year === year)!.birds;

export const place = (name: string): (typeof PLACES)[number] =>
  PLACES.find((row) => row.name === name)!;

export const RANKED_PLACES = PLACES.toSorted((a, b) => b.birds - a.birds);

/** The least-squares line through the nights: birds against percent of the moon lit. */
export function moonTrend(): { slope: number; intercept: number } {
  const mean = (of: (night: [number, number]) => number): number =>
    NIGHTS.reduce((sum, night) => sum + of(night), 0) / NIGHTS.length;
  const [moon, birds] = [mean(([x]) => x), mean(([, y]) => y)];
  const slope = mean(([x, y]) => (x - moon) * (y - birds)) / mean(([x]) => (x - moon) ** 2);
  return { slope, intercept: birds - slope * moon };
}
