import { es } from '../../packages/klondike-react/src/locales/es';
import { fr } from '../../packages/klondike-react/src/locales/fr';

/** A URL carries no functions, so these are a language's labels without its sentences. */
const labelsOf = ({
  actions,
  review,
  solution,
  settingGroups,
  unfinished,
  ...rest
}: typeof fr) => ({
  ...Object.fromEntries(
    Object.entries(rest).filter(([, text]) => typeof text === 'string' && text.length < 40),
  ),
  actions,
  review,
  solution,
  settingGroups,
  unfinished,
});

// English has the shortest labels.
export const languages = {
  German: { locale: 'de' as const },
  Spanish: { props: { messages: labelsOf(es) } },
  French: { props: { messages: labelsOf(fr) } },
};
