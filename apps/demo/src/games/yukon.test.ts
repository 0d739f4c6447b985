import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { describeSolitaire } from '#core/testing/everySolitaire';
import { yukon } from './yukon';

const read = (path) => readFileSync(`${import.meta.dirname}/${path}`, 'utf8');
const source = read('yukon.ts');

describeSolitaire(yukon, 60);

it.each(JSON.parse(read('../../../../test-data/more-layouts.json')).yukon)(
  "deals PySolFC's deal $deal",
  ({ deal, tableau }) => {
    const columns = Object.values(yukon.deal(deal).piles).filter((cards) => cards.length);
    expect(columns.map((cards) => cards.map(({ id }) => id))).toEqual(tableau);
  },
);

it('is the file that the guide shows, and takes at most 60 lines of the public API', () => {
  expect(read('../../../../docs/own-solitaire.md')).toContain(source);
  expect(source.trimEnd().split('\n').length).toBeLessThanOrEqual(60);
  expect(source.match(/from '.*'/g)).toEqual(["from 'klondike-react'"]);
});
