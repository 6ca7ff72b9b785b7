import { FACTS } from './cast';
import { episode, repeated } from './timeline';

const teatime = { place: 'kitchen', light: 'dusk', dressing: ['sack'] } as const;

// prettier-ignore
export const EPISODE_1 = episode(1, 'The Missing Gear', {
  title: {
    place: 'headland', light: 'dusk', camera: [[700, 330, 1.14], [640, 360, 1]], opens: 'fade',
    card: 'title', caption: `Gull Point, autumn ${FACTS.year}`, tail: 4.4,
    music: 'waltz', sounds: [['gulls', 0.8]],
    event: 'a red and white lighthouse on a cliff at sunset',
  },
  bread: {
    ...teatime, opens: 'fade', introduces: ['rosa', 'mina', 'otto'], lead: 0.9,
    cast: {
      rosa: { x: 130, walk: { to: 290, from: 0, until: 1 }, mood: 'happy', pose: 'offer', holds: 'basket' },
      mina: { x: 600, facing: -1, mood: 'happy', then: { at: 3.4, mood: 'joy' } },
      otto: { x: 900, facing: -1, mood: 'happy', pose: 'offer', holds: 'teapot' },
    },
    lines: [
      ['rosa', 'Fresh bread from my bakery, friends.'],
      ['mina', 'Come in, Rosa! You are just in time for tea.'],
    ],
    event: 'a baker carries a basket of bread into a kitchen',
  },
  tea: {
    place: 'teacup', light: 'dusk', lead: 1.4, sounds: [['pour', 0.3]],
    lines: [['mina', 'Grandpa, you missed it again.']],
    event: 'a teapot pours tea onto the table beside a cup',
  },
  nonsense: {
    ...teatime, camera: 'otto', tail: 1.6, sounds: repeated('knock', FACTS.knocks, 2.4, 0.38),
    cast: { otto: { x: 900, facing: -1, mood: 'joy', then: { at: 2.5, mood: 'worried' } } },
    lines: [['otto', 'Nonsense. The cup moved.']],
  },
  inspector: {
    ...teatime, camera: [[430, 380, 1.5], [500, 380, 1.3]], introduces: ['vane'], lead: 0.8,
    cast: {
      vane: { x: 130, walk: { to: 350, from: 0, until: 1.3 }, mood: 'stern', pose: 'offer', holds: 'letter' },
      mina: { x: 680, facing: -1, mood: 'worried' },
    },
    lines: [['vane', 'Good evening. I have a letter from the Harbour Board.']],
    music: 'sneak', sounds: [['creak', 0]],
    event: 'a tall man in a bowler hat delivers a letter',
  },
  handOver: {
    ...teatime, camera: [[740, 380, 1.65], [740, 380, 1.75]], tail: 0.6,
    cast: {
      mina: { x: 580, mood: 'worried', then: { at: 1.9, pose: 'offer', holds: 'letter' } },
      otto: { x: 900, facing: -1, mood: 'worried', pose: 'offer', holds: 'letter', then: { at: 1.9, pose: 'heart', holds: undefined } },
    },
    lines: [['otto', 'You read it, Mina. My hands are wet.']],
  },
  letter: {
    place: 'letter', light: 'dusk', tail: 3.6, sounds: [['paper', 0]],
    event: 'a typed letter with a red wax seal',
  },
  protest: {
    ...teatime, camera: 'mina',
    cast: { mina: { x: 660, facing: -1, mood: 'angry', pose: 'hips', sign: 'steam' } },
    lines: [['mina', 'You cannot close it! This is our home!']],
    event: 'an angry girl in a yellow raincoat',
  },
  warning: {
    ...teatime, camera: 'vane', tail: 0.6,
    cast: { vane: { x: 350, mood: 'stern', pose: 'raise' } },
    lines: [['vane', 'Then keep it shining, young lady.']],
  },
  storm: {
    place: 'headland', light: 'storm', dressing: ['lampFails'], opens: 'fade',
    camera: [[640, 360, 1], [780, 300, 1.3]], caption: 'That night', tail: 4,
    music: 'storm', sounds: [['snap', 2.5]],
    event: 'a lighthouse goes dark in a storm at night',
  },
  awake: {
    place: 'kitchen', light: 'storm', dressing: ['spill'], camera: [[640, 360, 1], [720, 390, 1.06]],
    cast: { mina: { x: 520, walk: { to: 880, from: 0.6, until: 3.6 }, mood: 'worried', pose: 'raise', holds: 'lantern' } },
    lines: [['mina', 'The light has stopped. Grandpa? Where are you?']], lead: 0.4,
    event: 'a girl with a lantern in a dark kitchen',
  },
  climb: {
    place: 'stairs', light: 'storm', camera: [[520, 450, 1.3], [740, 280, 1.3]], tail: 2.6,
    cast: { mina: { x: 340, y: 690, walk: { to: 840, toY: 440, from: 0, until: 2.8 }, mood: 'worried', pose: 'raise', holds: 'lantern' } },
    sounds: repeated('step', 7, 0.1, 0.4),
    event: 'a girl climbs a stone staircase with a lantern',
  },
  theft: {
    place: 'theft', light: 'storm', tail: 3.6, music: 'silence',
    sounds: [['thunder', FACTS.flash.from], ['slam', 3.5]],
  },
  gone: {
    place: 'lampRoom', light: 'storm', dressing: ['lampOff'], music: 'storm', lead: 0.6,
    camera: [[640, 360, 1], [540, 430, 1.45]],
    cast: { mina: { x: 140, walk: { to: 390, from: 0, until: 1.4 }, mood: 'worried', pose: 'raise', holds: 'lantern', then: { at: 2, mood: 'shocked' } } },
    lines: [['mina', 'Who is there? Oh no. The brass gear is gone!']],
    event: 'a girl finds the great glass lamp dark',
  },
  footprints: {
    place: 'footprints', light: 'storm', camera: [[500, 440, 1.3], [760, 300, 1.3]], lead: 0.7, tail: 0.5,
    lines: [['mina', 'And the thief has left a trail.']],
    event: 'white footprints on a wooden floor',
  },
  vow: {
    place: 'lampRoom', light: 'storm', dressing: ['lampOff'], camera: 'mina', tail: 2.6,
    cast: { mina: { x: 390, mood: 'angry', pose: 'raise', holds: 'lantern' } },
    lines: [['mina', 'Whoever you are, I will find you.']],
    card: 'To be continued', sounds: [['sting', 2.4]],
  },
});
