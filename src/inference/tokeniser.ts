import { Tokenizer } from '@huggingface/tokenizers';
import type { LocalModel } from './manifest';
import { prepareText } from './prepare-text';

// This is the tokeniser inside Transformers.js. Taken on its own, it runs without ONNX Runtime.

export interface Tokens {
  /** The start and end tokens included. */
  ids: number[];
  /** The text was too long for the model, and its end was left out. */
  truncated: boolean;
}

export interface Tokeniser {
  encode(text: string): Tokens;
  /** What each token stands for. Tokens that share a character each show all of it. */
  labels(ids: number[]): string[];
}

/** GPT-2's rule for words, which the library reads with JavaScript's idea of white space. */
const ROBERTA_WORDS =
  `'s|'t|'re|'ve|'m|'ll|'d| ?\\p{L}+| ?\\p{N}+| ?[^\\p{White_Space}\\p{L}\\p{N}]+|` +
  `\\p{White_Space}+(?!\\P{White_Space})|\\p{White_Space}+`;

/** Gives the tokens of the reference tools: `bert_score`, or OpenAI's tokeniser for CLIP. */
export function createTokeniser(json: string, network: LocalModel['network']): Tokeniser {
  const definition = JSON.parse(json);
  const bytes = { type: 'ByteLevel', add_prefix_space: false, use_regex: false };
  if (network.kind === 'roberta') {
    const words = { type: 'Split', pattern: { Regex: ROBERTA_WORDS }, invert: true };
    definition.pre_tokenizer = { type: 'Sequence', pretokenizers: [words, bytes] };
    // `prepareText` does this stripping.
    for (const token of definition.added_tokens) token.lstrip = false;
  }
  const library = new Tokenizer(definition, {});
  const [start, end] = library.encode('').ids as [number, number];
  const room = network.maxTokens - 2;

  return {
    encode(text) {
      const { ids } = library.encode(prepareText(text, network.kind), {
        add_special_tokens: false,
      });
      return { ids: [start, ...ids.slice(0, room), end], truncated: ids.length > room };
    },
    labels(ids) {
      const labels: string[] = [];
      for (let last = 0; last < ids.length; last++) {
        const shared = ids.slice(labels.length, last + 1);
        const text = library.decode(shared, { clean_up_tokenization_spaces: false });
        const midCharacter = text.endsWith('\ufffd') && last < ids.length - 1;
        if (!midCharacter) labels.push(...shared.map(() => text.trim()));
      }
      return labels;
    },
  };
}
