import { createSpeechWorker } from '../src/inference/speech/speech-worker';
import { exposeWatched } from '../src/media/worker-life';

exposeWatched(createSpeechWorker());
