import { expose } from 'comlink';
import { createEmbedModels, type EmbedModels } from '../src/retrieval/embed-models';

export type EmbedWorkerApi = EmbedModels;

expose(createEmbedModels());
