// How a person of a shot stands and acts. They face right, with their feet at the origin.
import { oncePerObject } from '../../base/memoise';
import { clamp, during, ease, mix, range } from '../motion';
import { at, box, disc, inked, layer, pen, scaled, shape, stroke, text, type Point } from '../pen';
import { around, type Box } from './box';
import { CLOAKED, costumeOf, type Outfit } from './costume';
import { expression, INK } from './face';
import {
  figure,
  fromShoulder,
  handFor,
  shadow,
  SIDES,
  type Hand,
  type Side,
  type Stance,
} from './figure';
import type { Look, Person, Pose } from './shot';
import { SIGNS } from './signs';
import { darker, drawThing, PAINTS } from './things';

export interface Staging {
  /** How large a thing is drawn. */
  thingSize: number;
  /** Whether there is room at the sides for a thought. */
  roomy: boolean;
}

const PODIUM_HEIGHTS = { 1: 150, 2: 112, 3: 80 };

/** A layout asks for it at every zoom that it tries, and a film in every frame. */
const ownOutfit = oncePerObject(costumeOf);

const outfitOf = (person: Person, look: Look): Outfit =>
  person.cloaked ? CLOAKED : ownOutfit(look);

function bendOf(pose: Pose, { hipHeight }: Outfit): Stance['bend'] {
  if (pose === 'sneak') return { lean: 0.3, sink: hipHeight * 0.12 };
  if (pose === 'run') return { lean: 0.24, sink: 0 };
  if (pose === 'fall') return { lean: -0.75, sink: hipHeight - 52 };
  if (pose === 'sleep') return { lean: -0.3, sink: hipHeight - 46 };
}

/** Knees and feet from the hip, in lengths of a leg, and the feet's angles. Side -1 is first. */
// prettier-ignore
const LEGS: Partial<Record<Pose, [number, number, number, number, number][]>> = {
  sneak: [[0.05, 0.42, -0.3, 0.68, 0.7], [0.45, 0.14, 0.42, 0.56, 0.5]],
  run: [[-0.14, 0.45, -0.62, 0.5, 1.3], [0.42, 0.26, 0.5, 0.76, -0.2]],
  fall: [[0.5, -0.05, 1, 0.02, -1.3], [0.3, -0.42, 0.72, -0.68, -1.9]],
  sleep: [[0.55, 0.1, 1.1, 0.2, -1.3], [0.45, 0.14, 0.92, 0.22, -1.2]],
};

/** A hand that points or waves leaves the holding to the other. */
const holdingSide = ({ pose }: Person): Side => (pose === 'point' || pose === 'wave' ? -1 : 1);

function handOf(person: Person, outfit: Outfit, side: Side, seconds: number, talking = 0): Point {
  const { pose = 'rest', holds } = person;
  const from = (x: number, y: number): Point => fromShoulder(outfit, side, x, y);
  const beat = Math.sin(seconds * 9);
  if (holds && side === holdingSide(person)) {
    if (pose === 'raise' || pose === 'cheer') return from(1.7, -0.55);
    return pose === 'offer' ? from(1.7, 0.7) : from(side * 1.15, 1.25);
  }
  if (pose === 'offer') return side > 0 ? from(1.75, 0.6) : from(-0.4, 1.85);
  if (pose === 'wave') return side > 0 ? from(1.35 + beat * 0.2, -1.2) : from(-0.4, 1.85);
  if (pose === 'sneak') return from(side > 0 ? 1.15 : 1.3, 0.45 + beat * side * 0.05);
  if (pose === 'run') return from(side * 1.2, (side > 0 ? 0.4 : 1) + beat * side * 0.2);
  if (pose === 'fall') return from(side * 1.6, side > 0 ? -0.7 + beat * 0.1 : 0.2);
  return handFor(outfit, pose === 'sleep' ? 'heart' : pose, side, seconds, talking, 0);
}

/** The middle of a held thing, from the hand. */
const inHand = (side: Side, size: number): Point => [side * size * 0.26, -size * 0.36];

/** Where the parts that need room are, from the feet. */
interface Parts {
  head: Point;
  top: number;
  hands: Point[];
  held?: Point;
  speech?: Point;
  thought?: Point;
  /** The thought's radius. */
  cloud: number;
}

