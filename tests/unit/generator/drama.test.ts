import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, test } from 'vitest';
import { frameOf, penOf } from '../../../scripts/node-canvas';
import { Dice } from '../../../src/generator/dice';
import { WINDOW } from '../../../src/generator/drama/backdrop';
import { layOut } from '../../../src/generator/drama/layout';
import {
  ANIMALS,
  COLOURS,
  CONTAINERS,
  OUTDOORS,
  ROOMS,
  THINGS,
} from '../../../src/generator/drama/shot';
import { PAINTS } from '../../../src/generator/drama/things';
import { dressCast } from '../../../src/generator/drama/wardrobe';
import { drawPortrait } from '../../../src/generator/draw-film';
import { soundOf } from '../../../src/generator/sound/soundtrack';
import { makeStoryWorlds } from '../../../src/generator/stories/make-worlds';
import { faultsOf } from './shot-faults';

const BODIES = ['girl', 'boy', 'woman', 'man', 'old woman', 'old man'];
const LIGHTS = ['day', 'dusk', 'night', 'storm', 'snow'];
const cast = dressCast(BODIES.slice(0, 5), new Dice(1).fraction).map(({ look }) => ({
  name: 'Ada',
  look,
}));

const person = (who, acting = {}) => ({ kind: 'person', who, ...acting });
const container = (name) => ({ kind: 'container', name });
const shot = (row, rest = {}) => ({ place: 'kitchen', light: 'day', row, ...rest });
const film = (...shots) => ({ kind: 'story', seconds: 4 * shots.length, cast, shots });
const pixels = (one, seconds = 2, width = 128) =>
  frameOf(one, seconds, width).data().toString('base64');

describe('the wardrobe', () => {
  test('gives everyone their own clothes, colour and head, whatever their bodies', () => {
    for (let seed = 0; seed < 300; seed++) {
      const dice = new Dice(seed);
      const bodies = Array.from({ length: 5 }, () => dice.pick(BODIES));
      const dressed = dressCast(bodies, dice.fraction);
      for (const feature of [
        (look) => look.garment,
        (look) => look.colour,
        (look) => `${look.hair} ${look.hat}`,
      ])
        expect(new Set(dressed.map(({ look }) => feature(look))).size).toBe(5);
      for (const { look, description } of dressed) {
        for (const word of [look.body, look.colour, look.hat, look.whiskers].filter(Boolean))
          expect(description).toContain(word);
        expect(description.includes('glasses')).toBe(!!look.glasses);
        expect(description).not.toMatch(new RegExp(`\\b(${COLOURS.join('|')})\\b`));
      }
    }
  });
});

describe('the layout', () => {
  const crossing = [
    { thing: { name: 'key' }, from: 1, to: 3 },
    { thing: { name: 'map' }, from: 3, to: 1 },
  ];
  const crowd = shot(
    [person(0), container('chest'), person(1), container('cupboard'), person(2), person(3)],
    { moves: crossing, atWindow: 4 },
  );

  test('comes as close as the row allows', () => {
    const zooms = [shot([person(0)]), shot([0, 1, 2, 3].map((who) => person(who))), crowd].map(
      (one) => layOut(one, cast).zoom,
    );
    expect(zooms[0]).toBeGreaterThan(1.8);
    expect(zooms).toEqual(zooms.toSorted((a, b) => b - a));
    expect(faultsOf(crowd, cast)).toEqual([]);
  });

  test('fits every shot of many series', () => {
    for (let seed = 0; seed < 8; seed++)
      for (const { film } of makeStoryWorlds(new Dice(seed))[seed % 2].episodes)
        expect(
          film.shots.flatMap((one) => faultsOf(one, film.cast)),
          `seed ${seed}`,
        ).toEqual([]);
  });

  test('keeps the window clear while a thing is moved, so that nobody seems to be at it', () => {
    const { pieces } = layOut({ ...crowd, atWindow: undefined }, cast);
    expect(pieces.at(-1).box.right).toBeLessThan(WINDOW.left);
  });

  test('runs each arrow from its own piece to the other', () => {
    const { pieces, arrows } = layOut(crowd, cast);
    const under = ([x]) => pieces.findIndex(({ box }) => x > box.left && x < box.right);
    expect(arrows.map(({ path }) => [under(path[0]), under(path.at(-1))])).toEqual([
      [1, 3],
      [3, 1],
    ]);
  });

  test.each([
    [shot(Array(14).fill(container('chest'))), 'Something leaves the frame.'],
    [shot([person(0)], { atWindow: 0 }), 'Someone is in two places.'],
    [shot([person(0)], { atWindow: 1, place: 'beach' }), 'Only a room has a window.'],
    [shot([person(7)]), 'Someone is not in the cast.'],
    [
      shot([person(0, { holds: { name: 'apple', colour: 'blue' } })]),
      'A thing cannot take a colour.',
    ],
    [shot([], { card: ['Long '.repeat(30)] }), 'A card or caption is too long.'],
  ])('finds fault %#', (one, fault) => expect(faultsOf(one, cast)).toContain(fault));
});

