import type { ReactNode } from 'react';
import { useLanguage } from '../language/language';

export type Format = 'React' | 'HTML';

const FORMATS: readonly Format[] = ['React', 'HTML'];

interface Props {
  format: Format;
  onChange(format: Format): void;
}

export function FormatSwitch({ format, onChange }: Props): ReactNode {
  const words = useLanguage().words.playground;
  return (
    <div
      className="playground-switch playground-formats"
      role="radiogroup"
      aria-label={words.format}
    >
      {FORMATS.map((name) => (
        <label key={name}>
          <input
            type="radio"
            className="site-covering-radio"
            name="format"
            checked={name === format}
            onChange={() => onChange(name)}
          />
          {name}
        </label>
      ))}
    </div>
  );
}
