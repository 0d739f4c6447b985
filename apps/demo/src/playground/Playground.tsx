import { useCallback, useState, type ReactNode } from 'react';
import { useLanguage } from '../language/language';
import { siteTheme } from '../ui/theme';
import { FIRST_CHOICES, withProp, withTableSettings, type Choices } from './choices';
import type { Value, Values } from './choices';
import { CodeBox } from './CodeBox';
import { embedOf } from './embed';
import { isStoreOption, LIVE_TABLES } from './LiveTable';
import './playground.css';
import { PropsForm } from './PropsForm';

/** The table starts in the site's language and theme. */
function firstChoices(language: string): Choices {
  const theme = siteTheme() ?? 'felt';
  const choices = withProp(FIRST_CHOICES, 'messages', language === 'en' ? undefined : language);
  return withTableSettings(choices, { theme });
}

export default function Playground(): ReactNode {
  const { code, words } = useLanguage();
  const [choices, setChoices] = useState(() => firstChoices(code));
  const [generation, setGeneration] = useState(0);
  const LiveTable = LIVE_TABLES[choices.component];

  function setProp(name: string, value: Value | undefined): void {
    setChoices(withProp(choices, name, value));
    if (isStoreOption(choices.component, name)) setGeneration(generation + 1);
  }
  const follow = useCallback(
    (settings: Values) => setChoices((now) => withTableSettings(now, settings)),
    [],
  );

  return (
    <div className="playground">
      <div className="playground-table">
        <LiveTable key={generation} choices={choices} onSettings={follow} />
      </div>
      <section className="playground-panel" aria-label={words.playground.panel}>
        <PropsForm choices={choices} onChange={setChoices} onProp={setProp} />
        <CodeBox embed={embedOf(choices)} />
      </section>
    </div>
  );
}
