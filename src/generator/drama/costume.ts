// From a look to the shapes and colours that draw it.
import { blend, mix, range } from '../motion';
import { box, disc, oval, shape, stroke, strokes } from '../pen';
import { INK, TURN } from './face';
import type { Build, Costume } from './figure';
import { beard, bushyMoustache, curledMoustache, glasses, HAIRDOS, HATS, HEADS } from './hair';
import type { Garment, Look } from './shot';

type Body = Build & Pick<Costume, 'head' | 'mouthY' | 'eyeSize' | 'browWidth'>;

const CHILD = {
  shoulder: [36, 186],
  hipHeight: 100,
  headHeight: 262,
  armLength: 50,
  limbWidth: 23,
} satisfies Build;

// prettier-ignore
const BODIES: Record<Look['body'], Body> = {
  girl: { ...CHILD, head: HEADS.round, mouthY: 35, eyeSize: 1.12, browWidth: 3.6 },
  boy: { ...CHILD, head: HEADS.round, mouthY: 35, eyeSize: 1.06, browWidth: 5 },
  woman: { shoulder: [44, 262], hipHeight: 140, headHeight: 342, armLength: 62, limbWidth: 25, head: HEADS.soft, mouthY: 36, eyeSize: 1, browWidth: 3.6 },
  man: { shoulder: [54, 282], hipHeight: 150, headHeight: 372, armLength: 68, limbWidth: 28, head: HEADS.long, mouthY: 48, eyeSize: 0.9, browWidth: 6 },
  'old woman': { shoulder: [52, 228], hipHeight: 116, headHeight: 306, armLength: 57, limbWidth: 27, head: HEADS.soft, mouthY: 38, eyeSize: 0.9, browWidth: 4.5 },
  'old man': { shoulder: [62, 246], hipHeight: 130, headHeight: 332, armLength: 62, limbWidth: 30, head: HEADS.broad, mouthY: 47, eyeSize: 0.86, browWidth: 8 },
};

const SKINS: Record<Look['skin'], string> = {
  pale: '#fbd3b8',
  fair: '#f0bd9a',
  olive: '#dba876',
  brown: '#bd7f54',
  dark: '#94603f',
};
const HAIRS: Record<Look['hairColour'], string> = {
  black: '#2a1a22',
  brown: '#74452a',
  ginger: '#d9621f',
  fair: '#e8c673',
  grey: '#a9a9b4',
  white: '#f4f4f6',
};
/** None is a clue's colour. */
const CLOTHS: Record<Look['colour'], string> = {
  white: '#f7f3ea',
  black: '#34303a',
  brown: '#8c5a36',
  grey: '#9a9ba0',
  orange: '#f5862a',
  pink: '#f9a3bd',
};

const [LINEN, CHARCOAL] = ['#fffaf0', '#3d3842'];

interface Cut {
  half: number;
  neck: number;
  hip: number;
  cloth: string;
  /** Stands out against the cloth. */
  contrast: string;
}

interface Pattern {
  /** How far the hem falls below the hips, and how far it flares. */
  hem: [drop: number, flare: number];
  /** Whether a shirt shows at the arms and chest. */
  overShirt?: true;
  trim: (cut: Cut) => void;
}

const rows = (from: number, to: number, gap: number): number[] =>
  range(Math.ceil((to - from) / gap)).map((row) => from + row * gap);

const GARMENTS: Record<Garment, Pattern> = {
  'striped jersey': {
    hem: [14, 4],
    trim: ({ neck, hip, contrast }) =>
      strokes(rows(neck + 26, hip + 10, 29), (y) => `M-100 ${y}q100 22 200 0`, contrast, 10),
  },
  'checked shirt': {
    hem: [14, 2],
    trim({ neck, hip, contrast }) {
      strokes(rows(neck + 16, hip + 20, 34), (y) => `M-100 ${y}h200`, `${contrast}70`, 13);
      strokes(rows(-62, 90, 34), (x) => `M${x} ${neck}V0`, `${contrast}70`, 13);
    },
  },
  'zigzag jumper': {
    hem: [16, 6],
    trim({ neck, hip, contrast }) {
      for (const share of [0.42, 0.68])
        stroke(`M-96 ${mix(neck, hip, share)}${'l16 16l16-16'.repeat(6)}`, contrast, 8);
      box([-100, hip + 2], 200, 30, '#20103030');
    },
  },
  'spotted dress': {
    hem: [48, 36],
    trim({ neck, hip, contrast }) {
      rows(neck + 34, hip + 60, 32).forEach((y, row) => {
        for (const x of rows(-96, 100, 36)) disc([x + (row % 2) * 18, y], 7, contrast);
      });
      box([-100, mix(neck, hip, 0.62)], 200, 13, contrast);
    },
  },
  'long coat': {
    hem: [46, 16],
    trim({ neck, hip, half, cloth, contrast }) {
      const seam = blend(cloth, contrast, 0.4);
      shape(`M-18 ${neck}H32L8 ${neck + 58}z`, contrast);
      stroke(`M-24 ${neck}L8 ${neck + 62}L38 ${neck}M8 ${neck + 62}V0`, seam, 5);
      for (const y of rows(neck + 76, hip + 24, 32))
        for (const x of [-10, 26]) disc([x, y], 5.5, contrast);
      stroke(`M${-half} ${hip + 8}h20M${half - 8} ${hip + 8}h16`, seam, 5);
    },
  },
  dungarees: {
    hem: [18, 2],
    overShirt: true,
    trim({ neck, hip, half, cloth, contrast }) {
      const [bib, waist] = [mix(neck, hip, 0.4), mix(neck, hip, 0.76)];
      box([-100, waist], 200, 100, cloth);
      box([4 - half * 0.72, bib], half * 1.44, 100, cloth, 6);
      for (const side of [-1, 1]) {
        stroke(`M${4 + side * half * 0.55} ${bib + 6}L${4 + side * half * 0.7} ${neck}`, cloth, 12);
        disc([4 + side * half * 0.52, bib + 10], 4.5, contrast);
      }
      stroke(`M-10 ${bib + 26}h28v14q-14 12-28 0z`, `${contrast}90`, 3);
    },
  },
  waistcoat: {
    hem: [14, 2],
    overShirt: true,
    trim({ neck, hip, cloth, contrast }) {
      const vee = mix(neck, hip, 0.52);
      box([-100, hip - 14], 200, 60, CHARCOAL);
      shape(
        `M-100 ${neck}H-26L8 ${vee}L38 ${neck}H100V${hip - 8}L26 ${hip + 8}L8 ${hip - 8}L-12 ${hip + 8}L-100 ${hip - 8}z`,
        cloth,
      );
      for (const y of rows(vee + 10, hip - 8, 20)) disc([8, y], 4.5, contrast);
    },
  },
};

