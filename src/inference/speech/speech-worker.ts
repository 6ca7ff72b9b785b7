import { WhisperFeatureExtractor } from '@huggingface/transformers';
import { SOUND_RATE_HZ } from '../../media/types';
import { textOf } from '../file-parts';
import { checkLogits } from '../logits';
import type { ModelWorker } from '../model-runner';
import { createModelSlot, type Loading } from '../model-slot';
import { loadWhisper, type Whisper } from '../networks/whisper';
import { openTensors, type FloatTensor } from '../safetensors';
import { hearWindow } from './hear-window';
import { WINDOW_SECONDS, type HeardWindow, type SpeechModel } from './types';
import { readVocabulary, type Vocabulary } from './vocabulary';

export interface SpeechWorker extends ModelWorker<SpeechModel> {
  /** Takes at most a window of mono sound at 16 kHz. */
  hear(samples: Float32Array, language: string | undefined): Promise<HeardWindow>;
}

export function createSpeechWorker(): SpeechWorker {
  const { load, use } = createModelSlot(loadChecked);
  return {
    load,
    hear: (samples, language) =>
      use(async ({ listen, vocabulary }) => {
        const read = await listen(await spectrogramOf(samples, WINDOW_SECONDS));
        return hearWindow(read, samples.length / SOUND_RATE_HZ, language, vocabulary);
      }),
  };
}

async function loadChecked(
  loading: Loading<SpeechModel>,
): Promise<Whisper & { vocabulary: Vocabulary }> {
  const { model, precision, files } = loading;
  const whisper = await loadWhisper({ ...loading, read: await openTensors(files.weights) });
  const vocabulary = readVocabulary(await textOf(files.tokenizer), await textOf(files.generation));
  checkLogits(await probe(whisper, vocabulary), model, precision);
  return { ...whisper, vocabulary };
}

/** Two seconds of a rising tone, and two steps of the decoder. A whole window takes long. */
async function probe({ listen }: Whisper, vocabulary: Vocabulary): Promise<Float32Array[]> {
  const seconds = 2;
  const tone = Float32Array.from({ length: seconds * SOUND_RATE_HZ }, (_, at) =>
    Math.sin(at ** 2 / 40_000),
  );
  const read = await listen(await spectrogramOf(tone, seconds));
  const opening = await read([vocabulary.start]);
  return [opening, await read([vocabulary.languages.get('en')!, vocabulary.transcribe])];
}

const HOP_SAMPLES = 160;

/** Shorter sound is padded with silence. */
async function spectrogramOf(samples: Float32Array, seconds: number): Promise<FloatTensor> {
  const extractor = new WhisperFeatureExtractor({
    feature_size: 80,
    n_fft: 400,
    hop_length: HOP_SAMPLES,
    sampling_rate: SOUND_RATE_HZ,
    n_samples: seconds * SOUND_RATE_HZ,
    nb_max_frames: (seconds * SOUND_RATE_HZ) / HOP_SAMPLES,
  });
  const { input_features: features } = await extractor(samples);
  return { shape: features.dims, data: features.data };
}
