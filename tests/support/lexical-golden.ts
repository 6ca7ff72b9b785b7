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

export const goldenPairs: GoldenPair[] = `${english}\n${chinese}`
  .split('\n')
  .filter(Boolean)
  .map((line) => JSON.parse(line));
