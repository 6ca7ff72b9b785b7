import { likeliest, logSumExp } from '../logits';
import type { ReadTokens } from '../networks/whisper';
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

const MIN_REPEATS = 4;
/** People do say "no, no, no, no", so a short phrase must repeat more often to count. */
const MIN_LOOP_TOKENS = 24;

/**
 * Over music and noise, greedy decoding can repeat a phrase without end. If the tokens end in such a
 * loop, this gives them up to the end of its first round. Time marks, which move on, all count as equal.
 */
export function withoutLoop(tokens: number[], firstMark: number): number[] | undefined {
  const at = (index: number): number => Math.min(tokens[index]!, firstMark);
  for (let period = 1; period * MIN_REPEATS <= tokens.length; period++) {
    let start = tokens.length - period;
    while (start > 0 && at(start - 1) === at(start - 1 + period)) start--;
    const length = tokens.length - start;
    if (length >= Math.max(MIN_LOOP_TOKENS, period * MIN_REPEATS)) {
      return tokens.slice(0, start + period);
    }
  }
  return undefined;
}
