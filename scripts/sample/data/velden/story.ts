// Everything here is invented. The pictures, narration and answers are all made from this file.
import { cue, span, within, type Production } from '../../production';

export const TITLE = 'How Velden Got to Work';

export const YEARS = [1980, 1990, 2000, 2010, 2020];
/** The percentage of journeys to work in each of those years. */
export const SHARES = {
  Car: [46, 54, 58, 36, 18],
  Bus: [27, 22, 17, 14, 12],
  Walking: [16, 13, 11, 10, 9],
  Bicycle: [8, 7, 6, 22, 37],
  Tram: [3, 4, 8, 18, 24],
};
export type Mode = keyof typeof SHARES;
export const MODES = Object.keys(SHARES) as Mode[];

export const TURNING_POINT = { year: 2000, label: 'Old Bridge closed to cars' };
/** The band of the area chart that stays bright while the others fade. */
export const HIGHLIGHTED: Mode = 'Tram';
export const RIDERS_PER_ICON = 1000;
export const DISTRICT_ICONS = { Docks: 7, Centre: 12, Hillside: 3, Campus: 9 };
export const ZOOMED_DISTRICT = 'Hillside';

export const SCENES = {
  opening: span(0, 5),
  race: span(5, 25),
  area: span(25, 36),
  riders: span(36, 47),
  ending: span(47, 52),
};

/** The race's clock: seconds into the scene, and the year that it has then reached. */
export const RACE: [seconds: number, year: number][] = [
  [0, 1980],
  [2.5, 1980],
  [4.5, 2000],
  [8.5, 2000],
  [17, 2020],
];

export const NARRATION = {
  opening: cue(SCENES.opening, 0.6, 4.6, 'This is the story of a town that was stuck in traffic.'),
  cars: cue(SCENES.race, 0.4, 4.4, 'For twenty years, the car pulled further and further ahead.'),
  change: cue(SCENES.race, 4.9, 8.3, 'Then the council made one small change.'),
  watch: cue(SCENES.race, 9, 12.5, 'Keep your eye on the bottom of the chart.'),
  winner: cue(SCENES.race, 15.5, 19.5, 'The bicycle went from last place to first.'),
  whole: cue(SCENES.area, 0.6, 4.4, 'Here are the same forty years, all at once.'),
  quiet: cue(SCENES.area, 5.6, 10.2, 'The tram grew in every decade, and hardly anyone noticed.'),
  who: cue(SCENES.riders, 0.6, 4.4, 'We counted the daily riders in each district.'),
  hill: cue(SCENES.riders, 6, 10, 'Where the streets are steep, few people ride.'),
  ending: cue(SCENES.ending, 0.6, 4.4, 'These days, the loudest sound in Velden is a bell.'),
};

export const VELDEN: Production = {
  name: 'velden',
  seconds: SCENES.ending.endSeconds,
  lines: Object.values(NARRATION).map((line) => ({ ...line, voice: 'john' })),
  music: [{ tune: 'stroll', ...span(0, SCENES.ending.endSeconds) }],
  effects: [
    { effect: 'whoosh', ...within(SCENES.race, 2.5, 4.5) },
    { effect: 'thud', ...within(SCENES.race, 4.7, 6) },
    { effect: 'whoosh', ...within(SCENES.area, -0.3, 1) },
    { effect: 'bell', ...within(SCENES.ending, 3.9, 5) },
  ],
};

export const share = (mode: Mode, year: number): number => SHARES[mode][YEARS.indexOf(year)]!;

export const ranking = (year: number): Mode[] =>
  MODES.toSorted((a, b) => share(b, year) - share(a, year));
