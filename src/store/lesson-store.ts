export interface LessonTables {
  lessons: { key: string; value: unknown };
}
