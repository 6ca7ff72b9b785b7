import type { Entry, Project, Table } from './project';

/** A patch names only its own fields, so two tabs that edit one entry keep each other's work. */
export type Change = { table: Table; id: string } & (
  | { kind: 'put'; entry: object }
  | { kind: 'patch'; fields: Record<string, unknown> }
  | { kind: 'remove' }
);

export const put = <Name extends Table>(table: Name, entry: Entry<Name>): Change => ({
  kind: 'put',
  table,
  id: entry.id,
  entry,
});

export const patch = <Name extends Table>(
  table: Name,
  id: string,
  fields: Partial<Entry<Name>>,
): Change => ({ kind: 'patch', table, id, fields });

export const remove = (table: Table, id: string): Change => ({ kind: 'remove', table, id });

export interface Applied {
  /** Shares every table that did not change. */
  project: Project;
  /** The changes that lead back. */
  inverse: Change[];
}

export function applyChanges(project: Project, changes: Change[]): Applied {
  const copies: Partial<Record<Table, Map<string, object>>> = {};
  const inverse: Change[] = [];
  for (const change of changes) {
    const { table, id } = change;
    const entries = (copies[table] ??= new Map<string, object>(project[table]));
    const old = entries.get(id) as Record<string, unknown> | undefined;
    if (change.kind === 'patch') {
      if (!old) continue;
      entries.set(id, { ...old, ...change.fields });
      const fields = Object.fromEntries(Object.keys(change.fields).map((key) => [key, old[key]]));
      inverse.push({ ...change, fields });
      continue;
    }
    if (change.kind === 'put') entries.set(id, change.entry);
    else entries.delete(id);
    inverse.push(old ? { kind: 'put', table, id, entry: old } : remove(table, id));
  }
  return { project: { ...project, ...copies } as Project, inverse: inverse.reverse() };
}

/** The changes that build this project from nothing. */
export const allEntries = (project: Project): Change[] =>
  (Object.keys(project) as Table[]).flatMap((table) =>
    [...project[table].values()].map((entry) => put(table, entry)),
  );
