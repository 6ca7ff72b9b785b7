import { createSpeechWorker } from '../src/inference/speech/speech-worker';
import { exposeWatched } from '../src/inference/worker-life';

exposeWatched(createSpeechWorker());
