import { pyramid, triPeaks, type Move, type Position } from 'klondike-core';
import { describe, expect, test } from 'vitest';
import { sketchPiles } from '#core/testing/sketch';
import { de } from '../locales/de';
import { es } from '../locales/es';
import { fr } from '../locales/fr';
import { solitaireMessages } from '../messages/byRule/solitaireMessages';
import { suggestionPhrase } from '../messages/phrases';
import { vocabularyOf } from '../messages/vocabulary';
import { pyramidEnglish } from './pyramid/english';
import { triPeaksEnglish } from './triPeaks/english';

const pairs = sketchPiles(pyramid, {
  'pyramid-22': '6H',
  'pyramid-23': '7C',
  'pyramid-24': '10S',
  waste: '3D',
});
const peaks = sketchPiles(triPeaks, { 'peak-20': '6H', waste: '7C' });
const pair = (from: string, other: string): Move => ({
  from,
  to: 'discard',
  count: 1,
  with: other,
});

describe.each([
  ['their own components', pyramidEnglish, triPeaksEnglish],
  ['any definition', solitaireMessages(pyramid), solitaireMessages(triPeaks)],
])('cards that lie singly, in %s', (_, pairWords, peakWords) => {
  test.each([
    ['English', undefined, ['pair 6♥ with 7♣', 'pair 3♦ with 10♠', 'remove 10♠', 'play 6♥ on 7♣']],
    [
      'German',
      de,
      ['6♥ mit 7♣ entfernen', '3♦ mit 10♠ entfernen', '10♠ entfernen', '6♥ auf 7♣ legen'],
    ],
    ['Spanish', es, ['empareja 6♥ con 7♣', 'empareja 3♦ con 10♠', 'retira 10♠', 'pon 6♥ sobre 7♣']],
    ['French', fr, ['associez 6♥ et 7♣', 'associez 3♦ et 10♠', 'retirez 10♠', 'posez 6♥ sur 7♣']],
  ])('are advised by name and not by place, in %s', (_, locale, expected) => {
    function advise(position: Position, move: Move): string {
      const words = vocabularyOf(position === pairs ? pairWords : peakWords, locale);
      return suggestionPhrase(position, move, false)(words, words.cardShort);
    }
    expect([
      advise(pairs, pair('pyramid-22', 'pyramid-23')),
      advise(pairs, pair('waste', 'pyramid-24')),
      advise(pairs, { from: 'pyramid-24', to: 'discard', count: 1 }),
      advise(peaks, { from: 'peak-20', to: 'waste', count: 1 }),
    ]).toEqual(expected);
  });
});
