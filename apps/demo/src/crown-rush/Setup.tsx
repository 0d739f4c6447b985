import { Cards } from 'klondike-core';
import { PlayingCard } from 'klondike-react';
import { useId, type ReactNode } from 'react';
import { MainButton } from './Panel';
import './setup.css';
import { useWords } from './words/useWords';

export interface Choice {
  mode: 'bots' | 'hot-seat' | 'tabs';
  size: number;
}

const MODES = ['bots', 'hot-seat', 'tabs'] as const;

interface OptionsProps<Value> {
  legend: string;
  options: { value: Value; label: string }[];
  chosen: Value;
  onChoose(value: Value): void;
}

function Options<Value>({ legend, options, chosen, onChoose }: OptionsProps<Value>): ReactNode {
  const name = useId();
  return (
    <div className="cr-options" role="radiogroup" aria-label={legend}>
      {options.map(({ value, label }) => (
        <label key={label}>
          <input
            type="radio"
            className="site-covering-radio"
            name={name}
            checked={value === chosen}
            onChange={() => onChoose(value)}
          />
          {label}
        </label>
      ))}
    </div>
  );
}

interface SetupProps {
  choice: Choice;
  onChange(choice: Choice): void;
  onStart(): void;
}

export function Setup({ choice, onChange, onStart }: SetupProps): ReactNode {
  const words = useWords();
  const kings = Cards.standard52().filter(({ rank, suit }) => rank === 'K' && suit !== 'diamonds');
  return (
    <div className="cr-centre">
      <div className="cr-setup">
        <div className="cr-intro">
          <div className="cr-kings" aria-hidden>
            {kings.map((king) => (
              <PlayingCard key={king.id} card={Cards.flip(king, true)} />
            ))}
          </div>
          <h2>Crown Rush</h2>
          <p>{words.rules}</p>
        </div>
        <div className="cr-panel">
          <Options
            legend={words.mode}
            options={MODES.map((value) => ({ value, label: words.modes[value] }))}
            chosen={choice.mode}
            onChoose={(mode) => onChange({ ...choice, mode })}
          />
          <p aria-live="polite">{words.modeNotes[choice.mode]}</p>
          <Options
            legend={words.size}
            options={[2, 3, 4].map((value) => ({ value, label: words.players(value) }))}
            chosen={choice.size}
            onChoose={(size) => onChange({ ...choice, size })}
          />
          <MainButton onClick={onStart}>
            {choice.mode === 'tabs' ? words.openRoom : words.deal}
          </MainButton>
        </div>
      </div>
    </div>
  );
}
