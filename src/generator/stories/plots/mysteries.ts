// Plots in which someone did something, and the viewer can tell who.
import { capitalised, listed, withArticle } from '../../../base/wording';
import { COLOURS, OUTDOORS, ROOMS } from '../../drama/shot';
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
  table,
  thing,
  type Plot,
  type Scene,
} from '../plot';

export const falseAccusation: Plot = ({ dice, lead, others, seen }) => {
  const [thief, accused, bystander] = seen(others);
  const prize = dice.pick(['violin', 'drum', 'teapot'] as const);
  const place = dice.pick(ROOMS);
  const pride: Scene = {
    place,
    row: [person(lead, { mood: 'joy', pose: 'heart' }), table(thing(prize))],
    says: [
      lead,
      dice.pick([
        `Grandmother’s ${prize}! Nobody is to touch it.`,
        `I saved for a whole year to buy this ${prize}.`,
      ]),
    ],
    event: `${lead.name} admires a ${prize} on a table ${at(place)}.`,
  };
  const theft: Scene = {
    place,
    light: 'night',
    caption: 'That night',
    row: [table(), person(thief, { mood: 'sly', pose: 'sneak', holds: thing(prize), facing: 1 })],
    says: [thief, dice.pick(['Only for a day or two. Who will notice?', 'Quietly, now. Quietly…'])],
    sounds: [['creak', 0.4]],
    event: `At night, ${thief.name} creeps away from the table with the ${prize}. Nobody sees.`,
  };
  const onlookers = others.filter((one) => one === thief || one === bystander);
  const blame: Scene = {
    place,
    caption: 'Next morning',
    row: [
      ...onlookers.map((one) => person(one, { mood: 'worried', facing: 1 })),
      person(lead, { mood: 'angry', pose: 'point', sign: 'steam', facing: 1 }),
      person(accused, { mood: 'shocked', facing: -1 }),
    ],
    says: [lead, `You took my ${prize}! Don’t deny it!`],
    sounds: [['sting', 0.2]],
    event: `${lead.name} points angrily at ${accused.name} and says “You took my ${prize}!” ${listed(namesOf(onlookers))} look on.`,
  };
  const returned: Scene = {
    place,
    music: 'lament',
    row: [
      table(thing(prize)),
      { kind: 'notice', lines: ['SORRY.', 'It was not who', 'you thought.'] },
      person(lead, { mood: 'sad' }),
    ],
    says: [lead, 'It’s back! Oh dear. I owe someone an apology.'],
    event: `${lead.name} finds the ${prize} back on its table, with a note: “Sorry. It was not who you thought.” ${lead.name} speaks of owing someone an apology.`,
  };
  const truth = `${thief.name} took the ${prize}, and ${lead.name} blamed ${accused.name}.`;
  return {
    title: `The Missing ${capitalised(prize)}`,
    music: 'sneak',
    acts: [[pride, theft, blame], [returned]],
    roles: [
      role(thief, `the person who took the ${prize}`, theft),
      role(accused, `the person who was blamed for taking the ${prize}`, blame),
    ],
    queries: [
      {
        task: 'Actions',
        level: 1,
        text: `Who carries off the ${prize} at night?`,
        ...oneOf(others, thief),
        evidence: [theft],
      },
      {
        task: 'Character Resonance',
        level: 2,
        text: `When ${lead.name} makes the accusation about the ${prize}, who has most reason to feel guilty?`,
        ...oneOf(others, thief),
        evidence: [theft, blame],
        explanation: truth,
      },
      {
        task: 'Twists and Conflicts',
        level: 2,
        type: 'open',
        text: `Why is ${lead.name}’s accusation about the ${prize} unfair?`,
        answer: `${lead.name} accuses ${accused.name}, but it was ${thief.name} who took the ${prize} in the night.`,
        evidence: [theft, blame],
        explanation: truth,
      },
      {
        task: 'Future Predictions',
        level: 3,
        text: `Now that the ${prize} is back, to whom will ${lead.name} apologise?`,
        ...oneOf(others, accused),
        evidence: [blame, returned],
        explanation: truth,
      },
    ],
  };
};

