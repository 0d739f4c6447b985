import { badArgument } from '#core/result';
import { checkDeal } from '#core/solitaire/numberedDeal';
import type { SessionOptions } from './session';

export function checkOptions({ deal, storageKey, saveDelayMs = 0 }: SessionOptions): void {
  if (deal !== 'daily') checkDeal(deal ?? 1);
  if (typeof (storageKey ?? '') !== 'string') badArgument('storageKey', storageKey, 'a string');
  if (!(saveDelayMs >= 0)) badArgument('saveDelayMs', saveDelayMs, '0 or more');
}
