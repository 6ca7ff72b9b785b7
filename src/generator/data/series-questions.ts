// Levels 4 and 5: questions that join look-alike charts from different episodes.
import { sum } from '../../base/averages';
import { capitalised } from '../../base/wording';
import { choice, multi, written } from '../answers';
import { range } from '../motion';
import { ITEMS, SHOT } from './outline';
import {
  alignment,
  animation,
  check,
  corrected,
  EMPHASIS_LAYERS,
  emphasised,
  holderOf,
  listed,
  rankOf,
  RANKS,
  reasoning,
  seenIn,
  SNAPSHOTS,
  survey,
  surveys,
  totals,
  toWatch,
  type Asking,
  type Column,
  type QuestionMaker,
  type Sighting,
  type Which,
} from './readings';

const CORRECTED = 'Where the series corrects a figure, use the corrected one.';

const episodesSoFar = ({ episode }: Asking): number[] => range(episode + 1);

const everySnapshot = (asking: Asking, which: Which): Column[] =>
  episodesSoFar(asking).map((episode) => corrected(asking, episode, which));

const everySurvey = (asking: Asking): Column[] =>
  episodesSoFar(asking).flatMap((episode) => surveys(asking, episode));

export const TWO_EPISODES: Record<string, QuestionMaker> = {
  payoff(asking) {
    const { episode, names, dice } = asking;
    const pointer = toWatch(asking, dice.between(0, episode - 1));
    const columns = surveys(asking, episode);
    const rank = rankOf(totals(columns), pointer.item);
    if (holderOf(totals(columns), rank) === undefined) return undefined;
    return {
      dimension: 'Narrative',
      text: `What becomes of ${pointer.words}? Say where it ranks in episode ${episode + 1}’s chart “${asking.measures.history}”, with the three years added together.`,
      ...choice(RANKS.map(capitalised), rank),
      explanation: `That is ${names[pointer.item]}. The totals are ${listed(asking, totals(columns))}.`,
      seen: seenIn([pointer, ...columns]),
    };
  },

  pair(asking) {
    const { episode, names, chapters, dice } = asking;
    const [earlier, which] = [dice.between(0, episode - 1), dice.pick(SNAPSHOTS)];
    const pointer = emphasised(asking, earlier, which);
    const columns = [earlier, episode].map((at) => survey(asking, at, dice.between(0, 2)));
    const values = columns.map((column) => column.values[pointer.item]!);
    return {
      ...animation(EMPHASIS_LAYERS[chapters[earlier]!.emphases[which]]),
      text: `Take ${pointer.words}. What is the sum of its figures in ${columns[0]!.name} and in ${columns[1]!.name}?`,
      ...written('exact', sum(values)),
      explanation: `That is ${names[pointer.item]}: ${values.join(' + ')} = ${sum(values)}.`,
      seen: seenIn([pointer, ...columns]),
    };
  },

  growth(asking) {
    const { episode, topic, names, dice } = asking;
    const which = dice.pick(SNAPSHOTS);
    const before = corrected(asking, dice.between(0, episode - 1), which);
    const after = corrected(asking, episode, which);
    return {
      ...reasoning('Trend'),
      text: `${CORRECTED} Which ${topic.unit}s are higher in ${after.name} than in ${before.name}?`,
      ...multi(names, (item) => after.values[item]! > before.values[item]!),
      explanation: `Before, as corrected: ${listed(asking, before.values)}. After: ${listed(asking, after.values)}.`,
      seen: seenIn([before, after]),
    };
  },

  heir(asking) {
    const { episode, topic, names, dice } = asking;
    const rank = dice.between(1, 4);
    const before = corrected(asking, dice.between(0, episode - 1), dice.pick(SNAPSHOTS));
    const after = survey(asking, episode, dice.between(0, 2));
    const item = holderOf(before.values, rank)!;
    return {
      ...reasoning('Rank'),
      text: `${CORRECTED} Take the ${topic.unit} that is ${RANKS[rank]} in ${before.name}. What is its figure in ${after.name}?`,
      ...written('exact', after.values[item]!),
      explanation: `As corrected, the first chart reads ${listed(asking, before.values)}. ${names[item]} has ${after.values[item]} in the other.`,
      seen: seenIn([before, after]),
    };
  },

  claims(asking) {
    const claims = episodesSoFar(asking).flatMap((episode) =>
      asking.chapters[episode]!.claims.map((claim) => ({
        option: `What ${claim.speaker} says in episode ${episode + 1}`,
        ...check(asking, episode, claim),
      })),
    );
    return {
      ...alignment('data insight'),
      text: `Which of the claims about “${asking.measures.history}” do the charts bear out?`,
      ...multi(
        claims.map(({ option }) => option),
        (at) => claims[at]!.holds,
      ),
      explanation: claims.map(({ why }) => why).join(' '),
      seen: seenIn(claims),
    };
  },
};

