import cardsCss from '../cards/cards.css?inline';
import chromeCss from '../chrome/chrome.css?inline';
import type { Kit } from '../store/session';
import themesCss from '../styles/themes.css?inline';
import tableCss from './table.css?inline';

export const stylesheetOf = (kit: Kit): string =>
  themesCss + cardsCss + tableCss + chromeCss + kit.css;
