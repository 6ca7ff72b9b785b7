// Plots in which something goes wrong, and one thing leads to another.
import { capitalised, listed, withArticle } from '../../../base/wording';
import { ANIMALS, COLOURS, OUTDOORS, ROOMS, type Thing } from '../../drama/shot';
import {
  at,
  EVERYDAY_THINGS,
  four,
  ground,
  namesOf,
  nouns,
  oneOf,
  person,
  role,
  thing,
  type Character,
  type Plot,
  type Scene,
} from '../plot';

export const chainOfCauses: Plot = ({ dice, lead, others, seen }) => {
  const [animal] = seen(ANIMALS);
  const [chaser, painter] = seen(others);
  const place = dice.pick(['market', 'quay'] as const);
  // It has none of the colours that are clues in other plots.
  const paint = ground(thing('paint pot'), 'spilt');
  const chase: Scene = {
    place,
    row: [
      person(chaser, { mood: 'angry', pose: 'run', facing: 1 }),
      { kind: 'animal', name: animal, holds: thing('fish'), facing: 1 },
    ],
    says: [chaser, dice.pick(['Come back here with my supper!', 'Stop, thief! That is my fish!'])],
    event: `${chaser.name} runs after a ${animal} that has snatched a fish.`,
  };
  const bump: Scene = {
    place,
    row: [
      person(chaser, { mood: 'shocked', pose: 'run', facing: 1 }),
      person(painter, { mood: 'angry', pose: 'hips', sign: 'steam', facing: -1 }),
      paint,
    ],
    says: [painter, 'Look where you’re running! You’ve spilt my paint!'],
    sounds: [['clang', 0.3]],
    event: `${chaser.name} runs into ${painter.name}, whose pot of paint is spilt.`,
  };
  const slip: Scene = {
    place,
    row: [paint, person(lead, { mood: 'shocked', pose: 'fall' }), ground(thing('cake'), 'broken')],
    says: [lead, dice.pick(['Whoa! Oh, my beautiful cake!', 'Three days I spent on that cake!'])],
    sounds: [['smash', 0.5]],
    event: `${lead.name} slips on the spilt paint, and a cake is smashed.`,
  };
  const chain = `A ${animal} snatches a fish, ${chaser.name} chases it and spills ${painter.name}’s paint, and ${lead.name} slips on the paint.`;
  return {
    title: 'One Thing After Another',
    music: 'chase',
    acts: [[chase, bump, slip]],
    roles: [
      role(chaser, 'the person who ran after a stolen fish', chase),
      role(painter, 'the person whose paint was spilt in the chase', bump),
    ],
    queries: [
      {
        task: 'Presence',
        level: 1,
        text: 'Which animal runs off with the fish?',
        ...nouns(ANIMALS, animal),
        evidence: [chase],
      },
      {
        task: 'Plot Development',
        level: 2,
        text: `Whose running sets off the accident that ruins ${lead.name}’s cake?`,
        ...oneOf(others, chaser),
        evidence: [chase, bump, slip],
        explanation: chain,
      },
      {
        task: 'Plot Development',
        level: 2,
        type: 'open',
        text: `What chain of events ruins ${lead.name}’s cake?`,
        answer: chain,
        evidence: [chase, bump, slip],
        explanation: 'Each mishap causes the next.',
      },
    ],
  };
};

