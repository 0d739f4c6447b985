import type { ConvergenceOptions } from '#core/convergence/rules';
import { convergenceTable } from '#core/convergence/table';
import { convergenceEnglish } from '../messages/convergenceEnglish';
import type { Kit } from '../store/session';
import wantedCss from '../table/wanted.css?inline';

export const convergenceKit: Kit<ConvergenceOptions> = {
  game: convergenceTable,
  messages: convergenceEnglish,
  css: wantedCss,
  assistByDefault: true,
  offersAuto: true,
  trails: false,
  importAssistant: () => import('./convergenceAssistant'),
};
