// Plots about what people say to each other, and feel.
import { capitalised, listed, withArticle } from '../../../base/wording';
import { OUTDOORS, ROOMS } from '../../drama/shot';
import {
  EVERYDAY_THINGS,
  four,
  ground,
  namesOf,
  nouns,
  oneOf,
  person,
  role,
  table,
  thing,
  type Character,
  type Plot,
  type Scene,
  type Story,
} from '../plot';

export const promise: Plot = ({ dice, lead, others, seen, said }) => {
  const friend = dice.pick(others);
  const things = four(dice, EVERYDAY_THINGS);
  const [promised, another] = said(things);
  const [kept] = seen([true, false] as const);
  const brought = kept ? promised : another;
  const vow: Scene = {
    place: dice.pick(OUTDOORS),
    row: [
      person(lead, { mood: 'happy', pose: 'heart' }),
      person(friend, { mood: 'sad', sign: 'tear' }),
    ],
    says: [lead, `Don’t cry. I’ll bring you ${withArticle(promised)}. I promise.`],
    event: `${lead.name} promises to bring ${friend.name} ${withArticle(promised)}.`,
  };
  const gift: Scene = {
    place: dice.pick(ROOMS),
    row: [person(lead, { mood: 'happy', pose: 'offer' }), person(friend)],
    moves: [{ thing: thing(brought), from: 0, to: 1 }],
    says: [lead, 'About my promise… This is what I have brought you.'],
    event: `${lead.name} hands ${friend.name} ${withArticle(brought)}, and mentions the promise.`,
  };
  return {
    title: 'A Promise',
    music: 'waltz',
    acts: [[vow], [gift]],
    queries: [
      {
        task: 'Plot Development',
        level: 2,
        needs: 'words',
        text: `What does ${lead.name} promise to bring ${friend.name}?`,
        ...nouns(things, promised),
        evidence: [vow],
      },
      {
        task: 'Foreshadowing and Payoff',
        level: 3,
        needs: 'both',
        type: 'truefalse',
        text: `${lead.name} brings ${friend.name} the very thing that was promised.`,
        answer: kept,
        evidence: [vow, gift],
        explanation: `${lead.name} promised ${withArticle(promised)}, and brings ${withArticle(brought)}.`,
      },
    ],
  };
};

export const rumour: Plot = ({ dice, lead, others, seen, said }) => {
  const [first, second, third] = seen(others);
  const beasts = four(dice, ['donkey', 'parrot', 'camel', 'penguin', 'tiger', 'walrus', 'llama']);
  const [truth, tale] = said(beasts);
  const [firstSays, culprit] = dice.chance(0.5) ? [tale, first] : [truth, second];
  const [here, there, square] = four(dice, OUTDOORS);
  const whisper = (
    teller: Character,
    hearer: Character,
    place: typeof here,
    line: string,
  ): Scene => ({
    place,
    row: [person(teller, { mood: 'sly' }), person(hearer, { mood: 'shocked' })],
    says: [teller, line],
    event: `${teller.name} tells ${hearer.name}: “${line}”`,
  });
  const told = [
    whisper(lead, first, here, `Keep it quiet, but the mayor has bought a ${truth}.`),
    whisper(first, second, there, `Have you heard? The mayor has bought a ${firstSays}!`),
    whisper(second, third, square, `Don’t tell a soul. The mayor has bought a ${tale}!`),
  ];
  const [blamed, spared] = dice.chance(0.5) ? [first, second] : [second, first];
  const row: Scene = {
    place: square,
    row: [
      person(spared, { mood: 'worried', facing: 1 }),
      person(third, { facing: 1 }),
      person(lead, { mood: 'angry', pose: 'point', facing: 1 }),
      person(blamed, { mood: 'shocked', facing: -1 }),
    ],
    says: [lead, 'That is not what I said! You muddled it!'],
    event: `${lead.name} points at ${blamed.name} and says “You muddled it!” ${spared.name} and ${third.name} look on.`,
  };
  return {
    title: 'The Rumour',
    music: 'sneak',
    acts: [[...told, row]],
    queries: [
      {
        task: 'Pronoun References',
        level: 1,
        needs: 'both',
        text: `Whom does ${lead.name} mean by “you” in “You muddled it”?`,
        ...oneOf(others, blamed),
        evidence: [row],
      },
      {
        task: 'Dialogue Attribution',
        level: 1,
        needs: 'both',
        text: 'Who says “Don’t tell a soul”?',
        ...oneOf(others, second),
        evidence: [told[2]!],
      },
      {
        task: 'Plot Development',
        level: 2,
        needs: 'words',
        text: 'What has the mayor bought, according to whoever starts the rumour?',
        ...nouns(beasts, truth),
        evidence: [told[0]!],
      },
      {
        task: 'Dialogue Attribution',
        level: 2,
        needs: 'both',
        text: 'Who is really the first to pass on the news about the mayor wrongly?',
        ...oneOf(others, culprit),
        evidence: told,
        explanation: `${culprit.name} hears of a ${truth}, and speaks of a ${tale}.`,
      },
    ],
  };
};

