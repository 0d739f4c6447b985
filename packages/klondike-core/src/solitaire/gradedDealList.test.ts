import { describe, expect, it } from 'vitest';
import { FIRST_GRADED, packGraded, unpackGraded } from './gradedDealList';

describe('a list of graded deals', () => {
  it('gives back the deals that were packed, whatever the gap between them', () => {
    for (let gap = 0; gap < 300; gap++) {
      const deals = [gap, gap + 1, 2 * gap + 2].map((offset) => FIRST_GRADED + offset);
      expect(unpackGraded({ easy: '', medium: packGraded(deals), hard: '' }, 'medium')).toEqual(
        deals,
      );
    }
  });

  it('takes one character for each deal that is near the last', () => {
    expect(packGraded([FIRST_GRADED, FIRST_GRADED + 2, FIRST_GRADED + 88])).toBe('()}');
  });
});