export const swappedBags: Plot = ({ dice, lead, others, seen }) => {
  const friend = dice.pick(others);
  const things = four(dice, EVERYDAY_THINGS);
  const [mine, theirs] = seen(things);
  const bag: Thing = { name: 'bag', colour: dice.pick(COLOURS) };
  const [home, otherHome] = four(dice, ROOMS);
  const packing = (
    owner: Character,
    item: typeof mine,
    place: typeof home,
    line: string,
  ): Scene => ({
    place,
    row: [
      person(owner, { mood: 'happy', pose: 'offer' }),
      { kind: 'container', name: bag, open: true },
    ],
    moves: [{ thing: thing(item), from: 0, to: 1 }],
    says: [owner, line],
    event: `${owner.name} packs ${withArticle(item)} into a ${bag.colour} bag.`,
  });
  const packed = packing(lead, mine, home, 'In you go. I mustn’t be late!');
  const alsoPacked = packing(
    friend,
    theirs,
    otherHome,
    'There’s not another bag like mine in town.',
  );
  const place = dice.pick(OUTDOORS);
  const bump: Scene = {
    place,
    row: [
      person(lead, { mood: 'shocked', facing: 1 }),
      person(friend, { mood: 'shocked', facing: -1 }),
    ],
    moves: [
      { thing: bag, from: 0, to: 1 },
      { thing: bag, from: 1, to: 0 },
    ],
    says: [friend, 'Oof! Sorry! No harm done. Must dash!'],
    sounds: [['thud', 0.2]],
    event: `${lead.name} and ${friend.name} collide. Without noticing, each catches the other’s bag.`,
  };
  const opening: Scene = {
    place: home,
    light: 'dusk',
    row: [person(lead, { mood: 'joy', pose: 'offer' }), { kind: 'container', name: bag }],
    says: [lead, 'Home at last. Now, to unpack…'],
    event: `${lead.name} is about to open the bag.`,
  };
  return {
    title: 'Two Bags',
    music: 'stroll',
    acts: [[packed, alsoPacked, bump, opening]],
    queries: [
      {
        task: 'Interaction',
        level: 1,
        text: `What does ${lead.name} put into a bag?`,
        ...nouns(things, mine),
        evidence: [packed],
      },
      {
        task: 'Future Predictions',
        level: 2,
        text: `What will ${lead.name} find on opening the bag?`,
        ...nouns(things, theirs),
        evidence: [alsoPacked, bump, opening],
        explanation: `The bags were swapped, and ${friend.name} had packed ${withArticle(theirs)}.`,
      },
    ],
  };
};

export const grandRace: Plot = ({ dice, lead, others, seen }) => {
  const [winner, second, third, fallen] = seen(others);
  const bases = [dice.between(10, 99) * 10 + 1, dice.between(10, 99) * 10 + 6];
  const [metres] = seen(bases.map((base) => base + dice.between(0, 3)));
  const place = dice.pick(['beach', 'garden', 'forest'] as const);
  const start: Scene = {
    place,
    row: [
      person(lead, { mood: 'joy', pose: 'raise', holds: thing('trophy') }),
      { kind: 'notice', lines: ['GRAND RACE', `${metres} metres`] },
    ],
    says: [lead, 'Runners, take your places. Ready, steady, go!'],
    sounds: [['bell', 3]],
    event: `${lead.name} starts a race, beside a notice: “Grand race, ${metres} metres”.`,
  };
  const runners = others.filter((one) => one !== fallen);
  const fall: Scene = {
    place,
    row: [
      ...runners.map((one) => person(one, { pose: 'run', facing: 1 })),
      person(fallen, { mood: 'shocked', pose: 'fall', facing: 1 }),
    ],
    says: [null, 'The leader is down, just yards from the line!'],
    sounds: [['thud', 0.4]],
    event: `${fallen.name}, who is in front, falls. ${listed(namesOf(runners))} run on.`,
  };
  const podium: Scene = {
    place,
    effect: 'confetti',
    music: 'triumph',
    row: [
      person(second, { mood: 'happy', podium: 2 }),
      person(winner, { mood: 'joy', pose: 'cheer', podium: 1 }),
      person(third, { mood: 'happy', podium: 3 }),
    ],
    says: [null, 'What a finish! Three cheers for our champion!'],
    event: `On the podium, ${winner.name} is first, ${second.name} second and ${third.name} third.`,
  };
  return {
    title: 'The Grand Race',
    music: 'chase',
    acts: [[start, fall, podium]],
    roles: [
      role(winner, 'the winner of the race', podium),
      role(fallen, 'the runner who fell in the race', fall),
    ],
    queries: [
      {
        task: 'Recognition',
        level: 1,
        type: 'exact',
        text: 'How many metres long is the race, according to the notice?',
        answer: String(metres),
        evidence: [start],
      },
      {
        task: 'Climaxes and Build-ups',
        level: 1,
        text: 'Who wins the race?',
        ...oneOf(others, winner),
        evidence: [podium],
      },
      {
        task: 'Twists and Conflicts',
        level: 2,
        text: 'Who looks set to win the race, but ends with no place on the podium?',
        ...oneOf(others, fallen),
        evidence: [fall, podium],
        explanation: fall.event,
      },
    ],
  };
};

