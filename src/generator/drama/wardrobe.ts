import { capitalised, listed, withArticle } from '../../base/wording';
import type { Garment, HairStyle, Hat, Look } from './shot';

export interface Dressed {
  look: Look;
  /** Such as `A girl with black hair in two bunches, who wears a long orange coat.` */
  description: string;
}

/** In words, where `*` is the hair's colour. */
const HAIR_WORDS: Record<HairStyle, string> = {
  bunches: '* hair in two bunches',
  curls: 'curly * hair',
  bob: '* hair in a bob',
  long: 'long * hair',
  plaits: '* hair in two plaits',
  bun: '* hair in a bun',
  ponytail: '* hair in a ponytail',
  short: 'short * hair',
  spiky: 'spiky * hair',
  afro: 'big, round * hair',
  mop: 'shaggy * hair',
  bald: 'a bald head',
};

const STYLES: Record<Look['body'], HairStyle[]> = {
  girl: ['bunches', 'plaits', 'bob', 'ponytail', 'curls', 'long'],
  woman: ['long', 'bob', 'bun', 'curls', 'ponytail', 'plaits'],
  'old woman': ['bun', 'curls', 'bob', 'plaits'],
  boy: ['short', 'spiky', 'afro', 'mop'],
  man: ['short', 'spiky', 'afro', 'mop', 'bald'],
  'old man': ['bald', 'short', 'mop'],
};

/** A hat would hide these. */
const BAREHEADED: HairStyle[] = ['bunches', 'bun', 'ponytail', 'spiky', 'afro', 'bald'];
/** Those that stand out against each skin. */
const HAIR_COLOURS: Record<Look['skin'], Look['hairColour'][]> = {
  pale: ['ginger', 'fair', 'brown', 'black'],
  fair: ['ginger', 'fair', 'brown'],
  olive: ['brown', 'ginger'],
  brown: ['black'],
  dark: ['black'],
};

const COLOURS: Look['colour'][] = ['white', 'black', 'brown', 'grey', 'orange', 'pink'];
const HATS: Hat[] = ['beret', 'bobble hat', 'straw hat', 'sailor’s cap'];
const GARMENTS: Garment[] = [
  'striped jersey',
  'checked shirt',
  'zigzag jumper',
  'long coat',
  'dungarees',
  'waistcoat',
];

const isSaid = (words: string | undefined): words is string => words !== undefined;

function describe(look: Look): string {
  const hair = HAIR_WORDS[look.hair].replace('*', look.hairColour);
  const features = [hair, look.whiskers && `a ${look.hairColour} ${look.whiskers}`];
  const garment =
    look.garment === 'long coat' ? `long ${look.colour} coat` : `${look.colour} ${look.garment}`;
  const worn = [
    look.glasses && 'glasses',
    look.hat && withArticle(look.hat),
    look.garment === 'dungarees' ? garment : withArticle(garment),
  ];
  return `${capitalised(withArticle(look.body))} with ${listed(features.filter(isSaid))}, who wears ${listed(worn.filter(isSaid))}.`;
}

/** Up to five people whom nobody could mistake for one another, even in sepia. */
export function dressCast(bodies: Look['body'][], random: () => number): Dressed[] {
  const looks: Look[] = [];
  for (const body of bodies) {
    const isFree = <Key extends keyof Look>(key: Key, value: Look[Key]): boolean =>
      looks.every((look) => look[key] !== value);
    /** One that nobody has yet, while there is one. */
    const fresh = <Key extends keyof Look>(key: Key, values: Look[Key][]): Look[Key] => {
      const free = values.filter((value) => isFree(key, value));
      const from = free.length ? free : values;
      return from[Math.floor(random() * from.length)]!;
    };
    const [female, child, old] = [/girl|woman/, /girl|boy/, /old/].map((kind) => kind.test(body));
    const skin = fresh('skin', ['pale', 'fair', 'olive', 'brown', 'dark']);
    const hairColour = fresh('hairColour', old ? ['white', 'grey'] : HAIR_COLOURS[skin]);
    const blendsIn = [old && hairColour, ['brown', 'dark'].includes(skin) && 'brown'];
    const colours = COLOURS.filter((colour) => !blendsIn.includes(colour));
    const look: Look = {
      body,
      skin,
      hair: fresh('hair', STYLES[body]),
      hairColour,
      garment: fresh(
        'garment',
        female ? ['spotted dress', 'spotted dress', ...GARMENTS] : GARMENTS,
      ),
      colour: fresh('colour', colours.some((one) => isFree('colour', one)) ? colours : COLOURS),
    };
    if (!isFree('hair', look.hair) || (!BAREHEADED.includes(look.hair) && random() < 0.65))
      look.hat = fresh('hat', female || child ? HATS : [...HATS, 'bowler hat', 'top hat']);
    const whiskers = fresh('whiskers', ['beard', 'moustache']);
    if (!female && !child && isFree('whiskers', whiskers)) look.whiskers = whiskers;
    if (isFree('glasses', true) && random() < (old ? 0.7 : 0.25)) look.glasses = true;
    looks.push(look);
  }
  return looks.map((look) => ({ look, description: describe(look) }));
}
