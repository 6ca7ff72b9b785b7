// Times BERTScore in a production build: npx tsx scripts/bench-model-metrics.ts [MODEL] [DEVICE] [PAIRS]
import type { LocalModelChoice } from '../src/scoring/metrics/types';
import { openBuiltPage } from '../tests/interop/model-metrics/built-page';
import { fetchModel } from '../tests/interop/model-metrics/references';
import { goldenPairs } from '../tests/interop/model-metrics/texts';
import { REAL_MANIFEST } from '../tests/support/tiny-manifest';

const [id = 'distilroberta-base', device = 'wasm', count = '30'] = process.argv.slice(2);
const model = REAL_MANIFEST.find((listed) => listed.id === id && listed.use === 'bertscore');
if (!model) throw new Error(`${id} is not one of the manifest's models for BERTScore.`);
await fetchModel(model);
const pairs = goldenPairs(model.language, Number(count));

const built = await openBuiltPage();
try {
  const browser = await built.page.context().browser()!.newBrowserCDPSession();
  const cpuSeconds = async (): Promise<number> => {
    const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
    return processInfo.reduce((sum, { cpuTime }) => sum + cpuTime, 0);
  };
  for (const precision of model.precisions) {
    const choice = { model: id, precision, device } as LocalModelChoice;
    // This downloads and loads the model, which is not timed.
    await built.bertScore(pairs.slice(0, 1), choice);
    const [cpuBefore, start] = [await cpuSeconds(), performance.now()];
    const { method } = await built.bertScore(pairs, choice);
    const seconds = (performance.now() - start) / 1000;
    const cpu = (await cpuSeconds()) - cpuBefore;
    console.log(
      `${id}, ${precision} on ${method.device}: ${pairs.length} pairs in ${seconds.toFixed(1)} s ` +
        `(${cpu.toFixed(1)} s of CPU time)`,
    );
  }
} finally {
  await built.close();
}
