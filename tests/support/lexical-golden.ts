import awkward from '../fixtures/lexical/awkward.jsonl?raw';
import chinese from '../fixtures/lexical/lexical-zh.jsonl?raw';
import english from '../fixtures/lexical/lexical.jsonl?raw';

export interface GoldenPair {
  id: string;
  candidate: string;
  reference: string;
  candidate_tokens: string[];
  reference_tokens: string[];
  bleu2: number;
  meteor: number;
}

const parse = (lines: string): GoldenPair[] =>
  lines
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));

export const goldenPairs = parse(`${english}\n${chinese}`);
export const awkwardPairs = parse(awkward);
