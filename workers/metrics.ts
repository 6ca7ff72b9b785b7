import { exposeWatched } from '../src/inference/worker-life';
import { createMetricModels, type MetricModels } from '../src/scoring/metrics/metric-models';

export type MetricsWorkerApi = MetricModels;

exposeWatched(createMetricModels());
