import { FACTS } from './cast';
import { episode, repeated } from './timeline';

const bakery = { place: 'bakery', light: 'day' } as const;
const home = { place: 'kitchen', light: 'day', dressing: ['washing'] } as const;
const workshop = { place: 'workshop', light: 'night' } as const;

// prettier-ignore
export const EPISODE_2 = episode(2, 'White Footprints', {
  title: {
    place: 'headland', light: 'day', dressing: ['lampOff'], opens: 'fade',
    camera: [[640, 360, 1], [600, 380, 1.1]], card: 'title', caption: 'Thursday morning', tail: 3.4,
    music: 'stroll', sounds: [['gulls', 0.6]],
    event: 'a lighthouse above a blue sea on a sunny day',
  },
  quay: {
    place: 'quay', light: 'day', camera: [[560, 400, 1.15], [1440, 400, 1.15]], opens: 'iris',
    cast: { mina: { x: 380, y: 640, scale: 0.72, walk: { to: 1520, from: 0, until: 6.4 }, mood: 'stern', pose: 'raise', holds: 'magnifier' } },
    lines: [['mina', 'Those footprints were flour. And I know who has plenty of that.']],
    lead: 1.2, tail: 1,
    event: 'a girl with a magnifying glass walks past colourful houses',
  },
  accuse: {
    ...bakery, lead: 1.1, sounds: [['bell', 0]],
    cast: {
      mina: { x: 110, walk: { to: 400, from: 0, until: 1.3 }, mood: 'angry', then: { at: 1.3, pose: 'point' } },
      rosa: { x: 720, facing: -1, mood: 'happy', then: { at: 2, mood: 'shocked', pose: 'heart' } },
    },
    lines: [['mina', 'Rosa, where were you last night?']],
    event: 'a girl points at a baker in a shop full of bread',
  },
  alibi: {
    ...bakery, camera: 'rosa',
    cast: { rosa: { x: 720, facing: -1, mood: 'shocked', pose: 'heart', then: { at: 1.1, mood: 'joy', pose: 'hips' } } },
    lines: [['rosa', 'Why, I was here until dawn, working on this!']],
  },
  cake: {
    place: 'cake', light: 'day', camera: [[640, 430, 1.3], [640, 360, 1]], lead: 0.6, tail: 0.6,
    lines: [['rosa', `Tomorrow I sail it over to ${FACTS.cakeDestination}.`]], sounds: [['twinkle', 0.1]],
    event: 'a tall wedding cake with strawberries',
  },
  sorry: {
    ...bakery, camera: 'mina', music: 'lament', tail: 0.5,
    cast: { mina: { x: 400, mood: 'sad', pose: 'heart' } },
    lines: [['mina', 'I am sorry. I am so afraid of losing our home.']],
  },
  comfort: {
    ...bakery, camera: [[570, 350, 1.5], [570, 350, 1.62]],
    cast: {
      mina: { x: 420, mood: 'sad', then: { at: 1.8, mood: 'calm', pose: 'offer', holds: 'croissant' } },
      rosa: { x: 710, facing: -1, mood: 'happy', pose: 'offer', holds: 'croissant', then: { at: 1.8, pose: 'hips', holds: undefined } },
    },
    lines: [['rosa', 'Eat this, dear. Then ask the inspector. He has been locked in all morning.']],
    event: 'a baker gives a girl a croissant',
  },
  suspicion: {
    ...bakery, camera: [[560, 350, 2], [560, 350, 2.1]], effect: 'daydream', pictures: ['vane'], music: 'sneak',
    cast: { mina: { x: 400, mood: 'shocked', sign: 'idea', then: { at: 1.3, mood: 'angry' } } },
    lines: [['mina', 'Of course. He wants the light to fail!']], lead: 0.6, tail: 0.8, sounds: [['twinkle', 0.1]],
    event: 'a girl imagines a masked burglar in a thought bubble',
  },
  announce: {
    ...home, opens: 'iris', lead: 0.7, tail: 1.2, sounds: [['smash', 3.1]],
    cast: {
      mina: { x: 160, walk: { to: 560, from: 0, until: 1.4 }, mood: 'happy' },
      otto: { x: 900, facing: -1, mood: 'sad', pose: 'offer', holds: 'cup', then: { at: 2.7, mood: 'shocked', holds: undefined, drops: 'cup' } },
    },
    lines: [['mina', 'Grandpa! I know who took the gear.']],
    event: 'an old man drops a cup in a kitchen',
  },
  plea: {
    ...home, camera: 'otto', tail: 0.5,
    cast: { otto: { x: 900, facing: -1, mood: 'worried', pose: 'heart', sign: 'sweat' } },
    lines: [['otto', 'Leave it alone, child. Please. For my sake.']],
  },
  creep: {
    place: 'quay', light: 'night', opens: 'fade', caption: 'Nine o’clock that night', tail: 4.2,
    camera: [[1000, 380, 1.1], [900, 460, 1.45]], music: 'silence',
    cast: { mina: { x: 1300, y: 640, scale: 0.72, facing: -1, walk: { to: 990, from: 0, until: 4 }, mood: 'worried' } },
    sounds: repeated('clang', FACTS.hammerBlows, 0.9, 0.8),
    event: 'a girl creeps along a street under a street lamp at night',
  },
  hammering: {
    ...workshop, camera: [[640, 360, 1], [700, 370, 1.2]], music: 'storm', lead: 1.5,
    cast: { vane: { x: 700, mood: 'stern', pose: 'hammer', holds: 'hammer' } },
    lines: [['vane', 'Nearly done. Nobody must ever know.']], sounds: repeated('tap', 5, 0.6, 0.8),
    event: 'a man hammers on an anvil in a workshop and sparks fly',
  },
  anvil: {
    place: 'anvil', light: 'night', camera: [[640, 360, 1], [640, 340, 1.25]], tail: 1.8, sounds: [['sting', 0.1]],
    event: 'a golden gear wheel on an anvil',
  },
  caught: {
    ...workshop, camera: [[500, 380, 1.3], [520, 380, 1.4]], lead: 0.5, sounds: [['slam', 0]],
    cast: {
      mina: { x: 110, walk: { to: 340, from: 0, until: 0.8 }, mood: 'angry', pose: 'point' },
      vane: { x: 700, mood: 'stern', then: { at: 0.6, facing: -1, mood: 'shocked', pose: 'heart' } },
    },
    lines: [['mina', 'So it was you! You stole it!']],
  },
  denial: {
    ...workshop, camera: 'vane', tail: 0.5,
    cast: { vane: { x: 700, facing: -1, mood: 'sad' } },
    lines: [['vane', 'I stole nothing, Mina. It was brought to me, by someone you love.']],
  },
  stunned: {
    ...workshop, camera: 'mina', card: 'To be continued', tail: 3.2, sounds: [['sting', 0]],
    cast: { mina: { x: 340, mood: 'shocked', pose: 'heart' } },
  },
});
