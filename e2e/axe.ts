import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const fromBuilder = createRequire(import.meta.resolve('@axe-core/playwright'));
const script = readFileSync(fromBuilder.resolve('axe-core/axe.min.js'), 'utf8');

/** The builder itself sends the whole of axe twice for every run. This sends it once to a document. */
class Axe extends AxeBuilder {
  constructor(private readonly tab: Page) {
    super({ page: tab, axeSource: 'undefined' });
  }

  override async analyze() {
    for (const frame of this.tab.frames()) {
      if (!(await frame.evaluate(() => 'axe' in window))) await frame.evaluate(`${script};0`);
    }
    return super.analyze();
  }
}

/**
 * The default mode opens a second page for every run, which only cross-origin frames need. Only
 * violations are described in full, since describing all that passes takes much of a run.
 */
export const axe = (page: Page): AxeBuilder =>
  new Axe(page).setLegacyMode().options({ resultTypes: ['violations'] });
