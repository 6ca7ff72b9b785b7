export interface DraftTables {
  drafts: { key: string; value: unknown };
  draftFiles: { key: string; value: unknown };
}