export const outInTheStorm: Plot = ({ dice, lead, others, seen }) => {
  const [missing] = seen(others);
  const [animal] = seen(ANIMALS);
  const place = dice.pick(['beach', 'forest'] as const);
  const caught: Scene = {
    place,
    light: 'storm',
    row: [lead, ...others].map((one) => person(one, { mood: 'worried', pose: 'run', facing: 1 })),
    says: [lead, 'Run for it, all of you! Stay together!'],
    sounds: [['thunder', 0.2]],
    event: `A storm catches ${listed(namesOf([lead, ...others]))} ${at(place)}.`,
  };
  const home = dice.pick(ROOMS);
  const safe = others.filter((one) => one !== missing);
  const counted: Scene = {
    place: home,
    light: 'storm',
    row: [
      person(lead, { mood: 'shocked' }),
      ...safe.map((one) => person(one, { mood: 'worried' })),
    ],
    says: [lead, 'Safe! One, two, three, four… Only four?'],
    sounds: [['sting', 3]],
    event: `${listed(namesOf([lead, ...safe]))} shelter ${at(home)}, and count only four.`,
  };
  const found: Scene = {
    place,
    music: 'waltz',
    row: [person(lead, { mood: 'joy', pose: 'heart' }), { kind: 'animal', name: animal }],
    says: [lead, 'So you’re the one our friend went back for, in the storm!'],
    event: `${lead.name} meets a ${animal}, and says that their friend went back for it in the storm.`,
  };
  const absent = `Five ran from the storm, and ${missing.name} is not among the four indoors.`;
  return {
    title: 'The Storm',
    music: 'storm',
    acts: [[caught, counted], [found]],
    roles: [role(missing, 'the person who went missing in the storm', caught, counted)],
    queries: [
      {
        task: 'Suspense and Continuity',
        level: 2,
        text: 'Who is still out in the storm when the others reach shelter?',
        ...oneOf(others, missing),
        evidence: [caught, counted],
        explanation: absent,
      },
      {
        task: 'Presence',
        level: 1,
        text: `Which animal does ${lead.name} talk to about the storm?`,
        ...nouns(ANIMALS, animal),
        evidence: [found],
      },
      {
        task: 'Motivations',
        level: 3,
        text: 'Who went back in the storm to save an animal?',
        ...oneOf(others, missing),
        evidence: [caught, counted, found],
        explanation: absent,
      },
    ],
  };
};

const SKIES = {
  day: 'On a fine day',
  night: 'On a clear night',
  storm: 'In a rainstorm',
  snow: 'In falling snow',
};

