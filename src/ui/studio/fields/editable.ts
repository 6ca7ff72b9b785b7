/** The entry, for `bind:value`. Assigning to a field calls `edit`, and leaves the entry itself as it is. */
export const editable = <Entry extends object>(
  entry: Entry,
  edit: (fields: Partial<Entry>) => void,
): Entry =>
  new Proxy(entry, {
    set(_, field, value) {
      edit({ [field]: value } as Partial<Entry>);
      return true;
    },
  });
