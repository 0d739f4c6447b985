import type { Result } from '../result';
import type { Refusal } from '../solitaire/types';
import { idsOf } from './sketch';

/** A refusal in one line, such as `wrong-rank 7H onto 9S`, or `accepted`. */
export function verdictOn(result: Result<unknown, Refusal>): string {
  if (result.ok) return 'accepted';
  const { code, cards, onto, wanted, limit } = result.error;
  return [
    code,
    idsOf(cards),
    onto && `onto ${onto.id}`,
    wanted && `wanted ${wanted.id}`,
    limit && `limit ${limit}`,
  ]
    .filter(Boolean)
    .join(' ');
}
