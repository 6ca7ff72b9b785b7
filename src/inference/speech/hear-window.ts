import { likeliest, logSumExp } from '../logits';
import type { ReadTokens } from '../networks/whisper';
import { withoutLoop } from './loops';
import { constrain, readMarks } from './marks';
import type { HeardWindow } from './types';
import type { Vocabulary } from './vocabulary';

// The figures of OpenAI's own transcriber.
const MAX_TOKENS = 224;
const NO_SPEECH_PROBABILITY = 0.6;
const UNSURE_LOG_PROBABILITY = -1;

const CERTAIN_LANGUAGE_PROBABILITY = 0.8;

/** Decodes one window greedily. Without a `language`, it takes the likeliest. */
export async function hearWindow(
  read: ReadTokens,
  seconds: number,
  language: string | undefined,
  vocabulary: Vocabulary,
): Promise<HeardWindow> {
  const opening = await read([vocabulary.start]);
  const noSpeech = Math.exp(opening[vocabulary.noSpeech]! - logSumExp(opening));
  const spoken = language ? { code: language, isCertain: true } : detect(opening, vocabulary);

  let tokens: number[] = [];
  let logProbability = 0;
  let looped = false;
  let unread = [vocabulary.languages.get(spoken.code)!, vocabulary.transcribe];
  while (tokens.length < MAX_TOKENS && tokens.at(-1) !== vocabulary.end && !looped) {
    const logits = await read(unread);
    constrain(logits, tokens, vocabulary);
    const token = likeliest(logits);
    logProbability += logits[token]! - logSumExp(logits);
    tokens.push(token);
    unread = [token];
    const once = withoutLoop(tokens, vocabulary.firstMark);
    if (once) [tokens, looped] = [once, true];
  }

  // A loop is sure of itself, so it gives no reason to believe that someone spoke.
  const isUnsure = looped || logProbability / tokens.length < UNSURE_LOG_PROBABILITY;
  if (noSpeech > NO_SPEECH_PROBABILITY && isUnsure) {
    return { cues: [], settledSeconds: seconds, tokens };
  }
  const heard = readMarks(tokens, seconds, vocabulary);
  return { ...heard, tokens, ...(heard.cues.length ? { language: spoken } : {}) };
}

function detect(
  opening: Float32Array,
  { languages }: Vocabulary,
): Required<HeardWindow>['language'] {
  const logits = Float32Array.from(languages.values(), (token) => opening[token]!);
  const best = likeliest(logits);
  const probability = Math.exp(logits[best]! - logSumExp(logits));
  return {
    code: [...languages.keys()][best]!,
    isCertain: probability >= CERTAIN_LANGUAGE_PROBABILITY,
  };
}
