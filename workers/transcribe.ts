import { expose } from 'comlink';
import { createSpeechWorker } from '../src/inference/speech/speech-worker';

expose(createSpeechWorker());
