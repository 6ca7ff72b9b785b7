// Compares two retrieval models, for docs/reference/retrieval.md. It needs ffmpeg, and installs PyTorch.
// npx tsx scripts/retrieval/compare-models.ts --store DIR [--footage DIR]
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { groupBy } from '../../src/base/group-by';
import { Dice } from '../../src/generator/dice';
import { drawPortrait } from '../../src/generator/draw-film';
import { SHOT_SECONDS } from '../../src/generator/film';
import { makeStoryWorlds } from '../../src/generator/stories/make-worlds';
import type { Cue, TimeSpan } from '../../src/pack/types';
import { WHOLE } from '../../src/retrieval/pictures';
import { regionsOf } from '../../src/retrieval/embeddings';
import { bestFirst, cosines } from '../../src/retrieval/scores';
import { isWithin } from '../../src/retrieval/spans';
import { withSubtitles } from '../../src/retrieval/subtitle-evidence';
import type { Box } from '../../src/retrieval/types';
import { startPythonWorker } from '../../tests/interop/python-worker';
import { framesOf, penOf } from '../node-canvas';
import { mean } from './figures';
import labels from './footage-queries.json';

const MODELS = {
  clip: 'timm/vit_base_patch32_clip_224.openai',
  siglip: 'google/siglip2-base-patch16-224',
};
const SEEDS = [101, 102, 103, 104, 105, 106, 107, 108, 109, 110];

interface Trial {
  set: string;
  frames: { path: string; seconds: number }[];
  cues: Cue[];
  query: { text: string } | { portrait: string };
  spans: TimeSpan[];
  /** Frames here are neither hits nor misses. */
  ignored: TimeSpan[];
}

const { values: flags } = parseArgs({
  options: { store: { type: 'string' }, footage: { type: 'string' } },
});
const { store = '', footage = join(import.meta.dirname, '../../../shared/data/footage') } = flags;
if (!store) throw new Error('Name a folder for the frames and vectors with --store.');
mkdirSync(store, { recursive: true });

function saved(name: string, content: Buffer): string {
  writeFileSync(join(store, name), content);
  return join(store, name);
}

/** One episode of a series, searched for each of its events and each of its cast. */
function generatedTrials(seed: number): Trial[] {
  const [{ episodes, characters }] = makeStoryWorlds(new Dice(seed));
  const { film, cues, spans } = episodes[seed % episodes.length]!;
  const frames = framesOf(film).map((frame, at) => ({
    path: saved(`${seed}-${at}.jpg`, frame.toBuffer('image/jpeg', 92)),
    seconds: (at + 0.5) * SHOT_SECONDS,
  }));
  return [...groupBy(spans, ({ label }) => label)].map(([label, own]) => {
    const trial = { frames, cues, spans: own, ignored: [] };
    const character = characters.find(({ name }) => name === label);
    if (!character) return { ...trial, set: 'Generated, events', query: { text: label } };
    const square = createCanvas(384, 384);
    drawPortrait(penOf(square), character.portrait);
    const portrait = saved(`${seed}-${label}.jpg`, square.toBuffer('image/jpeg', 92));
    return { ...trial, set: 'Generated, portraits', query: { portrait } };
  });
}

const ffmpeg = (...args: string[]): Buffer =>
  execFileSync('ffmpeg', ['-v', 'error', '-y', ...args]);

/** The frame in the middle of each second. */
function footageFrames(video: string): Trial['frames'] {
  const folder = join(store, video);
  if (!existsSync(folder)) {
    mkdirSync(folder);
    const each = [
      '-vf',
      "select='gte(t-selected_n,0.5)'",
      '-fps_mode',
      'vfr',
      '-start_number',
      '0',
    ];
    ffmpeg('-i', join(footage, video), ...each, '-q:v', '2', join(folder, '%d.jpg'));
  }
  return readdirSync(folder).map((_, at) => ({
    path: join(folder, `${at}.jpg`),
    seconds: at + 0.5,
  }));
}

const spansOf = (pairs: number[][]): TimeSpan[] =>
  pairs.map(([from, to]) => ({ startSeconds: from!, endSeconds: to! }));

