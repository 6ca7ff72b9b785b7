import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { groupBy } from '../../src/base/group-by';
import { columns, print, terminal } from '../../src/cli/terminal';
import { onBehalfOf } from '../../src/hosts/node/caller';
import { HeadlessBrowser } from '../../src/hosts/node/headless/browser';
import { headlessSources, showIndexing } from '../../src/hosts/node/models/retrieval-sources';
import { PackVideos } from '../../src/hosts/node/pack-videos';
import { readRetrievalFlags } from '../../src/hosts/node/run/retrieval-flags';
import { FolderStore } from '../../src/hosts/node/store/folder-store';
import { trainAdapter } from '../../src/retrieval/adapter/train-adapter';
import { planIndex } from '../../src/retrieval/frame-index';
import { RECIPES, type Recipe } from '../../src/retrieval/recipe';
import { retrieve } from '../../src/retrieval/retrieve';
import { searchedVideo } from '../../src/retrieval/searched-video';
import { footageCases, packCases, setOf, type Case, type Collection } from './cases';
import { eachPictureOnce } from './each-picture-once';
import { figuresOf, mean, uniformFigures, type Figures } from './figures';

const OPTIONS = {
  store: { type: 'string' },
  set: { type: 'string', default: 'report' },
  only: { type: 'string' },
  footage: { type: 'string' },
  model: { type: 'string' },
  models: { type: 'string' },
} as const;

const COLUMNS: Record<keyof Figures, string> = {
  top1: 'Top-1',
  spanRecall: 'Span recall',
  framePrecision: 'Frames on target',
  averagePrecision: 'Average precision',
  overlap: 'Overlap',
};

const TRIED: [name: string, recipe: Recipe][] = [
  ['Improved', RECIPES.improved],
  ...Object.entries(RECIPES.improved).map(([step, used]): [string, Recipe] => [
    `  ${used ? 'without' : 'with'} ${step}`,
    { ...RECIPES.improved, [step]: !used },
  ]),
  ["The paper's", RECIPES.paper],
];

const percent = (share: number): string => (100 * share).toFixed(0);
const row = (name: string, all: Figures[]): string[] => [
  name,
  ...Object.keys(COLUMNS).map((key) => percent(mean(all.map((f) => f[key as keyof Figures])))),
];

export const measure = (root: string): Promise<void> => onBehalfOf(terminal(), () => tables(root));

async function tables(root: string): Promise<void> {
  const { values: flags } = parseArgs({ options: OPTIONS });
  if (!flags.store) throw new Error('Name a folder for the vectors with --store.');
  const { store, footage = join(root, '../shared/data/footage') } = flags;
  const choice = await readRetrievalFlags(
    { retrievalModel: flags.model, models: flags.models },
    'en',
  );
  const browser = new HeadlessBrowser();

  async function report(title: string, { loaded, cases }: Collection): Promise<void> {
    const { pack, files } = loaded;
    const sources = eachPictureOnce(headlessSources({ browser, files, store }, choice));
    const videos = new PackVideos(loaded, browser, new FolderStore(store));
    const probes = await videos.probe(cases.map(({ video }) => video));
    const videoOf = (item: Case) =>
      searchedVideo(
        pack.videos.find(({ id }) => id === item.video)!,
        probes,
      );

    const chosen = cases.filter((item) => setOf(item) === flags.set);
    for (const [kind, group] of groupBy(chosen, ({ query }) => query.kind)) {
      const rows = [['', ...Object.values(COLUMNS)]];
      let missed: Case[] | undefined;
      for (const [name, recipe] of TRIED) {
        const all: Figures[] = [];
        for (const item of group) {
          const control = { recipe, onProgress: showIndexing };
          const found = await retrieve(
            sources,
            videoOf(item),
            item.query,
            choice.settings,
            control,
          );
          all.push(figuresOf(item, found));
        }
        rows.push(row(name, all));
        missed ??= group.filter((_, at) => !all[at]!.top1);
      }
      const uniform = (item: Case): Figures =>
        uniformFigures(item, planIndex(videoOf(item).info, 1).timesSeconds);
      rows.push(row('Uniform', group.map(uniform)));
      print(`\n${title}, ${flags.set} clips, ${group.length} ${kind} queries\n${columns(rows)}`);
      print(`First frame wrong: ${missed!.map(({ name }) => name).join('; ') || 'none'}`);
    }

    if (!pack.spans.length || flags.set !== 'report') return;
    const { trials } = await trainAdapter(sources, { pack, probes }, choice.settings);
    for (const { kind, trainedOn, heldOut, recallBefore, recallAfter } of trials) {
      const recall = `${percent(recallBefore)} before, ${percent(recallAfter)} after`;
      print(`Adapter, ${kind}: ${trainedOn} learnt, ${heldOut} held out, recall ${recall}`);
    }
  }

  try {
    if (flags.only !== 'sample') {
      await report('Real footage', await footageCases(footage, join(store, 'portraits')));
    }
    if (flags.only !== 'footage')
      await report('Sample', await packCases(join(root, 'public/sample')));
  } finally {
    await browser.close();
  }
}