export const paintedFootprints: Plot = ({ dice, lead, others, seen }) => {
  const suspects = seen(others);
  const paints = four(dice, COLOURS);
  const colours = seen(paints);
  const [[culprit], [colour]] = [suspects, colours];
  const colourOf = (one: typeof lead): typeof colour => colours[suspects.indexOf(one)]!;
  const spill: Scene = {
    place: dice.pick(['workshop', 'market', 'quay'] as const),
    row: [
      person(lead, { mood: 'shocked', pose: 'raise', holds: thing('paint pot'), facing: 1 }),
      ...others.map((one) => person(one, { mood: 'worried', standsIn: colourOf(one) })),
    ],
    says: [
      lead,
      dice.pick([
        'Mind the paint! That will never come off your shoes.',
        'Not there! That paint stays wet for days!',
      ]),
    ],
    event: `Four people step in wet paint: ${listed(others.map((one) => `${one.name} in ${colourOf(one)}`))}.`,
  };
  const place = dice.pick(['kitchen', 'bakery'] as const);
  const baked: Scene = {
    place,
    row: [person(lead, { mood: 'happy', pose: 'hips' }), table(thing('pie'))],
    says: [
      lead,
      dice.pick([
        'My best pie yet. I’ll just leave it to cool.',
        'There! Now, nobody touch this pie.',
      ]),
    ],
    event: `${lead.name} leaves a pie on a table ${at(place)}.`,
  };
  const gone: Scene = {
    place,
    caption: 'An hour later',
    row: [person(lead, { mood: 'shocked' }), table(), { kind: 'footprints', colour }],
    says: [lead, 'Gone! But the thief has left a trail.'],
    sounds: [['sting', 0.2]],
    event: `The pie is gone, and ${colour} footprints lead away from the table.`,
  };
  return {
    title: 'Wet Paint',
    music: 'stroll',
    acts: [[spill], [baked, gone]],
    gap: 2,
    roles: [role(culprit, 'the person who took the pie', spill, gone)],
    queries: [
      {
        task: 'Presence',
        level: 1,
        text: 'What colour are the footprints beside the table where the pie stood?',
        options: paints.map(capitalised),
        answer: capitalised(colour),
        evidence: [gone],
      },
      {
        task: 'Foreshadowing and Payoff',
        level: 3,
        text: 'Who took the pie?',
        ...oneOf(others, culprit),
        evidence: [spill, gone],
        explanation: `The footprints are ${colour}, and it was ${culprit.name} who stepped in ${colour} paint.`,
      },
    ],
  };
};

export const cloakedHelper: Plot = ({ dice, lead, others, seen }) => {
  const wearers = seen(others);
  const [first, second, , last] = wearers;
  const colours = four(dice, COLOURS);
  const given = (one: typeof lead): (typeof colours)[0] => colours[wearers.indexOf(one)]!;
  // Sometimes the swap is beside the point, so that it does not narrow the suspects to two.
  const [helper, scarf] = dice.chance(0.7) ? [first, given(second)] : [last, given(last)];
  const gifts: Scene = {
    place: dice.pick(ROOMS),
    row: [
      person(lead, { mood: 'joy', pose: 'cheer' }),
      ...others.map((one) => person(one, { mood: 'happy', scarf: given(one) })),
    ],
    says: [lead, 'I knitted you a scarf each. No two are alike!'],
    event: `${lead.name} gives out scarves: ${listed(others.map((one) => `${given(one)} to ${one.name}`))}.`,
  };
  const swap: Scene = {
    place: dice.pick(OUTDOORS),
    row: [
      person(first, { mood: 'joy', scarf: given(second) }),
      person(second, { mood: 'happy', scarf: given(first) }),
    ],
    says: [first, 'I’m glad we swapped scarves. I’m keeping this one!'],
    event: `${first.name} and ${second.name} have swapped scarves for good.`,
  };
  const help: Scene = {
    place: dice.pick(['forest', 'beach'] as const),
    light: 'dusk',
    music: 'nocturne',
    row: [
      person(lead, { mood: 'worried' }),
      person(helper, { cloaked: scarf, pose: 'raise', holds: thing('lantern') }),
    ],
    says: [lead, 'I was lost! Thank you, stranger… Did I knit that?'],
    event: `A figure hidden in a cloak, with a ${scarf} scarf, lights the way for ${lead.name}.`,
  };
  return {
    title: 'Four Scarves',
    music: 'waltz',
    acts: [[gifts], [swap], [help]],
    roles: [role(helper, 'the person who wore the cloak', gifts, swap, help)],
    queries: [
      {
        task: 'Reference',
        level: 4,
        text: `Who is the cloaked figure who helps ${lead.name}?`,
        ...oneOf(others, helper),
        evidence: [gifts, swap, help],
        explanation: `The figure wears the ${scarf} scarf, which is ${helper.name}’s once ${first.name} and ${second.name} have swapped.`,
      },
    ],
  };
};

