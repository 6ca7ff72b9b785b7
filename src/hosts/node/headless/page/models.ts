import type { Chat, ChatOutcome } from '../../../../inference/generation/chat';
import type { ChatModel, Turn } from '../../../../inference/generation/types';
import { LOCAL_MODELS, type HubModel } from '../../../../inference/manifest';
import type { ModelLibrary } from '../../../../inference/model-library';
import type { Device } from '../../../../inference/model-runner';
import type { UnitVectors } from '../../../../inference/vectors';
import type { Encoder } from '../../../../retrieval/encoder';
import type { EncoderModel } from '../../../../retrieval/models';
import { thumbnailOf, type ImageBytes } from '../../../../retrieval/pictures';
import type { View } from '../../../../retrieval/types';
import type {
  GroundingItem,
  LocalModelChoice,
  MetricProgress,
  ModelMetrics,
} from '../../../../scoring/metrics/types';
import type { TextPair } from '../../../../scoring/types';

/** A model's files come from Node's own hub, or were handed over under a key. */
export type ModelSource = { kind: 'hub'; url: string } | { kind: 'files'; key: string };

export const fileInputs = new Map<string, HTMLInputElement>();
const control = {
  onProgress: (progress: MetricProgress) => void window.askHost('progress', progress),
};

async function libraryFor<Model extends HubModel>(
  model: Model,
  source: ModelSource,
): Promise<ModelLibrary<Model>> {
  const { createModelLibrary } = await import('../../../../inference/model-library');
  const hubUrl = source.kind === 'hub' ? source.url : undefined;
  const library = createModelLibrary({ models: [model], hubUrl });
  if (source.kind === 'files')
    await library.addFromFolder(model.id, [...(fileInputs.get(source.key)?.files ?? [])]);
  else await library.download(model.id);
  return library;
}

interface EncoderSetup {
  model: EncoderModel;
  source: ModelSource;
  device: Device | 'auto';
}

const encoders = new Map<string, Promise<Encoder>>();
let deviceNote = '';

async function openEncoder({ model, source, device }: EncoderSetup): Promise<Encoder> {
  await libraryFor(model, source);
  const { createEncoder } = await import('../../../../retrieval/encoder');
  return createEncoder({ device, onDevice: (note) => (deviceNote = note) });
}

function encoderFor(setup: EncoderSetup): Promise<Encoder> {
  if (!encoders.has(setup.model.id)) encoders.set(setup.model.id, openEncoder(setup));
  return encoders.get(setup.model.id)!;
}

export interface Embedded {
  vectors: UnitVectors;
  deviceNote: string;
}

const withNote = (vectors: UnitVectors): Embedded => ({ vectors, deviceNote });

export const retrievalApi = {
  embedText: async (setup: EncoderSetup, text: string) =>
    withNote(await (await encoderFor(setup)).text(setup.model, text, {})),
  embedPictures: async (setup: EncoderSetup, images: ImageBytes[], views: View[]) =>
    withNote(await (await encoderFor(setup)).pictures(setup.model, images, views, {})),
  thumbnails: (images: ImageBytes[]) => Promise.all(images.map(thumbnailOf)),
};

async function withMetrics<Result>(
  { model }: LocalModelChoice,
  source: ModelSource,
  score: (metrics: ModelMetrics) => Promise<Result>,
): Promise<Result> {
  const { createModelMetrics } = await import('../../../../scoring/embeddings/model-metrics');
  const listed = LOCAL_MODELS.find(({ id }) => id === model)!;
  const metrics = createModelMetrics(await libraryFor(listed, source));
  try {
    return await score(metrics);
  } finally {
    metrics.close();
  }
}

export const metricsApi = {
  bertScore: (pairs: TextPair[], choice: LocalModelChoice, source: ModelSource) =>
    withMetrics(choice, source, (metrics) => metrics.bertScore(pairs, choice, control)),
  emScore: (items: GroundingItem[], choice: LocalModelChoice, source: ModelSource) =>
    withMetrics(choice, source, (metrics) =>
      metrics.emScore(items, (video) => window.askHost('loadJpegs', video), choice, control),
    ),
};

/** By model, and kept between calls, so that a video's questions find its frames worked through. */
const chats = new Map<string, Chat>();

export const generationApi = {
  async generate(
    model: ChatModel,
    turn: Turn,
    device: Device | 'auto',
    source: ModelSource,
  ): Promise<ChatOutcome> {
    if (!chats.has(model.id)) {
      const { createChat } = await import('../../../../inference/generation/chat');
      chats.set(model.id, createChat(await libraryFor(model, source)));
    }
    for (const [id, chat] of chats) if (id !== model.id) chat.close();
    return chats.get(model.id)!.generate(model.id, turn, { device });
  },
};