export const keepsake: Plot = ({ dice, lead, others, seen }) => {
  const [giver, breaker] = seen(others);
  const toy = dice.pick(['toy boat', 'teddy bear'] as const);
  const [earlier, later] = [dice.between(4, 5), dice.between(2, 3)];
  const present: Scene = {
    place: 'attic',
    row: [person(lead, { mood: 'sad', sign: 'tear' }), ground(thing(toy), 'broken')],
    says: [lead, `My old ${toy}. I remember it all so well…`],
    event: `${lead.name} finds an old, broken ${toy} in the attic.`,
  };
  const given: Scene = {
    place: dice.pick(OUTDOORS),
    effect: 'flashback',
    caption: `${earlier} years ago`,
    row: [person(giver, { mood: 'happy', pose: 'offer' }), person(lead, { mood: 'joy' })],
    moves: [{ thing: thing(toy), from: 0, to: 1 }],
    says: [giver, 'I made it for you myself. Happy birthday!'],
    event: `In a flashback to ${earlier} years ago, ${giver.name} gives ${lead.name} the ${toy}.`,
  };
  const broken: Scene = {
    place: dice.pick(OUTDOORS),
    effect: 'flashback',
    caption: `${later} years ago`,
    row: [
      person(lead, { mood: 'shocked' }),
      ground(thing(toy), 'broken'),
      person(breaker, { mood: 'worried', sign: 'sweat' }),
    ],
    says: [breaker, 'I didn’t mean to! It slipped out of my hands!'],
    sounds: [['snap', 0.2]],
    event: `In a flashback to ${later} years ago, ${breaker.name} drops and breaks the ${toy}.`,
  };
  return {
    title: 'The Keepsake',
    music: 'lament',
    acts: [[present, ...dice.shuffle([given, broken])]],
    roles: [
      role(giver, `the person who gave ${lead.name} the ${toy} years ago`, given),
      role(breaker, `the person who broke ${lead.name}’s ${toy}`, broken),
    ],
    queries: [
      {
        task: 'Interactions',
        level: 1,
        text: `In a flashback, who hands ${lead.name} the ${toy}?`,
        ...oneOf(others, giver),
        evidence: [given],
      },
      {
        task: 'Spatiotemporal Shifts',
        level: 2,
        text: `Who is with ${lead.name} in the more recent of the two remembered events?`,
        ...oneOf(others, breaker),
        evidence: [given, broken],
        explanation: `${broken.event} The other memory is from ${earlier} years ago.`,
      },
      {
        task: 'Motivations',
        level: 2,
        type: 'open',
        text: `Why does the old ${toy} make ${lead.name} cry?`,
        answer: `It was a birthday present that ${giver.name} made, and ${breaker.name} broke it.`,
        evidence: [present, given, broken],
        explanation: 'The two flashbacks show how it was given and how it was broken.',
      },
    ],
  };
};

