import { useId, useState, type ReactNode } from 'react';
import { parseDealNumber } from '#core/solitaire/numberedDeal';
import { isMidGame } from '../../store/dealing';
import { newGame } from '../../store/saving';
import { useTable, useView } from '../../table/context';
import { useWords } from './useWords';

/** Not a `form`, since the host may have one round the table. */
export function ChooseDeal(): ReactNode {
  const { session } = useTable();
  const words = useWords();
  const current = useView((view) => view.record.deal);
  const givesUp = useView((view) => isMidGame(view) || !!view.pin.isDaily);
  const [typed, setTyped] = useState('');
  const [isWrong, setWrong] = useState(false);
  const id = useId();

  function submit(): void {
    const deal = parseDealNumber(typed);
    setWrong(!deal);
    if (deal) session.act(() => newGame(session, deal));
  }

  return (
    <>
      <label htmlFor={id}>{words.dealNumber}</label>
      <input
        id={id}
        className="kl-input"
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
          if (event.key !== 'Enter') return;
          event.preventDefault();
          event.stopPropagation();
          submit();
        }}
      />
      <div id={`${id}-note`} className="kl-note" aria-live="polite">
        {isWrong ? words.badDealNumber : givesUp && words.dealWarning}
      </div>
      <button type="button" className="kl-button kl-primary" onClick={submit}>
        {words.deal}
      </button>
    </>
  );
}