function partsOf(person: Person, outfit: Outfit, { thingSize, roomy }: Staging): Parts {
  const { pose = 'rest', holds, wants, speaks, sign } = person;
  const { lean = 0, sink = 0 } = bendOf(pose, outfit) ?? {};
  const bent = ([x, y]: Point): Point => {
    const [up, sine, cosine] = [y + outfit.hipHeight, Math.sin(lean), Math.cos(lean)];
    return [x * cosine - up * sine, x * sine + up * cosine - outfit.hipHeight + sink];
  };
  const [x, y] = bent([2, -outfit.headHeight]);
  const top = y - outfit.crown - (sign === 'idea' ? 84 : 0) - (pose === 'fall' ? 20 : 0);
  const hands = SIDES.map((side) => bent(handOf(person, outfit, side, 0, speaks ? 1 : 0)));
  const side = holdingSide(person);
  const [hand, offset] = [handOf(person, outfit, side, 0), inHand(side, thingSize)];
  const handIsUp = ['raise', 'cheer', 'wave'].includes(pose);
  const cloud = thingSize * 0.82;
  // A raised hand, or a thought, takes the place before the face.
  const speechSide = !roomy || (handIsUp && (wants || pose === 'cheer')) ? 0 : handIsUp ? -1 : 1;
  const speech: Point = speechSide ? [x + speechSide * 140, y - 66] : [x + 62, top - 30];
  const above = (speaks && !speechSide ? top - 50 : top) - cloud - 26;
  const thought: Point = roomy
    ? [x + (speaks || handIsUp ? -1 : 1) * (cloud + 104), y - cloud * 0.7 - 34]
    : [x - 10, above];
  return {
    head: [x, y],
    top,
    hands,
    held: holds && bent([hand[0] + offset[0], hand[1] + offset[1]]),
    speech: speaks && speech,
    thought: wants && thought,
    cloud,
  };
}

/** The room that a person takes. The box ends where the rest of them may be out of the picture. */
export function boxOfPerson(person: Person, look: Look, staging: Staging): Box & { chest: number } {
  const outfit = outfitOf(person, look);
  const { head, top, hands, held, speech, thought, cloud } = partsOf(person, outfit, staging);
  const { pose = 'rest', podium, standsIn, sign } = person;
  const leg = LEGS[pose] ? outfit.hipHeight : 0;
  const half = sign === 'steam' ? 140 : sign === 'hearts' ? 128 : leg ? 116 : 100;
  const chest = head[1] + 150;
  const boxes: Box[] = [
    { left: head[0] - half, right: head[0] + half, top, bottom: chest + 24 },
    ...hands.map((hand) => ({
      ...around(hand, pose === 'point' || pose === 'wave' || pose === 'cheer' ? 30 : 18),
      bottom: chest,
    })),
  ];
  if (held) boxes.push(around(held, staging.thingSize * (leg ? 0.62 : 0.54)));
  if (speech) boxes.push(around(speech, 50, 38));
  if (thought) boxes.push(around(thought, cloud + 6));
  if (pose === 'sleep') boxes.push(around([head[0] + 130, head[1] - 70], 70));
  if (leg || podium || standsIn) {
    const seated = pose === 'fall' || pose === 'sleep';
    boxes.push({
      left: pose === 'run' ? -170 : -108,
      right: seated ? leg + 56 : 116,
      top: -1,
      bottom: 0,
    });
  }
  const lift = podium ? PODIUM_HEIGHTS[podium] : 0;
  const most = (edge: keyof Box, pick: typeof Math.max): number =>
    pick(...boxes.map((one) => one[edge]));
  return {
    left: most('left', Math.min),
    right: most('right', Math.max),
    top: most('top', Math.min) - lift,
    bottom: Math.min(0, most('bottom', Math.max)),
    chest: chest - 30 - lift,
  };
}

/** Around the neck, from the middle of the head. */
function scarf(paint: string): void {
  inked(2, () => {
    shape('M-34 76L-46 160H-8L-2 80z', paint);
    stroke('M-42 160v12M-32 160v12M-22 160v12M-12 160v12', paint, 5);
    shape('M-54 52Q4 80 58 52Q68 70 58 86Q4 112-54 86Q-64 70-54 52z', paint);
  });
  stroke('M-40 92Q-20 102 0 100', darker(paint), 3);
}

