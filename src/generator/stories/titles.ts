// The shots that open each episode and close the series.
import { capitalised, listed } from '../../base/wording';
import { range } from '../motion';
import type { Occasion } from './occasions';
import {
  four,
  oneOf,
  person,
  thing,
  type Character,
  type Query,
  type Scene,
  type Story,
} from './plot';

const DUTIES = ['cook', 'judge', 'singer', 'painter', 'juggler', 'treasurer', 'usher'];
const YEARS = range(120).map((at) => 1860 + at);

export interface Titles {
  /** Each names the whole cast, so that an episode can be followed alone. */
  openings: Scene[];
  ending: Scene;
  queries: Query[];
}

export function stageTitles(
  { dice, lead, others, seen, said }: Story,
  cast: Character[],
  occasion: Occasion,
  seriesTitle: string,
  episodeTitles: string[],
): Titles {
  const duties = seen(dice.some(cast.length, DUTIES));
  const [year] = seen(dice.some(2, YEARS));
  const hours = four(dice, ['two', 'three', 'four', 'five', 'six', 'seven']);
  const [hour] = said(hours);
  const [honoured, speaker] = seen(others);
  const narration = [
    occasion.premise,
    `Two days to the ${occasion.name}, and everyone is nervous.`,
    `One day to go. Nobody quite trusts anybody.`,
    `The great day has come. It all begins at ${hour} o’clock.`,
  ];
  const openings = episodeTitles.map((title, at): Scene => ({
    place: 'quay',
    music: 'waltz',
    card: [seriesTitle, `Episode ${at + 1}: ${title}`],
    ...(!at && { caption: `${occasion.town}, ${year}` }),
    row: cast.map((one) =>
      person(one, { mood: 'happy', label: at ? '' : capitalised(duties[one.who]!) }),
    ),
    says: [null, narration[at]!],
    event: at
      ? `The opening titles of episode ${at + 1} name the cast. The narrator says “${narration[at]}”`
      : `The opening titles show ${occasion.town} in ${year}, and label ${listed(cast.map(({ who, name }) => `${name} as ${duties[who]}`))}.`,
  }));
  const [first, last] = [openings[0]!, openings.at(-1)!];
  const line = 'It was in the last one we opened!';
  const ending: Scene = {
    place: 'market',
    light: 'dusk',
    music: 'triumph',
    effect: 'confetti',
    card: ['The End'],
    row: cast.map((one) =>
      person(one, {
        mood: 'joy',
        ...(one === honoured && { label: 'Chief guest' }),
        ...(one === lead && { pose: 'raise', holds: thing(occasion.treasure) }),
      }),
    ),
    says: [speaker, `Hooray! ${line}`],
    event: `The ${occasion.name} begins. The ${occasion.treasure} has been found, and ${honoured.name} is labelled as chief guest. ${speaker.name} says “${line}”`,
  };
  const dutyOf = ({ who, name }: Character, phrase: string, needs: Query['needs']): Query => ({
    task: 'Reference',
    level: 3,
    needs,
    text: `According to the first episode’s labels, what part in the town is played by ${phrase}?`,
    options: duties.map(capitalised),
    answer: capitalised(duties[who]!),
    evidence: [first, ending],
    explanation: `That is ${name}, whom the first episode labels as ${duties[who]}.`,
  });
  return {
    openings,
    ending,
    queries: [
      dutyOf(honoured, 'the chief guest', 'picture'),
      dutyOf(speaker, `the person who says “${line}”`, 'both'),
      {
        task: 'Purpose',
        level: 1,
        text: 'Whom does a label in the last shot name as the chief guest?',
        ...oneOf(others, honoured),
        evidence: [ending],
      },
      {
        task: 'Dialogue Attribution',
        level: 1,
        needs: 'both',
        text: `Who says “${line}”?`,
        ...oneOf(others, speaker),
        evidence: [ending],
      },
      {
        task: 'Time and Location',
        level: 2,
        needs: 'words',
        text: `At what time does the ${occasion.name} begin?`,
        options: hours.map((each) => `At ${each} o’clock`),
        answer: `At ${hour} o’clock`,
        evidence: [last],
        explanation: `The narrator says “${narration.at(-1)}”`,
      },
      {
        task: 'Purpose',
        level: 1,
        text: `What part does ${lead.name} play in the town, according to the label in the opening titles?`,
        options: duties.map(capitalised),
        answer: capitalised(duties[lead.who]!),
        evidence: [first],
      },
      {
        task: 'Time and Location',
        level: 1,
        type: 'exact',
        text: 'In what year does the story take place?',
        answer: String(year),
        evidence: [first],
      },
    ],
  };
}
