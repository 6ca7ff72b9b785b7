// The narration comes from the outline alone, so it is the same in both twins.
import { capitalised } from '../../base/wording';
import type { Dice } from '../dice';
import type { Outline } from './outline';

/** One line for each shot of an episode. The dice must fall the same way for every episode. */
export function narrate(outline: Outline, episode: number, dice: Dice): string[] {
  const { topic, place, names, measures, chapters } = outline;
  const { rises, trend, year, claims, remark } = chapters[episode]!;
  const { years, values, turnAt } = trend;
  const inTurn = (ways: string[]): string => dice.shuffle(ways)[episode % ways.length]!;
  const headline = topic.headline.toLowerCase();
  const drifted = inTurn(
    rises ? ['slipped', 'sank', 'dwindled'] : ['crept up', 'edged up', 'grew'],
  );
  const moved = inTurn(rises ? ['climbed', 'soared', 'risen'] : ['fallen', 'tumbled', 'dropped']);
  const apology = inTurn([
    `We are back in ${place}. First, two things that we got wrong.`,
    `The story of ${place} goes on, after two corrections.`,
  ]);
  const [ahead, behind] = remark.map((item) => names[item]);
  const endings = rises
    ? [`So ${place} ends these years on a high. Can it last?`, `${place} has found its feet again.`]
    : [
        `So ${place} ends these years in trouble. Can it recover?`,
        `For ${place}, the good times did not last.`,
      ];
  return [
    episode ? apology : topic.hook.replace('#', place),
    `By ${years[turnAt]}, the number of ${headline} ${drifted} to ${values[turnAt]} thousand.`,
    `Then came the turn. By ${year} it had ${moved} to ${values.at(-1)} thousand.`,
    `Here are the ${measures.first.toLowerCase()} in ${year}, ${topic.unit} by ${topic.unit}.`,
    inTurn([
      `One ${topic.unit} had people talking that year.`,
      'Behind one of these figures is a story of its own.',
      `We spent a week at this ${topic.unit}.`,
    ]),
    `What about ${measures.history.toLowerCase()}? We have three surveys.`,
    ...claims.map(({ speaker, words }) => `${capitalised(speaker)} says ${words}.`),
    inTurn([
      'Are they right? The figures are in front of you.',
      `In ${place}, they still argue about it.`,
      'Memory is one thing, and a survey is another.',
    ]),
    `Last come the ${measures.second.toLowerCase()}, where ${ahead} is ahead of ${behind}.`,
    inTurn([
      `And this ${topic.unit} wrote in to ask for a mention.`,
      'Remember this one.',
      'Before we go, spare a glance for this one.',
    ]),
    endings[episode < chapters.length - 1 ? 0 : 1]!,
  ];
}
