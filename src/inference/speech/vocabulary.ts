import { Tokenizer } from '@huggingface/tokenizers';

/** Whisper's special tokens. Text comes before `end`, and time marks from `firstMark` on. */
export interface Vocabulary {
  start: number;
  end: number;
  transcribe: number;
  noSpeech: number;
  firstMark: number;
  /** How many steps into the window the first mark may lie. */
  latestFirstMark: number;
  languages: Map<string, number>;
  /** Those that are never written, such as the brackets around a description of a noise. */
  suppressed: number[];
  decode(text: number[]): string;
}

/** The time between one mark and the next. */
export const MARK_SECONDS = 0.02;

/** The files' hashes are pinned, so they need no other check. */
export function readVocabulary(tokenizerJson: string, generationJson: string): Vocabulary {
  const library = new Tokenizer(JSON.parse(tokenizerJson), {});
  const settings = JSON.parse(generationJson);
  const noMarks: number = settings.no_timestamps_token_id;
  const languages = Object.entries<number>(settings.lang_to_id);
  return {
    start: settings.decoder_start_token_id,
    end: settings.eos_token_id,
    transcribe: settings.task_to_id.transcribe,
    noSpeech: noMarks - 1,
    firstMark: noMarks + 1,
    latestFirstMark: settings.max_initial_timestamp_index,
    languages: new Map(languages.map(([token, id]) => [token.slice('<|'.length, -2), id])),
    suppressed: [...settings.suppress_tokens, noMarks],
    decode: (text) =>
      text.length ? library.decode(text, { clean_up_tokenization_spaces: false }) : '',
  };
}
