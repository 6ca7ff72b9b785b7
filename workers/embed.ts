import { exposeWatched } from '../src/media/worker-life';
import { createEmbedModels, type EmbedModels } from '../src/retrieval/embed-models';

export type EmbedWorkerApi = EmbedModels;

exposeWatched(createEmbedModels());
