import { dot, toUnitVectors } from '../../inference/vectors';
import type { Query, RetrievalSettings } from '../types';

/** A square matrix with a bias after each row. What it gives is added to a query's vector. */
export type QueryMap = Float32Array<ArrayBuffer>;

/** It moves queries and leaves frames alone, so every stored index still serves. */
export interface Adapter extends Pick<RetrievalSettings, 'model' | 'variant'> {
  id: string;
  /** The title of the pack that it was trained on. */
  label: string;
  /** The fingerprints of the videos whose spans it has seen. */
  learntFrom: string[];
  /** Only for the kinds of query that it helped. */
  maps: Partial<Record<Query['kind'], QueryMap>>;
}

export const mapLength = (width: number): number => width * (width + 1);

export function adapted(query: Float32Array, map: QueryMap | undefined): Float32Array {
  if (!map) return query;
  const width = query.length;
  if (map.length !== mapLength(width)) throw new Error('The adapter does not fit this model.');
  const moved = query.map((value, row) => {
    const start = row * (width + 1);
    return value + dot(query, map.subarray(start)) + map[start + width]!;
  });
  return toUnitVectors(moved, width).data;
}
