// Levels 1 to 3: questions whose evidence is all in one episode.
import { sum } from '../../base/averages';
import { capitalised } from '../../base/wording';
import { choice, multi, trueFalse, written } from '../answers';
import { EMPHASIS_WORDS, lineSpan } from './episode';
import { SNAPSHOT_NAMES } from './figures';
import { ITEMS, SHOT } from './outline';
import {
  alignment,
  animation,
  chartName,
  check,
  EMPHASIS_LAYERS,
  emphasised,
  holderOf,
  listed,
  RANKS,
  reasoning,
  seenIn,
  snapshot,
  SNAPSHOTS,
  survey,
  surveys,
  toWatch,
  type Asking,
  type Column,
  type Draft,
  type QuestionMaker,
} from './readings';
import type { SnapshotKind } from './scene';
import { COLOURS } from './topics';

const anySnapshot = (asking: Asking): Column =>
  snapshot(asking, asking.episode, asking.dice.pick(SNAPSHOTS));

export const ONE_FACT: Record<string, QuestionMaker> = {
  value(asking) {
    const { name, values, seen } = anySnapshot(asking);
    const item = asking.dice.pick(ITEMS);
    return {
      dimension: 'Chart Perception',
      text: `What figure does ${name} give for ${asking.names[item]}?`,
      ...written('exact', values[item]!),
      explanation: `The label of ${asking.names[item]} reads ${values[item]}.`,
      seen,
    };
  },

  colour(asking) {
    const { name, seen } = anySnapshot(asking);
    const item = asking.dice.pick(ITEMS);
    const [options, colour] = [Object.keys(COLOURS), asking.figures.colours[item]!];
    return {
      dimension: 'Chart Perception',
      text: `Which colour stands for ${asking.names[item]} in ${name}?`,
      ...choice(options, options.indexOf(colour)),
      explanation: `${asking.names[item]} is drawn in ${colour.toLowerCase()}.`,
      seen,
    };
  },

  emphasis(asking) {
    const { episode, names, chapters, dice } = asking;
    const which = dice.pick(SNAPSHOTS);
    const { words, item, seen } = emphasised(asking, episode, which);
    const kind = chapters[episode]!.emphases[which];
    return {
      ...animation(EMPHASIS_LAYERS[kind]),
      text: `Which is ${words}?`,
      ...choice(names, item),
      explanation: `Once the chart is complete, ${EMPHASIS_WORDS[kind].replace('#', names[item]!)}.`,
      seen,
    };
  },

  cause({ episode, chapters, figures }) {
    const { causes } = chapters[episode]!;
    const { title, years, turn } = figures.episodes[episode]!.trend;
    return {
      dimension: 'Narrative',
      text: `Which event does episode ${episode + 1} mark as the turning point for “${title}”?`,
      ...choice(causes, causes.indexOf(turn.label)),
      explanation: `The flag at ${years[turn.at]} reads “${turn.label}”.`,
      seen: [{ episode, shot: SHOT.trend + 1 }],
    };
  },

  ending(asking) {
    const { words, item, seen } = toWatch(asking, asking.episode);
    return {
      dimension: 'Narrative',
      text: `Which is ${words}?`,
      ...choice(asking.names, item),
      explanation: `The closing card names ${asking.names[item]}.`,
      seen,
    };
  },
};

export const ONE_CHART: Record<string, QuestionMaker> = {
  rank(asking) {
    const { name, values, seen } = survey(asking, asking.episode, asking.dice.between(0, 2));
    const rank = asking.dice.pick([0, 1, 4, 5]);
    return {
      dimension: 'Chart Perception',
      text: `Which ${asking.topic.unit} has the ${RANKS[rank]} figure in ${name}?`,
      ...choice(asking.names, holderOf(values, rank)!),
      explanation: `The figures are ${listed(asking, values)}.`,
      seen,
    };
  },

  gap(asking) {
    const { name, values, seen } = anySnapshot(asking);
    const [one, other] = asking.dice.some(2, ITEMS) as [number, number];
    return {
      ...reasoning('Difference'),
      text: `How far apart are the figures for ${asking.names[one]} and ${asking.names[other]} in ${name}?`,
      ...written('exact', Math.abs(values[one]! - values[other]!)),
      explanation: `They are ${values[one]} and ${values[other]}.`,
      seen,
    };
  },

  clock({ episode, figures }) {
    const { title, years, clock, shot } = figures.episodes[episode]!.history;
    const held = clock.find((at, step) => at === clock[step + 1])!;
    const options = ['Forwards', 'Backwards'].flatMap((way) =>
      years.map((year) => `${way} in time, staying longest on ${year}`),
    );
    return {
      ...animation('Timeline'),
      text: `How does episode ${episode + 1}’s chart “${title}” move through its years?`,
      ...choice(options, (clock[0] ? years.length : 0) + held),
      explanation: `At even intervals it is on ${clock.map((at) => years[at]).join(', ')}.`,
      seen: clock.map((_, step) => ({ episode, shot: shot + step })),
    };
  },

  form(asking) {
    const { episode, figures, measures, dice } = asking;
    const which = dice.pick(SNAPSHOTS);
    const name = SNAPSHOT_NAMES[figures.episodes[episode]![which].kind];
    const options = Object.values(SNAPSHOT_NAMES);
    return {
      dimension: 'Narrative',
      text: `Which kind of chart does episode ${episode + 1} use to present “${measures[which]}”?`,
      ...choice(options.map(capitalised), options.indexOf(name)),
      explanation: `${capitalised(chartName(asking, episode, which))} is a ${name}.`,
      seen: [{ episode, shot: SHOT[which] }],
    };
  },

  remark(asking) {
    const { episode, chapters, names } = asking;
    const { name, values, seen } = snapshot(asking, episode, 'second');
    const [ahead, behind] = chapters[episode]!.remark;
    return {
      ...alignment('data insight'),
      text: `The comparison that the narrator makes over ${name} agrees with that chart.`,
      ...trueFalse(values[ahead]! > values[behind]!),
      explanation: `The narrator puts ${names[ahead]} ahead of ${names[behind]}. The chart gives them ${values[ahead]} and ${values[behind]}.`,
      seen,
    };
  },
};