export const falseExcuse: Plot = ({ dice, lead, others, seen }) => {
  const [liar, friend] = four(dice, others);
  const places = four(dice, OUTDOORS);
  const [hideout] = seen(places);
  const [claimed, elsewhere] = four(dice, ROOMS);
  const [friendWas] = seen([claimed, elsewhere] as const);
  const caption = 'During the concert';
  const away: Scene = {
    place: hideout,
    caption,
    row: [person(liar, { mood: 'joy', pose: 'raise', holds: thing('kite') })],
    says: [liar, `${lead.name} will never notice that I’m not there.`],
    event: `During the concert, ${liar.name} plays with a kite ${at(hideout)}.`,
  };
  const busy: Scene = {
    place: friendWas,
    caption,
    row: [person(friend, { mood: 'shocked', holds: thing('book') })],
    says: [friend, `Is that the time? ${lead.name}’s concert has begun!`],
    event: `During the concert, ${friend.name} reads a book ${at(friendWas)}.`,
  };
  const excuses: Scene = {
    place: dice.pick(ROOMS),
    row: [
      person(lead, { mood: 'angry', pose: 'hips' }),
      person(liar, { mood: 'worried', sign: 'sweat' }),
      person(friend, { mood: 'worried', sign: 'sweat' }),
    ],
    says: [liar, `Your concert? We were both stuck ${at(claimed)}!`],
    event: `${liar.name} tells ${lead.name} that during the concert, ${liar.name} and ${friend.name} were both ${at(claimed)}.`,
  };
  return {
    title: 'Two Empty Seats',
    music: 'stroll',
    acts: [[away, busy], [excuses]],
    queries: [
      {
        task: 'Time and Location',
        level: 1,
        text: `Where is ${liar.name} during the concert?`,
        ...nouns(places, hideout, 'the'),
        evidence: [away],
      },
      {
        task: 'Twists and Conflicts',
        level: 3,
        text: `${liar.name} gives ${lead.name} an excuse for missing the concert. Where was ${liar.name} really?`,
        ...nouns(places, hideout, 'the'),
        evidence: [away, excuses],
        explanation: away.event,
      },
      {
        task: 'Current Interpretation',
        level: 3,
        needs: 'both',
        type: 'truefalse',
        text: `During the concert, ${friend.name} really was where ${liar.name} says.`,
        answer: friendWas === claimed,
        evidence: [busy, excuses],
        explanation: `${excuses.event} ${busy.event}`,
      },
    ],
  };
};