const FEELINGS = { joy: 'delighted', angry: 'angry', sad: 'sad', shocked: 'startled' };
const SIGNS = { joy: 'hearts', angry: 'steam', sad: 'tear', shocked: undefined } as const;

export const letterFromTheCity: Plot = ({ dice, lead, others, seen }) => {
  const moods = four(dice, ['joy', 'angry', 'sad', 'shocked'] as const);
  const [starts, ends] = [
    [moods[0], moods[1]],
    [moods[2], moods[3]],
  ] as const;
  const [[before], [after]] = [seen(starts), seen(ends)];
  const [messenger] = seen(others);
  const place = dice.pick(ROOMS);
  const reading = (mood: typeof before, line: string, page: string): Scene => ({
    place,
    row: [person(lead, { mood, sign: SIGNS[mood], holds: thing('letter'), pose: 'offer' })],
    says: [lead, line],
    sounds: [['paper', 0.1]],
    event: `${lead.name} reads ${page} of the letter, looks ${FEELINGS[mood]} and says “${line}”`,
  });
  const delivery: Scene = {
    place,
    row: [person(messenger, { mood: 'happy', pose: 'offer' }), person(lead)],
    moves: [{ thing: thing('letter'), from: 0, to: 1 }],
    says: [messenger, 'A letter for you, all the way from the city!'],
    event: `${messenger.name} hands ${lead.name} a letter.`,
  };
  const line = dice.pick([
    'Well, that is just wonderful.',
    'So my brother is coming to stay.',
    'I never expected this.',
  ]);
  const front = reading(before, line, 'the front');
  const back = reading(after, 'Wait. There is more on the back…', 'the back');
  const change = (from: typeof before, to: typeof before): string =>
    `From ${FEELINGS[from]} to ${FEELINGS[to]}`;
  return {
    title: 'News from the City',
    music: 'nocturne',
    acts: [[delivery, front, back]],
    roles: [role(messenger, `the person who brought ${lead.name} a letter`, delivery)],
    queries: [
      {
        task: 'Actions',
        level: 1,
        text: `Who brings ${lead.name} a letter?`,
        ...oneOf(others, messenger),
        evidence: [delivery],
      },
      {
        task: 'Tone and Emotion',
        level: 1,
        needs: 'both',
        text: `How does ${lead.name} feel while saying “${line}”`,
        options: moods.map((mood) => capitalised(FEELINGS[mood])),
        answer: capitalised(FEELINGS[before]),
        evidence: [front],
      },
      {
        task: 'Emotional Dynamics',
        level: 2,
        text: `How do ${lead.name}’s feelings change while reading the letter?`,
        options: starts.flatMap((from) => ends.map((to) => change(from, to))),
        answer: change(before, after),
        evidence: [front, back],
        explanation: `${front.event} ${back.event}`,
      },
    ],
  };
};

const VISIONS = {
  flashback: ['As a memory of the past', 'In sepia, like an old film'],
  daydream: ['As a waking daydream', 'Inside a daydream’s cloud'],
  dream: ['As a dream during sleep', 'In a sleeper’s dream, among stars and Zs'],
  confetti: ['As a real celebration, now', 'In the present, under confetti'],
} as const;