function outline({ half, neck, hip }: Cut, [drop, flare]: Pattern['hem']): string {
  const [chest, hem, waist] = [half + 12, hip + drop, mix(neck, hip, 0.62)];
  return `M${-half * 0.6} ${neck}H${half * 0.6}Q${chest} ${neck + 6} ${chest} ${neck + 44}V${waist}L${chest + flare} ${hem}Q0 ${hem + 18} ${-chest - flare} ${hem}L${-chest} ${waist}V${neck + 44}Q${-chest} ${neck + 6} ${-half * 0.6} ${neck}z`;
}

/** A costume, and how far its hair or hat rises above the middle of the head. */
export type Outfit = Costume & { crown: number };

export function costumeOf(look: Look): Outfit {
  const body = BODIES[look.body];
  const [skin, hair, cloth] = [SKINS[look.skin], HAIRS[look.hairColour], CLOTHS[look.colour]];
  const [hairdo, hat] = [HAIRDOS[look.hair], look.hat && HATS[look.hat]];
  const pattern = GARMENTS[look.garment];
  const contrast = look.colour === 'white' ? CHARCOAL : LINEN;
  const cut = {
    half: body.shoulder[0],
    neck: -body.shoulder[1] - 26,
    hip: -body.hipHeight,
    cloth,
    contrast,
  };
  const top = pattern.overShirt ? contrast : cloth;
  const [strands, crease] = [blend(hair, '#504858', 0.25), blend(skin, '#6b2f2f', 0.3)];
  const old = look.body.startsWith('old');
  return {
    ...body,
    crown: Math.max(hairdo.height, hat?.height ?? 0),
    skin,
    iris: look.skin === 'pale' ? '#5c93bd' : '#5b3418',
    brow: old ? hair : blend(hair, INK, 0.35),
    sleeve: top,
    legs:
      look.garment === 'dungarees' ? cloth : look.garment === 'spotted dress' ? skin : '#57505a',
    shoes: '#33272a',
    torso: [outline(cut, pattern.hem), top, () => pattern.trim(cut)],
    behindHead: () => hairdo.behind(hair),
    underMouth() {
      if (old)
        stroke('M-26 17q10 5 20 1M28 18q10 4 20-1M-14 34q-4 8-1 15M42 34q4 8 1 15', crease, 2);
      if (look.whiskers === 'beard') beard(hair, strands);
    },
    overFace() {
      if (look.whiskers === 'beard') bushyMoustache(hair, strands);
      if (look.whiskers === 'moustache') curledMoustache(hair);
      oval([TURN + 5, 19], body.mouthY / 5.4, body.mouthY / 7, blend(skin, '#a8483a', 0.35));
      if (/girl|woman/.test(look.body)) stroke('M-26-10l-7-5M48-10l7-5', INK, 3);
      hairdo.over(hair);
      if (look.glasses) glasses(INK, 4.5);
      hat?.draw(cloth);
    },
  };
}

const CLOAK = '#55525e';
const HOOD = 'M-72 52C-92-20-66-84-26-112C40-96 88-40 76 50Q0 84-72 52z';

/** The same whoever wears it. */
export const CLOAKED: Outfit = {
  ...BODIES.woman,
  shoulder: [50, 246],
  headHeight: 326,
  head: undefined,
  crown: 114,
  skin: '#2a2730',
  iris: INK,
  brow: INK,
  sleeve: CLOAK,
  limbWidth: 32,
  legs: '#2a2730',
  shoes: '#2a2730',
  torso: [
    'M-40-280H40Q68-262 72-200L92-36Q60-20 34-32Q0-16-30-32Q-62-20-94-36L-72-200Q-68-262-40-280z',
    CLOAK,
    () => stroke('M10-260L16-26M-36-170L-46-30M50-150L60-30', '#3b3944', 5),
  ],
  overFace() {
    shape(HOOD, CLOAK);
    stroke(HOOD, '#8b8896', 3);
    shape('M-38 44C-54-6-28-54 8-62C48-50 70-4 58 44Q10 64-38 44z', '#14111a');
    for (const side of [-1, 1]) oval([TURN + side * 21, -2], 10, 6, '#ffffff', -side * 0.2);
  },
};
