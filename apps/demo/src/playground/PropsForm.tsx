import type { ReactNode } from 'react';
import { CELLS, DRAWS } from '../address/route';
import { CHROME_PARTS, type Choices } from './choices';
import { DealField, Select, Toggle } from './fields';

const COMPONENTS = ['Klondike', 'Convergence'] as const;
const THEMES = ['felt', 'midnight', 'wine', 'paper'] as const;
const DECKS = ['classic', 'four-colour'] as const;
const HANDS = ['right', 'left'] as const;
const FLAGS = ['assist', 'winnableOnly', 'oneTap', 'clock', 'reducedMotion', 'paused'] as const;

interface Props {
  choices: Choices;
  onChange(choices: Choices): void;
}

export function PropsForm({ choices, onChange }: Props): ReactNode {
  const field = <Name extends keyof Choices>(
    name: Name,
  ): { name: Name; value: Choices[Name]; onChange(value: Choices[Name]): void } => ({
    name,
    value: choices[name],
    onChange: (value) => onChange({ ...choices, [name]: value }),
  });
  const hidden = field('hiddenChrome');

  return (
    <div className="playground-form">
      <div className="playground-components" role="radiogroup" aria-label="Component">
        {COMPONENTS.map((component) => (
          <label key={component}>
            <input
              type="radio"
              className="site-covering-radio"
              name="component"
              checked={component === choices.component}
              onChange={() => onChange({ ...choices, component })}
            />
            {component}
          </label>
        ))}
      </div>
      <div className="playground-fields">
        {choices.component === 'Klondike' ? (
          <Select {...field('draw')} options={DRAWS} />
        ) : (
          <Select {...field('freeCells')} options={CELLS} />
        )}
        <DealField onChange={field('deal').onChange} />
        <Select {...field('theme')} options={THEMES} />
        <Select {...field('deck')} options={DECKS} />
        <Select {...field('hand')} options={HANDS} />
      </div>
      <fieldset>
        <legend>Play</legend>
        {FLAGS.map((name) => (
          <Toggle key={name} {...field(name)} />
        ))}
      </fieldset>
      <fieldset>
        <legend>Chrome</legend>
        {CHROME_PARTS.map((part) => (
          <Toggle
            key={part}
            name={part}
            value={!hidden.value.includes(part)}
            onChange={(shown) =>
              hidden.onChange(
                shown ? hidden.value.filter((each) => each !== part) : [...hidden.value, part],
              )
            }
          />
        ))}
      </fieldset>
    </div>
  );
}