describe('a frame', () => {
  const acting = (key, values) => values.map((value) => shot([person(0, { [key]: value })]));

  test('differs for every fact that a shot can state', () => {
    // prettier-ignore
    const shots = [
      ...THINGS.map((name) => shot([{ kind: 'things', things: [{ name }], on: 'table' }])),
      ...['broken', 'spilt'].map((state) => shot([{ kind: 'things', things: [{ name: 'pie' }], on: 'table', state }])),
      ...CONTAINERS.flatMap((name) => [{}, { open: true }].map((lid) => shot([{ ...container(name), ...lid }]))),
      ...ANIMALS.map((name) => shot([{ kind: 'animal', name }])),
      ...[...ROOMS, ...OUTDOORS].map((place) => shot([], { place })),
      ...LIGHTS.slice(1).flatMap((light) => [shot([], { light }), shot([], { light, place: 'quay' })]),
      ...['flashback', 'daydream', 'dream', 'confetti'].map((effect) => shot([], { effect })),
      ...[0, 1].map((atWindow) => shot([], { atWindow })),
      ...acting('mood', ['calm', 'happy', 'joy', 'worried', 'sad', 'angry', 'sly', 'shocked']),
      ...acting('pose', ['offer', 'point', 'raise', 'hips', 'heart', 'cheer', 'wave', 'sneak', 'run', 'fall', 'sleep']),
      ...acting('sign', ['sweat', 'tear', 'steam', 'idea', 'hearts']),
      ...acting('podium', [1, 2, 3]),
    ];
    expect(new Set(shots.map((one) => pixels(film(one)))).size).toBe(shots.length);
  });

  test('shows a clue in its true colour in every light, and no other clue’s colour', () => {
    LIGHTS.forEach((light, at) => {
      const row = [person(0, { cloaked: COLOURS[at] }), person(1), person(2)];
      const data = frameOf(film(shot(row, { light })), 2, 256).data();
      const counts = {};
      for (let byte = 0; byte < data.length; byte += 4) {
        const colour = `#${data.toString('hex', byte, byte + 3)}`;
        counts[colour] = (counts[colour] ?? 0) + 1;
      }
      expect(COLOURS.filter((colour) => counts[PAINTS[colour]] > 100)).toEqual([COLOURS[at]]);
    });
  });

  test('says nothing of who is under a cloak', () => {
    for (const seconds of [0.3, 0.6, 2]) {
      const frames = cast.map((_, who) =>
        pixels(film(shot([person(who, { cloaked: 'red', label: '' })])), seconds),
      );
      expect(new Set(frames).size).toBe(1);
    }
  });

  test('depends only on the film and the time', () => {
    const two = film(
      shot([person(0)], { effect: 'flashback', place: 'attic' }),
      shot([person(1)], { place: 'attic' }),
    );
    const times = [0, 2, 4.2, 6, 8];
    const forwards = times.map((seconds) => pixels(two, seconds, 160));
    expect(times.toReversed().map((seconds) => pixels(structuredClone(two), seconds, 160))).toEqual(
      forwards.toReversed(),
    );
    expect(new Set(forwards).size).toBe(times.length);
  });

  test('a portrait fills its square', () => {
    const canvas = createCanvas(32, 32);
    drawPortrait(penOf(canvas), cast[0].look);
    expect(canvas.data().filter((level, at) => at % 4 === 3 && level < 255)).toHaveLength(0);
  });
});

test('an effect sounds at its time, as loudly at any rate', () => {
  const score = {
    seconds: 3,
    music: [],
    effects: [{ effect: 'knock', startSeconds: 1, endSeconds: 2 }],
  };
  const [low, high] = [16_000, 48_000].map((rateHz) => {
    const sound = soundOf(score, rateHz);
    expect(sound).toHaveLength(3 * rateHz);
    expect(sound.findIndex((sample) => sample !== 0) / rateHz).toBeCloseTo(1, 2);
    return sound.reduce((sum, sample) => sum + sample ** 2, 0) / rateHz;
  });
  expect(low / high).toBeGreaterThan(0.6);
  expect(low / high).toBeLessThan(1.6);
});
