// Where the treasure is, where someone believes it is, and where they expect another to look.
import { capitalised } from '../../base/wording';
import type { Dice } from '../dice';
import {
  FIRST_PLACE,
  tellingExpectation,
  treasureIs,
  type Happening,
  type Whereabouts,
} from './beliefs';
import { nouns, role, type Character, type Query, type Role } from './plot';
import type { Hiding } from './treasure';

const RULE =
  'Each of them takes the swaps that they see to be the only ones, and believes what they are told. Someone at the window sees the swap and who is there, and is not noticed.';

/** Many more than are needed: which of them make a pair depends on the twin world too. */
export function hidingQueries(
  dice: Dice,
  hiding: Hiding,
  cast: Character[],
  roles: Role[],
): Query[] {
  const { opening, history, sceneOf, treasure, containers } = hiding;
  const lastEpisode = history.at(-1)!.episode;
  const upTo = (episode: number): Happening[] => history.filter((one) => one.episode <= episode);

  /** `asKnown` opens the explanation, and `named` are those whom the question calls by their deeds. */
  function where(
    episode: number,
    { place, trail }: Whereabouts,
    asKnown: string,
    named: Role[] = [],
  ): Pick<Query, 'episode' | 'needs' | 'evidence' | 'explanation'> & ReturnType<typeof nouns> {
    const wasTold = trail[0] && !trail[0].happening.swap;
    const steps = trail.map(
      (step) => `the ${containers[step.place]} (episode ${step.happening.episode + 1})`,
    );
    const path = wasTold ? steps : [`the ${containers[FIRST_PLACE]}`, ...steps];
    const who = named.map(
      ({ phrase, character }) => `${capitalised(phrase)} is ${character.name}. `,
    );
    return {
      episode,
      needs: upTo(episode).every(({ swap }) => swap) ? 'picture' : 'both',
      ...nouns(containers, containers[place]!, 'the'),
      evidence: [
        ...named.flatMap(({ evidence }) => evidence),
        ...opening,
        ...trail.map(({ happening }) => sceneOf.get(happening)!),
      ],
      explanation: `${who.join('')}${asKnown}, the ${treasure} ${wasTold ? 'is said to be' : 'starts'} in ${path.join(', then goes to ')}.`,
    };
  }

  const queries = ([2, 3, 4] as const).map((level, episode): Query => ({
    task: episode ? 'Suspense and Continuity' : 'Interaction',
    level,
    text: `At the end of this episode, where is the ${treasure}?`,
    ...where(episode, treasureIs(upTo(episode)), 'In fact'),
  }));

  // Over the whole series, one person's belief would be as hard to follow as level 5.
  const halfway = upTo(1);
  for (const [episode, which] of [
    [1, 'this'],
    [lastEpisode, 'the second'],
  ] as const) {
    for (const { who, name } of dice.for('seekers', episode).shuffle(cast)) {
      const belief = treasureIs(halfway, who);
      if (belief.place === treasureIs(halfway).place) continue;
      queries.push({
        task: 'Future Predictions',
        level: 4,
        pool: { name: `belief ${episode}`, gist: name },
        text: `At the end of ${which} episode, where would ${name} look for the ${treasure}? ${RULE}`,
        ...where(episode, belief, `As far as ${name} knows`),
      });
    }
  }

  const people = [...roles, ...cast.map((one) => role(one, one.name))];
  const expectations = dice
    .for('minds')
    .shuffle(people.flatMap((one) => people.map((other) => [one, other] as const)))
    .flatMap(([one, other]) => {
      const expected = tellingExpectation(history, one.character.who, other.character.who);
      return expected
        ? [{ one, other, expected, named: [one, other].filter((role) => roles.includes(role)) }]
        : [];
    })
    .sort((a, b) => b.named.length - a.named.length);
  for (const { one, other, expected, named } of expectations) {
    queries.push({
      task: 'Current Interpretation',
      level: 5,
      pool: { name: 'expectation', gist: `${one.character.name} ${other.character.name}` },
      text: `After the last swap of parcels, where does ${one.phrase} expect ${other.phrase} to look for the ${treasure}? ${RULE}`,
      ...where(
        lastEpisode,
        expected,
        `Going by what ${one.character.name} knows ${other.character.name} to have seen`,
        named,
      ),
    });
  }
  return queries;
}
