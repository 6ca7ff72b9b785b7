import type { Dice } from '../dice';
import type { Level, TwinWorlds, World } from '../types';
import { makeEpisode } from './episode';
import { IN_WORDS, ONE_CHART, ONE_EPISODE, ONE_FACT } from './episode-questions';
import { makeFigures, type Figures } from './figures';
import { narrate } from './narration';
import { makeOutline } from './outline';
import { evidenceOf, type Draft, type QuestionMaker, type Sighting } from './readings';
import type { Scene } from './scene';
import { SERIES_IN_WORDS, TWO_EPISODES, WHOLE_SERIES } from './series-questions';

/** How many questions of each sort follow each episode. Most follow the last, to share its frames. */
const QUOTAS: { level: Level; makers: Record<string, QuestionMaker>; counts: number[] }[] = [
  { level: 1, makers: ONE_FACT, counts: [2, 1, 3] },
  { level: 2, makers: ONE_CHART, counts: [2, 0, 3] },
  { level: 2, makers: IN_WORDS, counts: [1, 0, 2] },
  { level: 3, makers: ONE_EPISODE, counts: [2, 0, 3] },
  { level: 4, makers: TWO_EPISODES, counts: [0, 1, 3] },
  { level: 4, makers: SERIES_IN_WORDS, counts: [0, 0, 1] },
  { level: 5, makers: WHOLE_SERIES, counts: [0, 0, 4] },
];

/** A question is put another way this often before it is given up, where twins answer it alike. */
const TRIES = 4;

/** DVBench's names. */
const CHART_TYPES: Record<Exclude<Scene['kind'], 'card'>, string> = {
  line: 'line',
  area: 'area',
  column: 'bar',
  lollipop: 'bar',
  race: 'bar',
  grouped: 'bar',
  donut: 'pie',
  treemap: 'tree',
  bubble: 'scatter',
  pictogram: 'infochart',
  map: 'map',
  heatmap: 'heatmap',
};

function chartTag({ episodes }: Figures, seen: Sighting[]): Record<string, string> {
  const types = new Set(
    seen.flatMap(({ episode, shot }) => {
      const { trend, first, history, second } = episodes[episode]!;
      return [trend, first, history, second]
        .filter((scene) => shot >= scene.shot && shot < scene.shot + scene.shots)
        .map(({ kind }) => CHART_TYPES[kind]);
    }),
  );
  if (!types.size) return {};
  return { chart_type: types.size > 1 ? 'combined' : [...types][0]! };
}

function arePair(drafts: (Draft | undefined)[]): drafts is [Draft, Draft] {
  const [one, other] = drafts;
  if (!one || !other) return false;
  if (one.type === 'open' || one.type === 'cloze') return true;
  const answers = [one.answer, other.answer];
  if (answers.some((answer) => answer.kind === 'options' && !answer.indices.length)) return false;
  return JSON.stringify(one.answer) !== JSON.stringify(other.answer);
}

/** Two series of data videos that tell one story in the same words, over different charts. */
export function makeDataWorlds(dice: Dice): TwinWorlds {
  const outline = makeOutline(dice.for('outline'));
  const narration = outline.chapters.map((_, at) => narrate(outline, at, dice.for('words')));
  const twins = [0, 1].map((twin) => makeFigures(outline, dice.for('figures', twin)));
  const worlds = twins.map((figures): World => ({
    title: outline.title,
    genre: 'Data video',
    theme: `${outline.topic.headline} in ${outline.place}, through good years and bad`,
    characters: [],
    episodes: narration.map((lines, at) => makeEpisode(outline, figures, at, lines)),
    questions: [],
  })) as TwinWorlds;

  const draftPair = (make: QuestionMaker, episode: number, key: string): Draft[] | undefined => {
    for (let attempt = 0; attempt < TRIES; attempt++) {
      const drafts = twins.map((figures) =>
        make({ ...outline, figures, narration, episode, dice: dice.for('ask', key, attempt) }),
      );
      if (arePair(drafts)) return drafts;
    }
    return undefined;
  };

  for (const episode of narration.keys()) {
    for (const [sort, { level, makers, counts }] of QUOTAS.entries()) {
      let wanted = counts[episode]!;
      for (const [name, make] of dice.for('order', episode, sort).shuffle(Object.entries(makers))) {
        if (!wanted) break;
        const key = `${episode + 1}-${name}`;
        const drafts = draftPair(make, episode, key);
        if (!drafts) continue;
        wanted--;
        drafts.forEach(({ seen, needs = 'picture', ...draft }, twin) => {
          const tags = { ...chartTag(twins[twin]!, seen), ...draft.tags };
          const evidence = evidenceOf(seen);
          worlds[twin]!.questions.push({ ...draft, key, episode, level, needs, evidence, tags });
        });
      }
    }
  }
  return worlds;
}
