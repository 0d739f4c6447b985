import { createContext, useContext } from 'react';
import { de } from './de';
import { en, type Words } from './en';
import { es } from './es';
import { fr } from './fr';

export const WORDS = { en, de, es, fr };

export const WordsContext = createContext<Words>(en);

export const useWords = (): Words => useContext(WordsContext);
