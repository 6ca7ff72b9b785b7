export interface StudyTables {
  studies: { key: string; value: unknown };
  returns: { key: string; value: unknown };
  sittings: { key: string; value: unknown };
  ratings: { key: string; value: unknown };
}
