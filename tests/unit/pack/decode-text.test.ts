import { expect, test } from 'vitest';
import { decodeText, decodeWithEncoding } from '../../../src/formats/decode-text';

// The bytes are from Python's codecs.
test.each([
  ['cp1252', 'It’s “fine” – €5', '49749273209366696e65942096208035'],
  ['cp1252', '25°C £3', '3235b04320a333'],
  ['cp1252', 'Não, a ação é amanhã', '4ee36f2c20612061e7e36f20e920616d616e68e3'],
  ['gbk', '第一集', 'b5dad2bbbcaf'],
  ['gbk', '她把钥匙藏了起来', 'cbfdb0d1d4bfb3d7b2d8c1cbc6f0c0b4'],
  [
    'big5',
    '誰打開了門？張三和李四都在房間裡，他們正在說話。',
    'bdd6a5b4b67da446aaf9a148b169a454a94da7f5a57cb3a3a662a9d0b6a1b8cca141a54cadcca5bfa662bba1b8dca143',
  ],
  [
    'cp932',
    '誰がドアを開けましたか？彼女は鍵を隠した。',
    '924e82aa8368834182f08a4a82af82dc82b582bd82a9814894de8f9782cd8cae82f0894282b582bd8142',
  ],
  [
    'cp949',
    '누가 문을 열었습니까? 그녀는 열쇠를 숨겼다.',
    'b4a9b0a120b9aec0bb20bfadbefabdc0b4cfb1ee3f20b1d7b3e0b4c220bfadbce8b8a620bcfbb0e5b4d92e',
  ],
  [
    'cp1251',
    'Кто открыл дверь? Она спрятала ключ.',
    'caf2ee20eef2eaf0fbeb20e4e2e5f0fc3f20ceede020f1eff0fff2e0ebe020eaebfef72e',
  ],
  [
    'cp1253',
    'Ποιος άνοιξε την πόρτα και έφυγε',
    'd0efe9eff220dcedefe9eee520f4e7ed20f0fcf1f4e120eae1e920ddf6f5e3e5',
  ],
])('one %s cell in an English table reads as %s', async (_, text, hex) => {
  const header = 'video,question,answer,dimension\nep1.mp4,Who opens the door?,';
  const bytes = Buffer.concat([Buffer.from(header), Buffer.from(hex, 'hex')]);
  expect(await decodeText(bytes)).toBe(header + text);
});

test('one stray byte does not garble a UTF-8 file', async () => {
  const bytes = Buffer.concat([Buffer.from('她把钥匙藏了起来 caf'), Buffer.from([0xe9])]);
  expect(await decodeWithEncoding(bytes)).toEqual({
    text: '她把钥匙藏了起来 caf\ufffd',
    guessedEncoding: 'utf-8',
  });
});