export const ONE_EPISODE: Record<string, QuestionMaker> = {
  follow(asking) {
    const { episode, names, chapters, dice } = asking;
    const which = dice.pick(SNAPSHOTS);
    const pointer = emphasised(asking, episode, which);
    const column = survey(asking, episode, dice.between(0, 2));
    return {
      ...animation(EMPHASIS_LAYERS[chapters[episode]!.emphases[which]]),
      text: `Take ${pointer.words}. What is its figure in ${column.name}?`,
      ...written('exact', column.values[pointer.item]!),
      explanation: `That is ${names[pointer.item]}, whose figure there is ${column.values[pointer.item]}.`,
      seen: seenIn([pointer, column]),
    };
  },

  risers(asking) {
    const { episode, topic, names, figures, dice } = asking;
    const { title, years } = figures.episodes[episode]!.history;
    const [from, to] = dice.some(2, [0, 1, 2]).sort((a, b) => a - b) as [number, number];
    const [before, after] = [survey(asking, episode, from), survey(asking, episode, to)];
    return {
      ...reasoning('Trend'),
      text: `In episode ${episode + 1}’s chart “${title}”, which ${topic.unit}s are higher in ${years[to]} than in ${years[from]}?`,
      ...multi(names, (item) => after.values[item]! > before.values[item]!),
      explanation: `${years[from]}: ${listed(asking, before.values)}. ${years[to]}: ${listed(asking, after.values)}.`,
      seen: seenIn([before, after]),
    };
  },

  total(asking) {
    const { episode, names, measures, dice } = asking;
    const columns = surveys(asking, episode);
    const item = dice.pick(ITEMS);
    const values = columns.map((column) => column.values[item]!);
    return {
      ...reasoning('Aggregation'),
      text: `What do the figures for ${names[item]} add up to, over the three years of episode ${episode + 1}’s chart “${measures.history}”?`,
      ...written('exact', sum(values)),
      explanation: `${values.join(' + ')} = ${sum(values)}.`,
      seen: seenIn(columns),
    };
  },

  subject(asking) {
    const { episode, figures, dice } = asking;
    const kind = dice.pick(Object.keys(SNAPSHOT_NAMES) as SnapshotKind[]);
    const charts = figures.episodes
      .slice(0, episode + 1)
      .flatMap((one, at) => SNAPSHOTS.map((which) => ({ ...one[which], episode: at })));
    const right = charts.findIndex((chart) => chart.kind === kind);
    if (right < 0 || !episode) return undefined;
    const { title, shot, episode: shownIn } = charts[right]!;
    return {
      dimension: 'Narrative',
      text: `What does the series use a ${SNAPSHOT_NAMES[kind]} to present?`,
      ...choice(
        charts.map((chart) => chart.title),
        right,
      ),
      explanation: `Of these, only “${title}”, in episode ${shownIn + 1}, is a ${SNAPSHOT_NAMES[kind]}.`,
      seen: [{ episode: shownIn, shot }],
    };
  },

  dispute(asking) {
    const { episode, chapters, measures } = asking;
    const { claims } = chapters[episode]!;
    const checks = claims.map((claim) => check(asking, episode, claim));
    const options = ['Neither', ...claims.map(({ speaker }) => `Only ${speaker}`), 'Both'];
    return {
      ...alignment('data insight'),
      text: `Episode ${episode + 1} reports two claims about “${measures.history}”. Going by the chart, who is right?`,
      ...choice(options, sum(checks.map(({ holds }, at) => (holds ? 2 ** at : 0)))),
      explanation: checks.map(({ why }) => why).join(' '),
      seen: seenIn(checks),
    };
  },
};

const missingLine = (asking: Asking, shot: number, label: string, explanation: string): Draft => ({
  ...alignment(label),
  text: `What does the narrator say in the missing passage of episode ${asking.episode + 1}?`,
  ...written('cloze', asking.narration[asking.episode]![shot]!),
  gap: lineSpan(shot),
  explanation,
  seen: [{ episode: asking.episode, shot }],
});

/** Answered in sentences, so they have no twins. */
export const IN_WORDS: Record<string, QuestionMaker> = {
  context: (asking) =>
    missingLine(asking, SHOT.first, 'data context', 'The line says what the new chart counts.'),

  insight: (asking) =>
    missingLine(asking, SHOT.trend + 1, 'data insight', 'The line says where the trend ends.'),

  turn({ episode, chapters, figures }) {
    const { title, years, values, turn } = figures.episodes[episode]!.trend;
    const moves = chapters[episode]!.rises ? 'rises' : 'falls';
    return {
      dimension: 'Narrative',
      text: `What is the turning point of episode ${episode + 1}, and what follows it?`,
      ...written(
        'open',
        `The turning point is “${turn.label}”, in ${years[turn.at]}. The number of ${title.toLowerCase()} then ${moves} from ${values[turn.at]} thousand to ${values.at(-1)} thousand by ${years.at(-1)}.`,
      ),
      explanation: 'The narrator says only that there was a turn. The flag on the chart names it.',
      seen: [{ episode, shot: SHOT.trend + 1 }],
    };
  },
};
