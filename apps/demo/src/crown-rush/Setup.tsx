import { Cards } from 'klondike-core';
import { PlayingCard } from 'klondike-react';
import { useId, type ReactNode } from 'react';
import { MainButton } from './MainButton';
import './setup.css';

export interface Choice {
  mode: 'bots' | 'hot-seat' | 'tabs';
  size: number;
}

const MODES: { value: Choice['mode']; label: string }[] = [
  { value: 'bots', label: 'Bots' },
  { value: 'hot-seat', label: 'Hot-seat' },
  { value: 'tabs', label: 'Across tabs' },
];

const NOTES: Record<Choice['mode'], string> = {
  bots: 'You against the computer. Each bot sees only its own hand.',
  'hot-seat': 'Everyone shares this device. Hands are hidden while you pass it.',
  tabs: 'One tab each, in this browser. This tab holds the match and can see all of it.',
};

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
          <p>Pick up a card, then discard one. The first to hold three of a rank wins.</p>
        </div>
        <div className="cr-panel">
          <Options
            legend="How to play"
            options={MODES}
            chosen={choice.mode}
            onChoose={(mode) => onChange({ ...choice, mode })}
          />
          <p aria-live="polite">{NOTES[choice.mode]}</p>
          <Options
            legend="Number of players"
            options={[2, 3, 4].map((value) => ({ value, label: `${value} players` }))}
            chosen={choice.size}
            onChoose={(size) => onChange({ ...choice, size })}
          />
          <MainButton onClick={onStart}>
            {choice.mode === 'tabs' ? 'Open a room' : 'Deal'}
          </MainButton>
        </div>
      </div>
    </div>
  );
}
