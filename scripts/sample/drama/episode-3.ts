import { FACTS } from './cast';
import { episode, repeated } from './timeline';

const home = { place: 'kitchen', light: 'night' } as const;
const morning = { place: 'garden', light: 'dawn' } as const;

// prettier-ignore
export const EPISODE_3 = episode(3, 'Two Keepers', {
  title: {
    place: 'headland', light: 'night', dressing: ['lampOff'], opens: 'fade',
    camera: [[640, 360, 1], [700, 370, 1.12]], card: 'title', caption: `${FACTS.inspectionDay} night`, tail: 3.2,
    music: 'lament',
    event: 'a dark lighthouse under the moon and stars',
  },
  confront: {
    ...home, opens: 'fade', camera: [[760, 380, 1.45], [770, 380, 1.7]], lead: 0.5,
    cast: {
      mina: { x: 610, mood: 'sad', pose: 'raise', holds: 'mitten' },
      otto: { x: 900, facing: -1, mood: 'worried', then: { at: 2.6, mood: 'sad' } },
    },
    lines: [['mina', 'I saw this in the lightning, Grandpa. It was you.']],
    event: 'a girl shows a red mitten to an old man',
  },
  confession: {
    ...home, camera: 'otto',
    cast: { otto: { x: 900, facing: -1, mood: 'sad', pose: 'heart', sign: 'tear' } },
    lines: [['otto', 'My eyes are failing. I broke the gear, and I was too ashamed to say so.']],
    event: 'an old man with a white beard cries',
  },
  flashback: {
    place: 'kitchen', light: 'night', dressing: ['sack'], effect: 'flashback', opens: 'fade',
    camera: [[820, 440, 1.15], [900, 460, 1.25]], lead: 0.5, tail: 0.5, sounds: [['thud', 1.5]],
    cast: { otto: { x: 740, walk: { to: 1090, from: 0, until: 1.9 }, mood: 'calm', then: { at: 1.5, mood: 'shocked', pose: 'cheer' } } },
    lines: [['otto', 'I could not even see what was at my feet.']],
    event: 'an old man knocks over a sack of flour',
  },
  mended: {
    ...home, opens: 'fade', lead: 0.8, sounds: [['creak', 0]],
    cast: {
      vane: { x: 130, walk: { to: 350, from: 0, until: 1.3 }, mood: 'happy', pose: 'offer', holds: 'gear' },
      mina: { x: 630, mood: 'sad', then: { at: 0.6, facing: -1, mood: 'shocked' } },
      otto: { x: 900, facing: -1, mood: 'sad' },
    },
    lines: [['vane', 'So he asked his old apprentice to mend it.']],
    event: 'a man in a bowler hat carries a gear into a kitchen',
  },
  photograph: {
    place: 'photograph', light: 'dusk', pictures: ['otto', 'vane'], camera: [[640, 360, 1], [640, 370, 1.1]], tail: 0.5,
    lines: [['vane', 'He taught me everything. I never wanted to close his light.']],
    event: 'an old brown photograph of a man and a boy',
  },
  peril: {
    place: 'sea', light: 'storm', dressing: ['lampOff'], music: 'chase', lead: 1.7,
    camera: [[640, 360, 1], [580, 360, 1.2]], sounds: [['horn', 0]],
    cast: { rosa: { x: 470, y: 590, scale: 0.75, mood: 'shocked', pose: 'cheer' } },
    lines: [['rosa', 'Help! I cannot see the rocks!']],
    event: 'a small boat near rocks in a stormy sea',
  },
  trust: {
    place: 'kitchen', light: 'storm', camera: [[745, 380, 1.55], [745, 380, 1.75]],
    cast: {
      mina: { x: 590, mood: 'shocked', then: { at: 1.9, mood: 'stern', pose: 'offer', holds: 'gear' } },
      otto: { x: 900, facing: -1, mood: 'stern', pose: 'offer', holds: 'gear', then: { at: 1.9, pose: 'heart', holds: undefined } },
    },
    lines: [['otto', 'She is in danger! Mina, you must be my eyes.']],
  },
  run: {
    place: 'stairs', light: 'storm', camera: [[520, 450, 1.3], [740, 280, 1.3]], tail: 1.6,
    cast: { mina: { x: 300, y: 710, walk: { to: 900, toY: 410, from: 0, until: 1.8 }, mood: 'stern', pose: 'offer', holds: 'gear' } },
    sounds: repeated('step', 8, 0.05, 0.22),
    event: 'a girl runs up a staircase carrying a gear',
  },
  repair: {
    place: 'repair', light: 'night', tail: 2.8, sounds: [['snap', 1.2], ...repeated('tick', 7, 1.5, 0.22)],
    event: 'a hand fits a gear into clockwork',
  },
  shine: {
    place: 'lampRoom', light: 'storm', dressing: ['lampLights'], music: 'triumph', lead: 1, tail: 0.5,
    camera: [[600, 380, 1.25], [640, 360, 1]], sounds: [['twinkle', 0.6]],
    cast: {
      otto: { x: 210, mood: 'worried', then: { at: 0.9, mood: 'joy' } },
      mina: { x: 400, mood: 'worried', then: { at: 0.7, mood: 'joy', pose: 'cheer' } },
      vane: { x: 960, facing: -1, mood: 'worried', then: { at: 0.9, mood: 'happy', pose: 'hips' } },
    },
    lines: [['mina', 'It is turning! We did it!']],
    event: 'three people cheer as a great lamp lights up',
  },
  saved: {
    place: 'sea', light: 'storm', camera: [[560, 350, 1.25], [640, 360, 1]], lead: 0.5, tail: 0.8,
    cast: { rosa: { x: 470, y: 590, scale: 0.75, mood: 'joy', pose: 'raise' } },
    lines: [['rosa', 'There you are, you beautiful light!']],
    event: 'a beam of light shines on a boat at sea',
  },
  verdict: {
    ...morning, opens: 'fade', caption: 'Sunrise', music: 'waltz', lead: 0.8, sounds: [['gulls', 0]],
    cast: {
      rosa: { x: 200, mood: 'happy' },
      otto: { x: 420, mood: 'worried', then: { at: 2, mood: 'happy' } },
      mina: { x: 630, mood: 'worried', then: { at: 2, mood: 'joy' } },
      vane: { x: 1090, facing: -1, mood: 'happy', pose: 'raise' },
    },
    lines: [['vane', 'Inspection passed. But this place needs a second keeper.']],
    event: 'four people stand in front of a lighthouse at sunrise',
  },
  cap: {
    ...morning, camera: [[520, 370, 1.7], [520, 370, 1.85]], effect: 'confetti', tail: 0.6,
    cast: {
      otto: { x: 420, mood: 'happy', pose: 'raise', then: { at: 1, cap: false, pose: 'offer' } },
      mina: { x: 650, facing: -1, mood: 'happy', then: { at: 1.8, cap: true, mood: 'joy', pose: 'heart' } },
    },
    lines: [['otto', 'No more secrets. We will keep it together.']], sounds: [['twinkle', 2]],
    event: 'an old man gives his cap to a girl as confetti falls',
  },
  doctor: {
    ...morning, camera: 'rosa',
    cast: { rosa: { x: 670, mood: 'happy', pose: 'hips' } },
    lines: [['rosa', 'And on Monday, Otto, I am taking you to get some glasses.']],
  },
  end: {
    place: 'headland', light: 'dawn', camera: [[760, 320, 1.25], [640, 360, 1]], opens: 'fade',
    card: 'The End', tail: 3.8,
  },
});
