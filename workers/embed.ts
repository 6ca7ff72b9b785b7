import { exposeWatched } from '../src/inference/worker-life';
import { createEmbedModels, type EmbedModels } from '../src/retrieval/embed-models';

export type EmbedWorkerApi = EmbedModels;

exposeWatched(createEmbedModels());
