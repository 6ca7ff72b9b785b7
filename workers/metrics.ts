import { expose } from 'comlink';
import { createMetricModels, type MetricModels } from '../src/scoring/metrics/metric-models';

export type MetricsWorkerApi = MetricModels;

expose(createMetricModels());
