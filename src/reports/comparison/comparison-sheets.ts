import { groupBy } from '../../base/group-by';
import { countOf } from '../../base/wording';
import { formatCost } from '../../evaluation/cost';
import type { Chart } from '../charts/types';
import { chanceFigure } from '../figures';
import { clusterName } from '../format';
import { byDimension, inDimension } from '../groups';
import { isBaseline } from '../model-name';
import { tabulate, type Cell, type Sheet, type SheetColumn } from '../sheets/sheet';
import { twinRows, twinsFigure } from '../twins';
import { measureLabel } from './conclusion';
import { figureOf } from './leaderboard';
import { scaleOf } from './pair-questions';
import { corrected, differenceOver } from './paired-difference';
import type { Comparison, RunPair, Standing } from './types';

export function leaderboardSheet({ leaderboard, measure }: Comparison): Sheet {
  const { standings, shared } = leaderboard;
  const dimensions = byDimension(standings.flatMap(({ rows }) => rows)).map(({ name }) => name);
  const leavesOut = standings.some(({ score, ownScore }) => score.n < ownScore.n);
  const costOf = ({ report: { run, spending } }: Standing): Cell =>
    run.settings.respondent.kind === 'model' ? formatCost(spending.answers) : null;
  const hasTwins = measure === 'accuracy' && standings.some(({ rows }) => twinRows(rows).length);
  const ofDimension = (name: string): SheetColumn<Standing> => [
    name,
    ({ rows }) => figureOf(inDimension(rows, name), measure),
  ];

  const unranked = standings.flatMap(({ name, apart }) =>
    apart ? ` ${name} is not ranked, and is scored on its own questions: ${apart}.` : [],
  );
  const videos = countOf(standings[0]?.score.videos ?? 0, 'video');
  const basis = shared
    ? `On the ${countOf(shared, 'question')} that every ${unranked.length ? 'ranked ' : ''}run answered, from ${videos}`
    : 'No question was answered by every run, so each is scored on its own and the ranks mean little';
  return {
    title: 'Leaderboard',
    note: `${basis}. The 95% intervals are clustered by ${clusterName(standings[0]?.score)}${standings.some(({ score }) => score.participants) ? ', and for people by participant too' : ''}.${unranked.join('')}`,
    ...tabulate(standings, [
      ['Run', ({ name }) => name],
      ['Rank', ({ rank }) => rank],
      [measureLabel(measure), ({ score }) => score],
      hasTwins && ['Both twins right', ({ rows }) => twinsFigure(rows)],
      ...(dimensions.length > 1 ? dimensions.map(ofDimension) : []),
      leavesOut && ['On all its questions', ({ ownScore }) => ownScore],
      (leavesOut || !shared) && ['Questions it answered', ({ ownScore }) => ownScore.n],
      standings.some(costOf) && ['Cost of the run', costOf],
    ]),
  };
}

export function leaderboardChart({ leaderboard, measure }: Comparison): Chart {
  const { standings, shared } = leaderboard;
  const chance = shared && measure === 'accuracy' ? chanceFigure(standings[0]!.rows).value : null;
  return {
    title: measureLabel(measure) + (shared ? ` on ${countOf(shared, 'shared question')}` : ''),
    scale: scaleOf(measure),
    rows: standings
      .filter(({ apart }) => !apart)
      .map(({ name, score, report }) => ({
        label: name,
        ...score,
        muted: isBaseline(report.run.settings.respondent),
      })),
    ...(chance !== null && { reference: { label: 'chance', value: chance } }),
  };
}

const pCell = (p: number | null): Cell => ({ value: p, scale: 'probability' });

export function differencesSheet({ pairs, measure }: Comparison): Sheet {
  const count = Math.max(1, ...pairs.map(({ comparisons }) => comparisons));
  const limit = ({ difference, simultaneous }: RunPair, side: 'low' | 'high'): Cell => ({
    value: simultaneous?.[side] ?? null,
    scale: difference.scale,
    signed: true,
  });
  const correction =
    count > 1
      ? ` The p-values are Holm-corrected for ${count} comparisons, and the corrected limits (Bonferroni) hold for all pairs at once.`
      : '';
  return {
    title: `Paired differences in ${measureLabel(measure)}`,
    note: `The first run minus the second, in points, on the questions that both runs answered, with 95% intervals clustered by ${clusterName(pairs[0]?.difference)}.${correction}`,
    ...tabulate(pairs, [
      ['Run', ({ b }) => b.name],
      ['Against', ({ a }) => a.name],
      ['Difference', ({ difference }) => ({ ...difference, n: undefined })],
      count > 1 && ['Corrected low', (pair) => limit(pair, 'low')],
      count > 1 && ['Corrected high', (pair) => limit(pair, 'high')],
      ['p', ({ p }) => pCell(p)],
      ['Questions', ({ difference }) => difference.n],
      ['Videos', ({ difference }) => difference.videos],
    ]),
  };
}

export function differencesChart({ pairs, measure }: Comparison): Chart {
  return {
    title: `Paired differences in ${measureLabel(measure)}, in points`,
    scale: scaleOf(measure),
    signed: true,
    rows: pairs.map(({ a, b, difference }) => ({
      label: b.name,
      group: `Minus ${a.name}`,
      ...difference,
    })),
  };
}

/** Where one pair's difference comes from. The dimensions are corrected among themselves. */
export function dimensionsOfPair(pair: RunPair): { sheet: Sheet; chart: Chart } {
  const { a, b, pairs, measure } = pair;
  const scale = scaleOf(measure);
  const groups = byDimension(pairs.map((each) => each.a));
  const pairsIn = groupBy(pairs, (each) => each.a.question.dimension);
  const parts = corrected(
    (groups.length > 1 ? groups : []).map(({ name }) => ({
      label: name,
      ...differenceOver(pairsIn.get(name)!, measure),
    })),
  );
  const all = [{ ...pair, label: 'All questions' }, ...parts];
  const title = `${b.name} minus ${a.name}`;
  return {
    sheet: {
      title,
      note: `${measureLabel(measure)} on the questions that both answered, with 95% intervals clustered by ${clusterName(pair.difference)}.${parts.length ? ' The dimensions’ p-values are Holm-corrected among themselves.' : ''}`,
      ...tabulate(all, [
        ['Dimension', ({ label }) => label],
        [a.name, ({ meanA }) => ({ value: meanA, scale })],
        [b.name, ({ meanB }) => ({ value: meanB, scale })],
        ['Difference', ({ difference }) => ({ ...difference, n: undefined })],
        ['p', ({ p }) => pCell(p)],
        ['Questions', ({ difference }) => difference.n],
      ]),
    },
    chart: {
      title: `${title}, in points`,
      scale,
      signed: true,
      rows: all.map(({ label, difference }) => ({ label, ...difference })),
    },
  };
}
