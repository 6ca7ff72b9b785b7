const list = (text: string) => text.trim().split(/\s+/);

export const SMALL_WORDS = list(`
  the a an of in to and but by from with at on for as it she he they this that is was were has had
  not its their than then while after before
`);

export const WORDS = list(`
  chart bar line axis trend value share rate growth peak drop gap year month market price sales
  revenue profit cost country city region people children women men mice geese leaves data indices
  rise rose risen fall fell go went gone grow grew show shown reach hold held lead led keep kept
  climb decline increase decrease double compare remain begin began end stop run ran hide hid find
  found tell told say said leave left take took give gave meet met think thought buy bought lie lying
  die dying tie tied cry hop hope try enjoy proceed succeed agree control argue marry betray reveal
  big large small little good better best bad worse high low fast quick slow steady sharp happy angry
  sad early late old new quickly sharply hopefully finally generally car auto automobile key door
  letter house home doctor mother brother friend secret story film movie scene news sky money job
  relational conditional generalization sensitivity electrical adoption geology one two ten 2 10 100
`);

export const ENDINGS = list(`
  s es ed ing er est ly e y ies ied eed ness ful fully ation ational ization izer ator alism aliti
  ally ment ement ent ently ence ency ancy able ably ible ive iveness ivity ous ously ousness ical
  icate icity ative alize ility logy ion ism ll men ves
`);

export const CLITICS = list(`'s 'S s' n't N'T n'T 'll 'LL 'Ll 're 've 'd 'm ’s n’t 'd've 'n' 'em`);

export const WRAPPERS = list(`
  "_" '_' “_” ‘_’ «_» „_“ ''_'' \`_\` \`\`_'' \`\`\`_\`\`\` (_) [_] {_} <_> ("_") ('_') "_." "_," '_.' (_.)
  **_** *_* #_ @_ --_-- —_— _... _… _: _; _?! -_ _/or
`);

export const ODD_WORDS = list(String.raw`
  1,200.5 3.14 .5 5. 10:30 1,2,3 -7 −7 +3% 45.6% $4.2bn €5 £3,000 1e-9 2019–2021 1990s '90s 1st ½ x²
  ٣,٤ １，２ 3:a 4,b 24/7 5'11" Mr. Dr. U.S. U.S.A. e.g. i.e., etc. vs. No.1 p.m. Ph.D. R&D Q&A
  can't won't cannot CANNOT Cannot gonna wanna gotta lemme gimme d'ye more'n 'tis 'Twas y'all o'clock
  rock'n'roll ma'am well-known mother-in-law hot_dog a@example.com https://example.com/a?b=1&c=2
  café cafe${'\u0301'} naïve Straße İstanbul ıi ſ ΟΔΟΣ Σ ǅ ﬁnal ＡＢＣ привет 안녕 مرحبا नमस्ते สวัสดี 😀 👩‍👩‍👧 🇫🇷
  𝐀ing 𐐀s constructor __proto__ toString null NaN \n <answer> </answer> &amp;
`);

export const FRAGMENTS = [
  ...`..,,::''""\`;@#$%&?!*()[]{}<>«»“”‘’„-‒–—―…/_017٣²asStTdDmnéİıſKΣ😀\u0301\0`,
  ...list(`'' \`\` .. ... -- --- 's 'm 'd 'll 're 've n't N'T 't 'n 'ye is was can not gim me`),
  ...list(
    `cannot gİmme gımme gonna gotta lemme more wanna WANNA d'ye 'tis 'tiſ 'twas 'RE car auto`,
  ),
];

/** With some that only Python takes for white space, and some that only look like it. */
export const SPACES = [
  ...'        \t\n\n\r\v\f\x1c\x1f\x85\xa0\u1680\u2003\u2028\u202f\u3000\u180e\u200b\ufeff',
  '\r\n',
  '\n\n',
];

export const CHINESE = list(`
  她 他 把 钥匙 藏 了 起来 因为 所以 母亲 发现 秘密 销售额 上升 下降 第三集 的 的 是 不 在 說話 𠮷 〇 々
  ， ， 。 。 ！ ？ 、 ： “ ” 《 》 （ ） …… —— iPhone15 2024年 35.5% CEO running cars auto ひらがな カタカナ ｶ ー
`);