export const heartsDesire: Plot = ({ dice, lead, others, seen }) => {
  const things = four(dice, EVERYDAY_THINGS);
  const [wanted, ...unwanted] = seen(things);
  const givers = seen(others);
  const [effect] = seen(['flashback', 'daydream', 'dream', 'confetti'] as const);
  const offered = (one: Character): typeof wanted => [wanted, ...unwanted][givers.indexOf(one)]!;
  const wish: Scene = {
    place: dice.pick(ROOMS),
    row: [person(lead, { mood: 'happy', wants: thing(wanted) })],
    says: [lead, 'There is only one thing I want for my birthday.'],
    event: `${lead.name} wishes for ${withArticle(wanted)}, shown in a thought bubble.`,
  };
  const vision: Scene = {
    place: dice.pick(OUTDOORS),
    effect,
    row: [person(lead, { mood: 'joy', pose: 'cheer' }), table(thing('cake'))],
    says: [lead, 'The best birthday of my life!'],
    sounds: [['twinkle', 0.1]],
    event: `${VISIONS[effect][1]}, ${lead.name} cheers beside a birthday cake.`,
  };
  const presents: Scene = {
    place: dice.pick(ROOMS),
    row: [
      person(lead, { mood: 'shocked', facing: 1 }),
      ...others.map((one) =>
        person(one, { mood: 'happy', pose: 'offer', holds: thing(offered(one)), facing: -1 }),
      ),
    ],
    says: [lead, 'Birthday presents! And one of you guessed!'],
    event: `${lead.name} is offered presents: ${listed(others.map((one) => `${withArticle(offered(one))} by ${one.name}`))}.`,
  };
  return {
    title: 'The Birthday Wish',
    music: 'waltz',
    acts: [[wish, vision], [presents]],
    roles: [
      role(
        givers[0],
        `the person who brought the present that ${lead.name} had wished for`,
        wish,
        presents,
      ),
    ],
    queries: [
      {
        task: 'Motivations',
        level: 1,
        text: `What does ${lead.name} want as a birthday present?`,
        ...nouns(things, wanted),
        evidence: [wish],
      },
      {
        task: 'Effectiveness',
        level: 1,
        text: `How does the visual effect present the shot of ${lead.name} cheering beside a birthday cake?`,
        options: Object.values(VISIONS).map(([meaning]) => meaning),
        answer: VISIONS[effect][0],
        evidence: [vision],
      },
      {
        task: 'Character Resonance',
        level: 3,
        text: `Whose birthday present will please ${lead.name} most?`,
        ...oneOf(others, givers[0]),
        evidence: [wish, presents],
        explanation: `${lead.name} wished for ${withArticle(wanted)}, and ${givers[0].name} brings one.`,
      },
    ],
  };
};

/** Any of the fifteen sets of four items that are not empty, so that no size is worth guessing. */
function someOf<T>(items: T[], seen: Story['seen']): T[] {
  const [mask] = seen(Array.from({ length: 15 }, (_, at) => at + 1));
  return items.filter((_, at) => mask! & (1 << at));
}

export const picnic: Plot = ({ dice, lead, others, seen }) => {
  const menu = dice.shuffle(['cake', 'fish', 'apple', 'bouquet'] as const);
  const [served, guests] = [someOf(menu, seen), someOf(others, seen)];
  const absent = others.filter((one) => !guests.includes(one));
  const place = dice.pick(['garden', 'beach', 'forest'] as const);
  const laid: Scene = {
    place,
    row: [person(lead, { mood: 'worried', pose: 'hips' }), table(...served.map(thing))],
    says: [lead, 'My first picnic. What if nobody comes?'],
    event: `${lead.name} lays a picnic table with ${listed(served.map(withArticle))}, and nothing else.`,
  };
  const came: Scene = {
    place,
    row: [
      person(lead, { mood: 'joy', pose: 'cheer' }),
      ...guests.map((one) => person(one, { mood: 'happy', pose: 'wave' })),
    ],
    says: [lead, 'You came! Sit down, and help yourself!'],
    event: `${listed(namesOf(guests))} ${guests.length > 1 ? 'come' : 'comes'} to ${lead.name}’s picnic${absent.length ? ', and nobody else' : ''}.`,
  };
  const worded = (names: string[]): string[] => names.map((name) => capitalised(withArticle(name)));
  return {
    title: 'The Picnic',
    music: 'stroll',
    acts: [[laid, came]],
    queries: [
      {
        task: 'Presence',
        level: 1,
        type: 'multi',
        text: `Which of these are on ${lead.name}’s picnic table?`,
        options: worded(menu),
        answer: worded(served),
        evidence: [laid],
      },
      {
        task: 'Interactions',
        level: 2,
        type: 'multi',
        text: `Who comes to ${lead.name}’s picnic?`,
        options: namesOf(others),
        answer: namesOf(guests),
        evidence: [laid, came],
      },
    ],
  };
};
