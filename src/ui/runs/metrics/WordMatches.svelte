<script lang="ts">
  import { messageOf } from '../../../base/message-of';
  import { countOf } from '../../../base/wording';
  import type { TokenMatch } from '../../../scoring/lexical/explain';
  import type { Splitting } from '../../../scoring/lexical/tokenise';
  import type { TextPair } from '../../../scoring/types';
  import Scrollable from '../../components/Scrollable.svelte';
  import { lexicalScorer } from './local-metrics';

  const { candidate, reference, splitting }: TextPair & { splitting: Splitting } = $props();
  const explaining = $derived(lexicalScorer.explain({ candidate, reference }, splitting));

  const STAGES: Record<TokenMatch['stage'], { label: string; dashes?: string }> = {
    exact: { label: 'same word' },
    stem: { label: 'same stem', dashes: '7 4' },
    synonym: { label: 'synonym', dashes: '2 4' },
  };
  const ROW = { height: 26, answerTop: 1, referenceTop: 97 };
  const GAP = 4;
  const FONT = '14px system-ui, sans-serif';
  const ruler = new OffscreenCanvas(1, 1).getContext('2d')!;
  ruler.font = FONT;

  interface Box {
    text: string;
    left: number;
    width: number;
  }

  function layOut(tokens: string[]): Box[] {
    let next = 1;
    return tokens.map((text) => {
      const box = { text, left: next, width: ruler.measureText(text).width + 12 };
      next += box.width + GAP;
      return box;
    });
  }

  const endOf = (boxes: Box[], last = boxes.at(-1)): number =>
    last ? last.left + last.width + 1 : 0;
  const middle = ({ left, width }: Box): number => left + width / 2;

  function curve(from: Box, to: Box): string {
    const top = ROW.answerTop + ROW.height;
    const halfway = (top + ROW.referenceTop) / 2;
    return `M${middle(from)} ${top}C${middle(from)} ${halfway} ${middle(to)} ${halfway} ${middle(to)} ${ROW.referenceTop}`;
  }
</script>

{#snippet words(boxes: Box[], top: number, matches: TokenMatch[], side: keyof TextPair)}
  {#each boxes as box, at (at)}
    <g class={{ matched: matches.some((match) => match[side] === at) }}>
      <rect x={box.left} y={top} width={box.width} height={ROW.height} rx="5" />
      <text x={middle(box)} y={top + 18} style:font={FONT}>{box.text}</text>
    </g>
  {/each}
{/snippet}

<div class="stack tight">
  <h3>Which words matched</h3>
  {#await explaining then { candidateTokens, referenceTokens, matches, chunks, matchedUnigrams, matchedBigrams }}
    {const above = $derived(layOut(candidateTokens))}
    {const below = $derived(layOut(referenceTokens))}
    {const inWords = (match: TokenMatch): string =>
      `${candidateTokens[match.candidate]} and ${referenceTokens[match.reference]}: ${STAGES[match.stage].label}`}
    <p class="hint">
      The answer is above, the reference below. METEOR matched {countOf(matches.length, 'word')} in
      {countOf(chunks, 'unbroken run')}. BLEU-2, which respects case, matched
      {countOf(matchedUnigrams, 'word')} and {countOf(matchedBigrams, 'pair')}.
    </p>
    <Scrollable label="Word matches">
      <svg
        width={Math.max(endOf(above), endOf(below))}
        height={ROW.referenceTop + ROW.height + 6}
        role="img"
        aria-label={matches.map(inWords).join('; ') || 'No word matched'}
      >
        {#each matches as match (match.candidate)}
          <path
            d={curve(above[match.candidate]!, below[match.reference]!)}
            stroke-dasharray={STAGES[match.stage].dashes}
          />
        {/each}
        {@render words(above, ROW.answerTop, matches, 'candidate')}
        {@render words(below, ROW.referenceTop, matches, 'reference')}
      </svg>
    </Scrollable>
    <ul class="plain-list row loose hint">
      {#each Object.entries(STAGES) as [stage, { label, dashes }] (stage)}
        <li>
          <svg width="29" height="8" aria-hidden="true">
            <path d="M0 4H29" stroke-dasharray={dashes} />
          </svg>
          {label} ({matches.filter((match) => match.stage === stage).length})
        </li>
      {/each}
    </ul>
  {:catch error}
    <p class="muted">{messageOf(error)}</p>
  {/await}
</div>

<style>
  path {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
  }
  rect {
    fill: var(--sunken);
  }
  text {
    fill: var(--muted);
    text-anchor: middle;
  }
  .matched rect {
    fill: var(--accent-wash);
    stroke: var(--accent);
  }
  .matched text {
    fill: var(--text);
  }
</style>
