// The one file of the command line that runs in the browser.
import type { FramePlan } from '../../media/types';
import { createVideoDecoder } from '../../media/video-decoder';
import type { FileLocation } from '../../pack/files';
import { messageOf } from '../../pack/message-of';
import type {
  GroundingItem,
  LocalModelChoice,
  MetricProgress,
  ModelMetrics,
} from '../../scoring/metrics/types';
import type { TextPair } from '../../scoring/types';

/** A model's files come from Node's own hub, or were handed over under a key. */
export type ModelSource = { kind: 'hub'; url: string } | { kind: 'files'; key: string };

export interface HostApi {
  progress(progress: MetricProgress): void;
  loadJpegs(video: string): Promise<Uint8Array<ArrayBuffer>[]>;
}

/** Playwright would add a stack trace to a thrown message, so errors travel as values. */
export type Outcome = { kind: 'value'; value: unknown } | { kind: 'error'; message: string };

declare global {
  interface Window {
    throughline: {
      call(name: keyof HeadlessApi, args: unknown[]): Promise<Outcome>;
      newFileInput(key: string): HTMLInputElement;
    };
    askHost<Name extends keyof HostApi>(
      name: Name,
      ...args: Parameters<HostApi[Name]>
    ): Promise<Awaited<ReturnType<HostApi[Name]>>>;
  }
}

const inputs = new Map<string, HTMLInputElement>();
const filesOf = (key: string): File[] => [...(inputs.get(key)?.files ?? [])];
const decoder = createVideoDecoder(async (source) => filesOf(source)[0]!);
const control = {
  onProgress: (progress: MetricProgress) => void window.askHost('progress', progress),
};

async function withMetrics<Result>(
  { model }: LocalModelChoice,
  source: ModelSource,
  score: (metrics: ModelMetrics) => Promise<Result>,
): Promise<Result> {
  const [{ createModelLibrary }, { createModelMetrics }] = await Promise.all([
    import('../../inference/model-library'),
    import('../../scoring/metrics/model-metrics'),
  ]);
  const library = createModelLibrary(source.kind === 'hub' ? { hubUrl: source.url } : {});
  if (source.kind === 'files') await library.addFromFolder(model, filesOf(source.key));
  else await library.download(model);
  const metrics = createModelMetrics(library);
  try {
    return await score(metrics);
  } finally {
    metrics.close();
  }
}

const api = {
  probe: (location: FileLocation) => decoder.probe(location),
  frames: (location: FileLocation, plan: FramePlan) => decoder.frames(location, plan),
  bertScore: (pairs: TextPair[], choice: LocalModelChoice, source: ModelSource) =>
    withMetrics(choice, source, (metrics) => metrics.bertScore(pairs, choice, control)),
  emScore: (items: GroundingItem[], choice: LocalModelChoice, source: ModelSource) =>
    withMetrics(choice, source, (metrics) =>
      metrics.emScore(items, (video) => window.askHost('loadJpegs', video), choice, control),
    ),
};

export type HeadlessApi = typeof api;

window.throughline = {
  async call(name, args) {
    try {
      return { kind: 'value', value: await Reflect.apply(api[name], undefined, args) };
    } catch (error) {
      return { kind: 'error', message: messageOf(error) };
    }
  },
  newFileInput(key) {
    const input = Object.assign(document.createElement('input'), { type: 'file', multiple: true });
    inputs.set(key, input);
    return document.body.appendChild(input);
  },
};
