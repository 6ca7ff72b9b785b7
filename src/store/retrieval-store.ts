export interface RetrievalTables {
  frameIndexes: { key: string; value: unknown };
  adapters: { key: string; value: unknown };
}
