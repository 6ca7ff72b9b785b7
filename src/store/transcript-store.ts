export interface TranscriptTables {
  transcripts: { key: string; value: unknown };
}
