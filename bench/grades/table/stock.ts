import { isEmpty, sizeOf, type Sight, type Step } from './sight';

/** The draw to the waste or its turning over, if either is allowed. */
export function drawSteps({ stock, waste, redeals }: Sight, draw: number, passes: number): Step[] {
  if (!isEmpty(stock)) return [{ from: stock, to: waste, count: Math.min(draw, sizeOf(stock)) }];
  if (isEmpty(waste) || redeals + 1 >= passes) return [];
  return [{ from: waste, to: stock, count: sizeOf(waste) }];
}
