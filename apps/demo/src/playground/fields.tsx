import { useId, useState, type ReactNode } from 'react';
import { parseDeal } from '../address/readAddress';
import type { Route } from '../address/route';
import { useLanguage } from '../language/language';

interface FieldProps<Value> {
  name: string;
  value: Value;
  onChange(value: Value): void;
}

interface SelectProps<Value> extends FieldProps<Value | undefined> {
  options: readonly Value[];
  /** Leaves out the choice of no value. */
  isRequired?: boolean;
}

export function Select<Value extends string | number | boolean>({
  name,
  value,
  options,
  isRequired = false,
  onChange,
}: SelectProps<Value>): ReactNode {
  const { words } = useLanguage();
  const id = useId();
  return (
    <div className="playground-field">
      <label htmlFor={id}>{name}</label>
      <select
        id={id}
        value={String(value ?? '')}
        onChange={({ target }) => onChange(options.find((each) => `${each}` === target.value))}
      >
        {!isRequired && <option value="">{words.playground.notSet}</option>}
        {options.map((option) => (
          <option key={String(option)}>{String(option)}</option>
        ))}
      </select>
    </div>
  );
}

export function Toggle({ name, value, onChange }: FieldProps<boolean>): ReactNode {
  return (
    <label className="playground-toggle">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      {name}
    </label>
  );
}

/** Text that is no deal is explained, and leaves the table as it was. */
export function DealField({ onChange }: Pick<FieldProps<Route['deal']>, 'onChange'>): ReactNode {
  const { words } = useLanguage();
  const id = useId();
  const [isBad, setBad] = useState(false);

  function read(text: string): void {
    const deal = parseDeal(text);
    const bad = deal === undefined && text.trim() !== '';
    setBad(bad);
    if (!bad) onChange(deal);
  }

  return (
    <div className="playground-field">
      <label htmlFor={id}>deal</label>
      <input
        id={id}
        placeholder={words.playground.dealExample}
        autoComplete="off"
        autoCapitalize="off"
        spellCheck={false}
        aria-invalid={isBad}
        aria-describedby={`${id}-rule`}
        onChange={({ target }) => read(target.value)}
      />
      <p id={`${id}-rule`} aria-live="polite">
        {isBad && words.dealRule}
      </p>
    </div>
  );
}

interface RadioGroupProps<Choice> {
  name: string;
  label: string;
  className: string;
  choices: readonly Choice[];
  value: Choice;
  onChange(choice: Choice): void;
}

export function RadioGroup<Choice extends string>({
  name,
  label,
  className,
  choices,
  value,
  onChange,
}: RadioGroupProps<Choice>): ReactNode {
  return (
    <div className={`playground-switch ${className}`} role="radiogroup" aria-label={label}>
      {choices.map((choice) => (
        <label key={choice}>
          <input
            type="radio"
            className="site-covering-radio"
            name={name}
            checked={choice === value}
            onChange={() => onChange(choice)}
          />
          {choice}
        </label>
      ))}
    </div>
  );
}
