import type { KlondikeOptions } from '#core/klondike/rules';
import { klondikeTable } from '#core/klondike/table';
import { klondikeEnglish } from '../messages/klondikeEnglish';
import type { Kit } from '../store/session';

export const klondikeKit: Kit<KlondikeOptions> = {
  game: klondikeTable,
  messages: klondikeEnglish,
  css: '',
  assistByDefault: false,
  offersAuto: false,
  trails: true,
  importAssistant: () => import('./klondikeAssistant'),
};