const footageTrials = (): Trial[] => [
  ...labels.text_queries.map(({ video, query: text, spans }) => ({
    set: 'Real footage, events',
    frames: footageFrames(video),
    cues: [],
    query: { text },
    spans: spansOf(spans),
    ignored: [],
  })),
  ...labels.portrait_queries.map(
    ({ video, name, portrait_time_s: time, box, spans, ignore_spans }) => {
      const [frames, portrait] = [footageFrames(video), join(store, `${name}.png`)];
      ffmpeg(
        '-i',
        frames[Math.floor(time)]!.path,
        '-vf',
        `crop=${box[2]}:${box[3]}:${box[0]}:${box[1]}`,
        portrait,
      );
      // The frame that the portrait was cut from, and its neighbours, match it trivially.
      const ignored = spansOf([...ignore_spans, [time - 1.1, time + 1.1]]);
      return {
        set: 'Real footage, portraits',
        frames,
        cues: [],
        query: { portrait },
        spans: spansOf(spans),
        ignored,
      };
    },
  ),
];

/** Whether each trial's best frame is a right one. Vectors are kept, so a run can be resumed. */
async function hitsOf(repository: string, trials: Trial[]): Promise<boolean[]> {
  const python = await startPythonWorker(join(import.meta.dirname, 'embed.py'), {});
  let loaded: Promise<unknown> | undefined;
  async function embed(
    task: 'text' | 'picture',
    input: string,
    views: Box[] = [],
  ): Promise<Float32Array[]> {
    const hash = createHash('sha256').update(JSON.stringify([repository, views]));
    const path = join(
      store,
      `${hash.update(task === 'text' ? input : readFileSync(input)).digest('hex')}.json`,
    );
    if (!existsSync(path)) {
      await (loaded ??= python.ask('load', repository));
      writeFileSync(path, JSON.stringify(await python.ask(task, input, views)));
    }
    return JSON.parse(readFileSync(path, 'utf8')).map((vector: number[]) =>
      Float32Array.from(vector),
    );
  }

  const hits: boolean[] = [];
  for (const { frames: all, cues, query, spans, ignored } of trials) {
    const frames = all.filter(({ seconds }) => !isWithin(ignored, seconds));
    const times = frames.map(({ seconds }) => seconds);
    const regions = 'text' in query ? undefined : regionsOf(await loadImage(frames[0]!.path));
    const indexed = [];
    for (const { path } of frames) {
      const vectors = await embed('picture', path, [WHOLE]);
      indexed.push({
        vectors: regions ? [...vectors, ...(await embed('picture', path, regions))] : vectors,
      });
    }
    const [vector] = await ('text' in query
      ? embed('text', `a photo of ${query.text}`)
      : embed('picture', query.portrait, [WHOLE]));
    const seen = cosines(indexed, vector!);
    const scores = 'text' in query ? withSubtitles(seen, times, query.text, cues) : seen;
    hits.push(isWithin(spans, times[bestFirst(scores)[0]!]!));
  }
  python.close();
  return hits;
}

const chanceOf = ({ frames, spans, ignored }: Trial): number =>
  mean(
    frames.flatMap(({ seconds }) =>
      isWithin(ignored, seconds) ? [] : Number(isWithin(spans, seconds)),
    ),
  );

const trials = [...SEEDS.flatMap(generatedTrials), ...footageTrials()];
const clip = await hitsOf(MODELS.clip, trials);
const siglip = await hitsOf(MODELS.siglip, trials);
console.table(
  [...groupBy([...trials.keys()], (at) => trials[at]!.set)].map(([set, own]) => ({
    set,
    queries: own.length,
    'chance, %': Math.round(100 * mean(own.map((at) => chanceOf(trials[at]!)))),
    CLIP: own.filter((at) => clip[at]).length,
    'SigLIP 2': own.filter((at) => siglip[at]).length,
    'only CLIP': own.filter((at) => clip[at] && !siglip[at]).length,
    'only SigLIP 2': own.filter((at) => siglip[at] && !clip[at]).length,
  })),
);