export const lostPet: Plot = ({ dice, lead, seen }) => {
  const [a, b, c] = four(dice, OUTDOORS);
  const routes = four(dice, [
    [a, b, c],
    [a, c, b],
    [b, a, c],
    [b, c, a],
    [c, a, b],
    [c, b, a],
  ] as const);
  const [route] = seen(routes);
  const [light] = seen(['day', 'night', 'storm', 'snow'] as const);
  const animal = dice.pick(['cat', 'dog', 'goat'] as const);
  const pet = dice.pick(['Biscuit', 'Admiral', 'Turnip', 'Duchess', 'Pickle']);
  const looking = (place: typeof a, line: string): Scene => ({
    place,
    row: [person(lead, { mood: 'worried', pose: 'wave' })],
    says: [lead, line],
    event: `${lead.name} calls for ${pet} ${at(place)}.`,
  });
  const search = [
    looking(route[0], `${pet}! Supper time! Where are you?`),
    looking(route[1], `Not here either. Oh, ${pet}…`),
  ];
  const found: Scene = {
    place: route[2],
    light,
    music: 'waltz',
    row: [person(lead, { mood: 'joy', pose: 'cheer' }), { kind: 'animal', name: animal }],
    says: [lead, `${pet}! I have looked for you everywhere!`],
    event: `${SKIES[light]}, ${lead.name} finds ${pet} the ${animal} ${at(route[2])}.`,
  };
  const worded = (places: readonly string[]): string => capitalised(places.join(', then '));
  return {
    title: `Where Is ${pet}?`,
    music: 'lament',
    acts: [[...search, found]],
    queries: [
      {
        task: 'Spatiotemporal Shifts',
        level: 1,
        text: `When does ${lead.name} find ${pet}?`,
        options: Object.values(SKIES),
        answer: SKIES[light],
        evidence: [found],
      },
      {
        task: 'Scene Transitions',
        level: 2,
        text: `In what order does the search for ${pet} go from place to place?`,
        options: routes.map(worded),
        answer: worded(route),
        evidence: [...search, found],
        explanation: `${lead.name} looks ${listed(route.map(at))}, in that order.`,
      },
    ],
  };
};

const NOISES = {
  knock: 'Someone knocking',
  bell: 'A bell ringing',
  horn: 'A horn blowing',
  smash: 'Something smashing',
};
const TUNES = { lament: 'Slow and sad', chase: 'Fast and urgent' };

export const noiseInTheNight: Plot = ({ dice, lead, others, seen }) => {
  const [noise] = seen(['knock', 'bell', 'horn', 'smash'] as const);
  const [tune] = seen(['lament', 'chase'] as const);
  const [visitor] = seen(others);
  const things = four(dice, EVERYDAY_THINGS);
  const [borrowed] = seen(things);
  const place = dice.pick(ROOMS);
  const asleep: Scene = {
    place,
    light: 'night',
    row: [person(lead, { pose: 'sleep' })],
    sounds: (noise === 'knock' ? [1.2, 1.6, 2] : [1.2]).map((seconds) => [noise, seconds]),
    event: `${lead.name} is asleep ${at(place)} when there is a noise: ${NOISES[noise].toLowerCase()}.`,
  };
  const awake: Scene = {
    place,
    light: 'night',
    music: tune,
    row: [person(lead, { pose: 'raise', holds: thing('lantern'), facing: 1 }), { kind: 'door' }],
    says: [lead, 'What was that? Is somebody there?'],
    event: `${lead.name} takes a lantern to the door, to music that is ${TUNES[tune].toLowerCase()}.`,
  };
  const visit: Scene = {
    place,
    light: 'night',
    row: [
      person(lead, { mood: 'angry', pose: 'hips' }),
      person(visitor, { mood: 'happy', pose: 'offer', holds: thing(borrowed) }),
    ],
    says: [visitor, 'Oh good, you’re awake. I came to give this back.'],
    event: `${visitor.name} has come in the night to return ${withArticle(borrowed)} to ${lead.name}.`,
  };
  return {
    title: 'A Noise in the Night',
    music: 'nocturne',
    acts: [[asleep, awake, visit]],
    roles: [role(visitor, `the person who woke ${lead.name} in the night`, visit)],
    queries: [
      {
        task: 'Interactions',
        level: 1,
        text: `Who visits ${lead.name} in the night to give something back?`,
        ...oneOf(others, visitor),
        evidence: [visit],
      },
      {
        task: 'Motivations',
        level: 2,
        text: `${lead.name} is woken in the night. What has the visitor come to return?`,
        ...nouns(things, borrowed),
        evidence: [awake, visit],
      },
      {
        task: 'Impact',
        level: 2,
        needs: 'sound',
        text: `What noise wakes ${lead.name}?`,
        options: Object.values(NOISES),
        answer: NOISES[noise],
        evidence: [asleep],
      },
      {
        task: 'Atmosphere',
        level: 2,
        needs: 'sound',
        text: `What is the music like as ${lead.name} takes a lantern to the door?`,
        options: Object.values(TUNES),
        answer: TUNES[tune],
        evidence: [awake],
      },
    ],
  };
};
