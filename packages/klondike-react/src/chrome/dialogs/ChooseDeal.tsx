import { useId, useState, type ReactNode } from 'react';
import { parseDealNumber } from '#core/solitaire/parseDealNumber';
import { isComposing } from '../../keys/keymap';
import { useCommands, useView } from '../../store/hooks';

/** Not a `form`, since the host may have one round the table. */
export function ChooseDeal(): ReactNode {
  const commands = useCommands();
  const words = useView((view) => view.words);
  const current = useView((view) => view.record.deal);
  const givesUp = useView((view) => view.givesUpGame);
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  const id = useId();

  function submit(): void {
    const deal = parseDealNumber(typed);
    setWrong(!deal);
    if (deal) commands.dealNumber(deal);
  }

  return (
    <>
      <label htmlFor={id}>{words.dealNumber}</label>
      <input
        id={id}
        className="kl-input"
        data-autofocus
        inputMode="numeric"
        autoComplete="off"
        placeholder={`${current ?? ''}`}
        aria-invalid={isWrong}
        aria-describedby={`${id}-note`}
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          setWrong(false);
        }}
        onKeyDown={(event) => {
          if (event.key !== 'Enter' || isComposing(event.nativeEvent)) return;
          event.preventDefault();
          event.stopPropagation();
          submit();
        }}
      />
      <div id={`${id}-note`} className="kl-note" aria-live="polite">
        {isWrong ? words.badDealNumber : givesUp ? words.dealWarning : ''}
      </div>
      <button type="button" className="kl-button kl-primary" onClick={submit}>
        {words.deal}
      </button>
    </>
  );
}