/** Answered in sentences, so it has no twin. */
export const SERIES_IN_WORDS: Record<string, QuestionMaker> = {
  storyline({ place, topic, chapters, figures }) {
    const turns = figures.episodes.map(({ trend: { years, turn } }, episode) => {
      const result = chapters[episode]!.rises ? 'a rise' : 'a fall';
      return `In ${years[turn.at]}, “${turn.label}” brings ${result}.`;
    });
    return {
      dimension: 'Narrative',
      text: `What story do the three episodes tell about “${topic.headline}” in ${place}? Give each turning point, its year and what it brings.`,
      ...written('open', turns.join(' ')),
      explanation: 'Each episode’s first chart has a flag where the trend turns.',
      seen: chapters.map((_, episode) => ({ episode, shot: SHOT.trend + 1 })),
    };
  },
};

/** A chain in which each step needs the one before, so that no single look can settle it. */
function followRivals(
  asking: Asking,
  side: 'above' | 'below',
): { words: string; last: number; explanation: string; seen: Sighting[] } {
  const { topic, names, measures, dice } = asking;
  const pointer = emphasised(asking, 0, dice.pick(SNAPSHOTS));
  const columns = everySurvey(asking);
  const path = [pointer.item];
  for (const { values } of columns) {
    const rank = rankOf(values, path.at(-1)!) + (side === 'above' ? ITEMS.length - 1 : 1);
    path.push(holderOf(values, rank % ITEMS.length)!);
  }
  const [end, otherEnd] = side === 'above' ? ['highest', 'lowest'] : ['lowest', 'highest'];
  return {
    words: `Start with ${pointer.words}. The series gives “${measures.history}” for nine years. For each of those years, from the earliest, move on to the ${topic.unit} that ranks just ${side} your present one in that year. If yours is the ${end}, move to the ${otherEnd}.`,
    last: path.at(-1)!,
    explanation: `The path is ${path.map((item) => names[item]).join(', ')}.`,
    seen: seenIn([pointer, ...columns]),
  };
}

export const WHOLE_SERIES: Record<string, QuestionMaker> = {
  league(asking) {
    const { topic, names, measures, dice } = asking;
    const [ranked, read] = dice.shuffle(SNAPSHOTS) as [Which, Which];
    const rank = dice.between(1, 4);
    const [deciding, answering] = [everySnapshot(asking, ranked), everySnapshot(asking, read)];
    const item = holderOf(totals(deciding), rank);
    if (item === undefined) return undefined;
    const values = answering.map((column) => column.values[item]!);
    return {
      ...reasoning('Aggregation'),
      text: `${CORRECTED} Add up each ${topic.unit}’s “${measures[ranked]}” over all three episodes, and take the one with the ${RANKS[rank]} total. What do its “${measures[read]}” add up to over all three episodes?`,
      ...written('exact', sum(values)),
      explanation: `The corrected totals are ${listed(asking, totals(deciding))}. For ${names[item]}, ${values.join(' + ')} = ${sum(values)}.`,
      seen: seenIn([...deciding, ...answering]),
    };
  },

  rivals(asking) {
    const { words, last, ...shown } = followRivals(asking, 'above');
    return {
      ...reasoning('Rank'),
      text: `${words} Which ${asking.topic.unit} do you end on?`,
      ...choice(asking.names, last),
      ...shown,
    };
  },

  chasers(asking) {
    const { words, last, ...shown } = followRivals(asking, 'below');
    const column = everySurvey(asking).at(-1)!;
    return {
      ...reasoning('Rank'),
      text: `${words} What is the last year’s figure for the ${asking.topic.unit} that you end on?`,
      ...written('exact', column.values[last]!),
      ...shown,
    };
  },

  balance(asking) {
    const { topic, names, measures, dice } = asking;
    const [one, other] = dice.shuffle(SNAPSHOTS) as [Which, Which];
    const [left, right] = [everySnapshot(asking, one), everySnapshot(asking, other)];
    return {
      ...reasoning('Categorization'),
      text: `${CORRECTED} Add up each ${topic.unit}’s “${measures[one]}” over all three episodes, and likewise its “${measures[other]}”. For which ${topic.unit}s is the first total larger than the second?`,
      ...multi(names, (item) => totals(left)[item]! > totals(right)[item]!),
      explanation: `The first totals, as corrected, are ${listed(asking, totals(left))}. The second are ${listed(asking, totals(right))}.`,
      seen: seenIn([...left, ...right]),
    };
  },

  spotlights(asking) {
    const { topic, names, measures, dice } = asking;
    const [marked, read] = dice.shuffle(SNAPSHOTS) as [Which, Which];
    const parts = episodesSoFar(asking).map((episode) => {
      const pointer = emphasised(asking, episode, marked);
      const column = corrected(asking, episode, read);
      const others = column.values.filter((value) => value > column.values[pointer.item]!);
      return { name: names[pointer.item], others, seen: seenIn([pointer, column]) };
    });
    const total = sum(parts.flatMap(({ others }) => others));
    if (!total) return undefined;
    return {
      ...reasoning('Aggregation'),
      text: `${CORRECTED} In each episode, the chart of “${measures[marked]}” singles out one ${topic.unit} with a zoom, a ring or by fading the rest. In that same episode’s chart of “${measures[read]}”, keep only the figures that are higher than that ${topic.unit}’s own. What do the kept figures of all three episodes add up to?`,
      ...written('exact', total),
      explanation: `${parts.map(({ name, others }) => `Above ${name}: ${others.join(', ') || 'none'}.`).join(' ')} They add up to ${total}.`,
      seen: seenIn(parts),
    };
  },
};
