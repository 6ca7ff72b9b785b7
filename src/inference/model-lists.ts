import retrieval from '../../models/retrieval.json';
import { CHAT_MODELS } from './generation/models';
import { listedModels, LOCAL_MODELS, type HubModel } from './manifest';
import { SPEECH_MODELS } from './speech/models';

/** Every list in `models/`, as Settings shows them. */
export const LISTED_MODELS: HubModel[] = [
  ...CHAT_MODELS,
  ...SPEECH_MODELS,
  ...LOCAL_MODELS,
  ...listedModels(retrieval),
];

/** What each `use` is called on a screen. */
export const MODEL_USES: Record<string, string> = {
  chat: 'Answers questions',
  speech: 'Transcribes speech',
  bertscore: 'BERTScore',
  clip: 'EMScore and search',
  retrieval: 'Search',
};
