import { useMemo } from 'react';
import { useChunk } from '../../shared/useChunk';
import { useCommands, useView } from '../../store/hooks';

const loadNothing = async (): Promise<undefined> => undefined;

/** The text of How to play, or `undefined` while the code that composes it is on its way. */
export function useRules(isWanted: boolean): string | undefined {
  const { rules, help, pileName } = useView((view) => view.words);
  const game = useView((view) => view.game);
  const options = useView(({ record }) => record.start.options);
  const settings = useView((view) => view.settings);
  const { failDialog } = useCommands();
  const composer = useChunk(help?.load ?? loadNothing, isWanted && !!help, failDialog);
  return useMemo(
    () =>
      help
        ? composer?.composeHelp({
            game,
            options,
            settings,
            pileName,
            reword: help.reword,
          })
        : rules,
    [help, composer, game, options, settings, pileName, rules],
  );
}
