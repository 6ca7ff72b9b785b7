import { Tokenizer } from '@huggingface/tokenizers';

/** A token's id, or one of the rows that stand for a frame. Frames are numbered within the turn. */
export type Slot = number | { frame: number; row: number };

export interface ChatTokens {
  /** SmolVLM's chat template around texts and frames, up to where the reply begins. */
  prompt(content: ({ kind: 'text'; text: string } | { kind: 'frame' })[], rows: number): Slot[];
  endOfReply: number;
  decode(tokens: number[]): string;
}

/** The published rules, which the library would read with JavaScript's digits and white space. */
const DIGIT = '\\p{N}';
const WORDS =
  `'s|'t|'re|'ve|'m|'ll|'d| ?\\p{L}+|\\p{N}| ?[^\\p{White_Space}\\p{L}\\p{N}]+|` +
  `\\p{White_Space}+(?!\\P{White_Space})|\\p{White_Space}+`;

export function createChatTokens(tokenizerJson: string): ChatTokens {
  const definition = JSON.parse(tokenizerJson);
  const added: { id: number; content: string }[] = definition.added_tokens;
  const markers = new Map(added.map(({ id, content }) => [content, id]));
  const markerIds = new Set(markers.values());
  const marker = (name: string): number => markers.get(name)!;
  const split = (Regex: string): object => ({
    type: 'Split',
    pattern: { Regex },
    behavior: 'Isolated',
  });
  const bytes = { type: 'ByteLevel', add_prefix_space: false, use_regex: false };
  const library = new Tokenizer(
    {
      ...definition,
      // Without them, a subtitle that spells a marker such as <end_of_utterance> stays text.
      added_tokens: [],
      pre_tokenizer: { type: 'Sequence', pretokenizers: [split(DIGIT), split(WORDS), bytes] },
    },
    {},
  );
  const encode = (text: string): number[] =>
    library.encode(text, { add_special_tokens: false }).ids;
  const endOfReply = marker('<end_of_utterance>');

  return {
    endOfReply,
    prompt(content, rows) {
      const pieces: Slot[][] = [[marker('<|im_start|>')]];
      const around = marker('<fake_token_around_image>');
      let text = content[0]?.kind === 'frame' ? 'User:' : 'User: ';
      let frame = 0;
      for (const item of content) {
        if (item.kind === 'text') {
          text += item.text;
          continue;
        }
        const slots = Array.from({ length: rows }, (_, row) => ({ frame, row }));
        pieces.push(encode(text), [around, marker('<global-img>'), ...slots, around]);
        text = '';
        frame++;
      }
      return [...pieces, encode(text), [endOfReply], encode('\nAssistant:')].flat();
    },
    decode(tokens) {
      const words = tokens.filter((token) => !markerIds.has(token));
      return words.length ? library.decode(words, { clean_up_tokenization_spaces: false }) : '';
    },
  };
}