function puddle(paint: string): void {
  inked(2.5, () => {
    shape(
      'M-100-2Q-104-26-56-24Q-10-38 44-26Q110-28 106-2Q104 18 48 16Q0 26-52 16Q-96 18-100-2z',
      paint,
    );
  });
  stroke('M-82-6q8-8 24-8', '#ffffff90', 4);
}

function podiumBlock(place: 1 | 2 | 3, facing: Side): void {
  const height = PODIUM_HEIGHTS[place];
  inked(3, () => box([-100, -height], 200, height, '#f7f3ea', 6));
  box([-100, -height], 200, 12, '#cfc7ba', 6);
  layer(1, () => {
    pen.scale(facing, 1);
    text(place, [0, 31 - height / 2], { size: 72, font: 'Fraunces', align: 'center' });
  });
}

function speechBubble([x, y]: Point, [headX, headY]: Point, seconds: number): void {
  const angle = Math.atan2(headY - y, headX + 20 - x);
  at([x, y], () => {
    inked(2.5, () => {
      at([0, 0], () => shape('M10-16L62 0L10 16z', '#ffffff'), 1, angle);
      box([-46, -31], 92, 62, '#ffffff', 28);
    });
    for (const dot of [-1, 0, 1]) disc([dot * 22, Math.sin(seconds * 8 - dot) * 3], 7, INK);
  });
}

function thoughtCloud([x, y]: Point, [headX, headY]: Point, radius: number): void {
  const angle = Math.atan2(headY - 30 - y, headX - x);
  inked(2.5, () => {
    for (const puff of range(10))
      disc(
        [Math.cos(puff * 0.628) * radius * 0.7, Math.sin(puff * 0.628) * radius * 0.7],
        radius * 0.3,
        '#ffffff',
      );
    disc([0, 0], radius * 0.75, '#ffffff');
    for (const [far, size] of [
      [14, 11],
      [38, 7],
    ] as const)
      disc([Math.cos(angle) * (radius + far), Math.sin(angle) * (radius + far)], size, '#ffffff');
  });
}

export function snores(seconds: number): void {
  for (const z of range(3)) {
    const place: Point = [z * 38, -z * 36 + Math.sin(seconds * 2.5 + z) * 4];
    at(place, () => inked(2, () => stroke('M-11-12H11L-11 12H11', '#ffffff', 6)), 0.85 + z * 0.25);
  }
}

export const sparkle = (colour: string): void =>
  shape('M0-20Q3-3 20 0Q3 3 0 20Q-3 3-20 0Q-3-3 0-20z', colour);

/** What tells a pose from a single frame, drawn behind the person. */
function poseMarks(pose: Pose, [x, y]: Point, facing: Side, seconds: number): void {
  if (pose === 'run') {
    const gust = Math.sin(seconds * 14) * 8;
    inked(1.5, () =>
      stroke(
        `M${-158 + gust} ${y + 60}h70M${-160 - gust} ${y + 110}h60M${-150 + gust} ${y + 160}h50`,
        '#ffffff',
        6,
      ),
    );
    for (const puff of range(3)) disc([-146 + puff * 24, -14 - (puff % 2) * 12], 18, '#ffffffc0');
  }
  if (pose === 'fall')
    for (const star of range(4)) {
      const angle = -2.7 + star * 0.75 + Math.sin(seconds * 4) * 0.12;
      at([x + Math.cos(angle) * 104, y + Math.sin(angle) * 104], () =>
        inked(2, () => sparkle('#fff3a0')),
      );
    }
  if (pose === 'sleep') {
    inked(2.5, () => box([x - 104, y + 50], 130, -y - 50, '#e9e4f0', 44));
    at([x + 130, y - 36], () => {
      pen.scale(facing, 1);
      at([-38, 0], () => snores(seconds));
    });
  }
}

interface Moment extends Staging {
  seconds: number;
  facing: Side;
  /** Their place in the row, so that a blink says nothing of who is under a cloak. */
  order: number;
  /** How far they still have to walk to their place. */
  toGo: number;
}

