export interface ExperimentTables {
  experiments: { key: string; value: unknown };
}
