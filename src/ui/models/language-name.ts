const names = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (code: string): string =>
  code === 'mul' ? 'Many languages' : (names.of(code) ?? code);
