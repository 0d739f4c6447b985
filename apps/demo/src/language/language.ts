import type { Messages } from 'klondike-react';
import { createContext, useContext } from 'react';
import { PAGE_NAMES, type PageId } from '../games/catalogue';
import { en, type SiteWords } from './en';

const TRANSLATIONS = {
  de: () => import('./de'),
  es: () => import('./es'),
  fr: () => import('./fr'),
};

export interface Language {
  code: 'en' | keyof typeof TRANSLATIONS;
  words: SiteWords;
  /** For the tables, which speak English without it. */
  messages?: Messages;
}

export const ENGLISH: Language = { code: 'en', words: en };

const isOffered = (code: string): code is Language['code'] =>
  code === 'en' || Object.hasOwn(TRANSLATIONS, code);

/** The first of the browser's languages that the site has. Only that one is downloaded. */
export async function loadLanguage(wanted: readonly string[]): Promise<Language> {
  const code = wanted.map((tag) => tag.toLowerCase().replace(/-.*/, '')).find(isOffered) ?? 'en';
  if (code === 'en') return ENGLISH;
  try {
    return { code, ...(await TRANSLATIONS[code]()) };
  } catch (error) {
    console.error(error);
    return ENGLISH;
  }
}

export const LanguageContext = createContext<Language>(ENGLISH);

export const useLanguage = (): Language => useContext(LanguageContext);

export const nameOf = (page: PageId, words: SiteWords): string =>
  words.names[page] ?? PAGE_NAMES[page];