export const secretAdmirer: Plot = ({ dice, lead, others, seen }) => {
  const [admirer, passerBy] = seen(others);
  const bouquet = thing('bouquet');
  const place = 'garden';
  const left: Scene = {
    place,
    row: [
      person(admirer, { mood: 'worried', pose: 'sneak', sign: 'hearts', facing: 1 }),
      ground(bouquet),
      { kind: 'door' },
    ],
    says: [admirer, `My flowers for ${lead.name}. I’ll knock, and run!`],
    sounds: [
      ['knock', 2.8],
      ['knock', 3.2],
    ],
    event: `${admirer.name} leaves a bouquet at ${lead.name}’s door, knocks and runs away.`,
  };
  const found: Scene = {
    place,
    row: [person(passerBy, { holds: bouquet, pose: 'offer', facing: 1 }), { kind: 'door' }],
    says: [
      passerBy,
      dice.pick([
        'Now who would leave these on the ground?',
        'Somebody has dropped their flowers.',
      ]),
    ],
    event: `${passerBy.name} passes by and picks up the bouquet.`,
  };
  const thanks: Scene = {
    place,
    row: [
      person(passerBy, { mood: 'shocked', holds: bouquet, facing: 1 }),
      person(lead, { mood: 'joy', pose: 'heart', sign: 'hearts', facing: -1 }),
      { kind: 'door' },
    ],
    says: [lead, 'You picked these for me? Oh, you shouldn’t have!'],
    sounds: [['twinkle', 0.3]],
    event: `${lead.name} opens the door, sees ${passerBy.name} with the bouquet and says “You picked these for me?”`,
  };
  const truth = `${admirer.name} left the flowers, but ${lead.name} saw only ${passerBy.name} holding them.`;
  return {
    title: 'Flowers at the Door',
    music: 'waltz',
    acts: [[left, found, thanks]],
    roles: [role(admirer, `the person who left the flowers at ${lead.name}’s door`, left)],
    queries: [
      {
        task: 'Interactions',
        level: 1,
        text: `Who is holding the flowers when ${lead.name} comes to the door?`,
        ...oneOf(others, passerBy),
        evidence: [thanks],
      },
      {
        task: 'Character Resonance',
        level: 2,
        text: `Who would be most hurt to hear how ${lead.name} gives thanks for the flowers?`,
        ...oneOf(others, admirer),
        evidence: [left, thanks],
        explanation: truth,
      },
      {
        task: 'Current Interpretation',
        level: 2,
        type: 'open',
        text: `What does ${lead.name} misunderstand about the flowers?`,
        answer: `${lead.name} thinks that they are from ${passerBy.name}, but ${admirer.name} left them at the door.`,
        evidence: [left, found, thanks],
        explanation: truth,
      },
    ],
  };
};

export const townRule: Plot = ({ dice, lead, others, seen }) => {
  const things = four(dice, EVERYDAY_THINGS);
  const [carried, carriers] = [seen(things), seen(others)];
  const [[banned], [offender]] = [carried, carriers];
  const heldBy = (one: typeof lead): typeof banned => carried[carriers.indexOf(one)]!;
  const place = dice.pick(['market', 'quay'] as const);
  const rule: Scene = {
    place,
    row: [
      person(lead, { mood: 'sly', pose: 'point', facing: 1 }),
      { kind: 'notice', lines: ['TOWN RULE', `No ${banned}s`, 'today'] },
    ],
    says: [
      lead,
      dice.pick([
        'An old rule, and a silly one. But a rule!',
        'Nobody remembers why. It has always been so.',
      ]),
    ],
    event: `${lead.name} points at a notice: “Town rule: no ${banned}s today”.`,
  };
  const caught: Scene = {
    place,
    row: [
      person(lead, { mood: 'angry', pose: 'hips', facing: 1 }),
      ...others.map((one) =>
        person(one, { mood: 'worried', pose: 'offer', holds: thing(heldBy(one)) }),
      ),
    ],
    says: [lead, 'Stop! One of you is washing the dishes tonight.'],
    event: `${lead.name} stops four people: ${listed(others.map((one) => `${one.name} with ${withArticle(heldBy(one))}`))}.`,
  };
  return {
    title: 'By Order',
    music: 'stroll',
    acts: [[rule, caught]],
    roles: [role(offender, 'the person who broke the town rule', rule, caught)],
    queries: [
      {
        task: 'Recognition',
        level: 1,
        text: 'What does the notice of the town rule forbid?',
        options: things.map((name) => capitalised(`${name}s`)),
        answer: capitalised(`${banned}s`),
        evidence: [rule],
      },
      {
        task: 'World-Building',
        level: 2,
        text: 'Who is breaking the town rule?',
        ...oneOf(others, offender),
        evidence: [rule, caught],
        explanation: `The rule forbids ${banned}s, and ${offender.name} carries one.`,
      },
    ],
  };
};
