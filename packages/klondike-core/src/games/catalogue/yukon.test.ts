import { expect, it } from 'vitest';
import { moreLayouts } from '../../testing/knownAnswers';
import { yukon } from './yukon';

it.each(moreLayouts().yukon)("deals PySolFC's deal $deal", ({ deal, tableau }) => {
  const columns = Object.values(yukon.deal(deal).piles).filter((cards) => cards.length);
  expect(columns.map((cards) => cards.map(({ id }) => id))).toEqual(tableau);
});
