import { expose } from 'comlink';
import { explainLexical } from '../src/scoring/lexical/explain';
import { scoreLexical } from '../src/scoring/lexical/score-lexical';
import type { Splitting } from '../src/scoring/lexical/tokenise';
import type { TextPair } from '../src/scoring/types';

const api = {
  score: (pairs: TextPair[], splitting?: Splitting) => scoreLexical(pairs, { splitting }),
  explain: explainLexical,
};

export type LexicalWorkerApi = typeof api;

expose(api);
