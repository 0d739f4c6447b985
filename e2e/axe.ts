import AxeBuilder from '@axe-core/playwright';
import type { Page } from '@playwright/test';

/** The default mode opens a second page for every run, which only cross-origin frames need. */
export const axe = (page: Page): AxeBuilder => new AxeBuilder({ page }).setLegacyMode();