export function drawPerson(person: Person, look: Look, moment: Moment): void {
  const { pose = 'rest', mood = 'calm', holds, wants, speaks, sign, standsIn, podium } = person;
  const { seconds, facing, thingSize, toGo } = moment;
  const outfit = outfitOf(person, look);
  const parts = partsOf(person, outfit, moment);
  const settled = ease(seconds, 0.1, 0.45);
  const talking = speaks ? during(seconds, speaks.startSeconds - 0.2, speaks.endSeconds + 0.2) : 0;
  const [legs, neckwear] = [LEGS[pose], person.cloaked ?? person.scarf];

  function hand(side: Side): Hand {
    const holding = holds && side === holdingSide(person);
    const to = handOf(person, outfit, side, seconds, talking);
    const from = holding || legs ? to : handFor(outfit, 'rest', side, seconds, 0, 0);
    return {
      at: [mix(from[0], to[0], settled), mix(from[1], to[1], settled)],
      points: side > 0 && !holding && (pose === 'point' || pose === 'raise'),
      spread: !holding && (pose === 'cheer' || pose === 'fall' || (pose === 'wave' && side > 0)),
      holds: holding
        ? () => at(inHand(side, thingSize), () => drawThing(holds, thingSize))
        : undefined,
    };
  }

  function leg(side: Side): [Point, Point, number] {
    // A runner's legs change places, and are wide apart in the middle of the shot.
    const pace = pose === 'run' ? Math.cos((seconds - 2) * 4 * Math.PI) : 1;
    const share = (1 + side * Math.sign(pace) * Math.abs(pace) ** 0.5) / 2;
    const part = (index: number): number => mix(legs![0]![index]!, legs![1]![index]!, share);
    const point = (index: number): Point => [
      part(index) * outfit.hipHeight,
      part(index + 1) * outfit.hipHeight,
    ];
    return [point(0), point(2), part(4)];
  }

  pen.translate(-toGo, 0);
  shadow(outfit.shoulder[0] + 34);
  if (podium) {
    podiumBlock(podium, facing);
    pen.translate(0, -PODIUM_HEIGHTS[podium]);
  }
  if (standsIn) puddle(PAINTS[standsIn]);
  poseMarks(pose, parts.head, facing, seconds);
  const feeling = pose === 'sleep' ? 'asleep' : mood;
  figure(standsIn ? { ...outfit, shoes: darker(PAINTS[standsIn], 0.3) } : outfit, {
    seconds,
    // Blinks fall early or late in the shot, never on its middle frame.
    phase: [2.45, 0.05, 2.7, 0.25, 2.3, 2.85][moment.order % 6]!,
    face: expression(legs ? feeling : 'calm', feeling, settled),
    // The mouth is nearly shut in the middle frame, where it must show the mood.
    opening:
      talking * Math.abs(Math.sin((seconds - 2) * 11)) * (0.5 + 0.25 * Math.sin(seconds * 5)),
    talking,
    stride: (-toGo * 3) / outfit.hipHeight,
    walking: clamp(toGo / 20),
    hop: pose === 'cheer' ? Math.abs(Math.sin(seconds * 4.5)) * 9 : Math.sin(settled * Math.PI) * 5,
    hand,
    bend: bendOf(pose, outfit),
    leg: legs && leg,
    onHead() {
      if (neckwear) scarf(PAINTS[neckwear]);
      if (sign === 'idea') at([0, 84 - outfit.crown], () => SIGNS.idea(seconds), 1.1);
      else if (sign === 'tear' || sign === 'sweat')
        inked(1.4, () => at([0, 0], () => SIGNS[sign](seconds), 1.15));
      else if (sign) SIGNS[sign](seconds);
    },
  });
  const { speech, thought, head, cloud } = parts;
  if (speech) speechBubble(speech, head, seconds);
  if (wants && thought)
    scaled(thought, mix(0.3, 1, settled), () => {
      thoughtCloud(thought, head, cloud);
      drawThing(wants, thingSize);
    });
}

/** Someone's head and shoulders, around the middle of their face. */
export function drawBust(look: Look, seconds: number, peering: boolean): void {
  const outfit = costumeOf(look);
  const mood = peering ? 'calm' : 'happy';
  at([0, outfit.headHeight], () =>
    figure(outfit, {
      seconds,
      phase: 0.15,
      face: { ...expression(mood, mood, 0), ...(peering && { lift: 7, lids: -0.1, smile: 0 }) },
      opening: 0,
      talking: 0,
      stride: 0,
      walking: 0,
      hop: 0,
      hand: (side) => ({
        spread: peering,
        at: peering
          ? [side * Math.max(88, outfit.shoulder[0] + 38), 66 - outfit.headHeight]
          : handFor(outfit, 'rest', side, 0, 0, 0),
      }),
    }),
  );
}
