import cardsCss from '../cards/cards.css?inline';
import glyphsCss from '../cards/glyphs.css?inline';
import chromeCss from '../chrome/chrome.css?inline';
import type { GameModule } from '../store/gameModule';
import largePrintCss from '../styles/largePrint.css?inline';
import resetCss from '../styles/reset.css?inline';
import themesCss from '../styles/themes.css?inline';
import tableCss from '../table/table.css?inline';

export const stylesheetOf = ({ css = '' }: GameModule): string =>
  resetCss + themesCss + cardsCss + glyphsCss + tableCss + chromeCss + largePrintCss + css;
