import {
  addressOf,
  catalogue,
  describeAsking,
  describeSize,
  type Listing,
} from '../benchmarks/list';
import { columns, print, printJson } from './terminal';

function described(listing: Listing): string {
  const { title, licence, source, entry } = listing;
  const facts = [
    ['Address', addressOf(listing)],
    ['Size', describeSize(entry)],
    ['Asked with', describeAsking(entry)],
    ['Licence', licence],
    ['Needs', source.gated ? 'HF_TOKEN, from an account that has accepted its terms' : undefined],
    ['Bring', entry.bring],
    ['Note', entry.note],
    ['Paper', `${entry.paper.name}, ${entry.paper.url}`],
  ].flatMap(([name, fact]) => (fact ? [[`  ${name}`, fact]] : []));
  return `${title}: ${entry.about}\n${columns(facts)}`;
}

function fields(listing: Listing): object {
  const { id, title, licence, source, entry } = listing;
  const { about, paper, size, defaults, bring = null, note = null } = entry;
  return {
    ...{ id, title, about, address: addressOf(listing), licence, paper, size },
    defaults: { frames: defaults.frameCount, inputs: defaults.inputs },
    gated: !!source.gated,
    bring,
    note,
  };
}

export function catalogueCommand({ json }: { json?: boolean }): void {
  if (json) return printJson(catalogue().map(fields));
  const example = 'throughline run ADDRESS --limit 50 --model PROVIDER/NAME --out results';
  print([...catalogue().map(described), `To ask a sample: ${example}`].join('\n\n'));
}
