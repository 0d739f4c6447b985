import type { PageId } from '../games/catalogue';

const NAMES: Partial<Record<PageId, string>> = {};

/** The site's own words. The tables and Crown Rush have theirs. */
export const en = {
  site: 'Solitaire',
  games: 'Games',
  moreGames: 'More games',
  more: 'More',
  switchFrom: (game: string): string => `${game}: all games`,
  /** A page whose name is not the English one. */
  names: NAMES,
  blurbs: {
    klondike: 'The classic',
    spider: 'Two decks, eight runs',
    freecell: 'Every card face up',
    pyramid: 'Pairs that make 13',
    tripeaks: 'One up or one down',
    convergence: 'Build from both ends',
    'aces-up': 'Discard all but the aces',
    'bakers-game': 'FreeCell, built in suit',
    'beleaguered-castle': 'All face up, and no cells',
    'black-hole': 'Feed every card to one pile',
    canfield: 'Dig through a reserve of 13',
    'forty-thieves': 'Two decks, one pass',
    golf: 'A quick round, up or down',
    'la-belle-lucie': 'Fans of three, two reshuffles',
    scorpion: 'Untangle four runs in suit',
    'seahaven-towers': 'Ten columns, four cells',
    yukon: 'Move any face-up card',
    'crown-rush': 'A race for two to four',
    playground: 'A table for your app',
  } satisfies Record<PageId, string>,
  dealTitle: (game: string, deal: string): string => `${game}, deal ${deal}`,
  dailyTitle: (game: string): string => `${game}, daily deal`,
  dayTitle: (game: string, date: string): string => `${game}, daily deal of ${date}`,

  howToPlay: 'How to play',
  newHere: (game: string): string => `New to ${game}? How to play`,
  myGame: 'My game',
  myGameHint: 'Back to your own game, as you left it',
  daily: 'Daily deal',
  dailyHint: 'Today’s deal, the same for everyone',
  copyLink: 'Copy link',
  copyLinkHint: 'Copy link to this deal',
  linkCopied: 'Link to this deal copied',
  copyByHand: 'Copy this link to share the deal',

  share: 'Share',
  shared: 'Copied',
  shareByHand: 'Copy this to share your win',
  /** `title` names the game and its deal. */
  boast: (title: string, time: string, moves: number): string =>
    `I won ${title}, in ${time} and ${moves} ${moves === 1 ? 'move' : 'moves'}.`,
  boastScore: (score: string): string => `Score: ${score}.`,
  boastHelped: 'With a little help.',

  data: {
    tool: 'My data',
    offer: 'Back up, restore or erase',
    title: 'My data',
    about: 'Your solitaire games, statistics and settings are saved in this browser only.',
    close: 'Close',
    cancel: 'Cancel',
    backUp: {
      label: 'Back up',
      hint: 'Download them as a file',
      done: 'Backup made',
      failed: 'No backup was made',
    },
    restore: {
      label: 'Restore',
      hint: 'Add them from a backup file',
      question: 'Restore this backup?',
      warning:
        'Its games, statistics and settings will be merged with those in this browser. This can’t be undone.',
      done: 'Backup restored',
      result: 'It is merged with what was here.',
      failed: 'Nothing was restored',
    },
    erase: {
      label: 'Erase',
      hint: 'Remove them from this browser',
      question: 'Erase all your data?',
      scope:
        'This erases every solitaire’s games, statistics and settings from this browser, and any Crown Rush match in this tab.',
      warning: 'It can’t be undone. Backup files that you have downloaded are kept.',
      done: 'Data erased',
      result: 'Every game starts afresh.',
      failed: 'Some data may remain',
    },
    faults: {
      'backup-too-large': 'The file is larger than 5 MB, the limit for a backup.',
      'backup-foreign': 'The file isn’t a solitaire backup.',
      'backup-too-new':
        'The backup comes from a newer version of this site. Reload the page to get it.',
      'backup-damaged': 'The backup is damaged, or was changed after it was made.',
      'file-unreadable': 'The file couldn’t be read. Choose it again.',
      'load-failed': 'This browser’s storage couldn’t be read. It may be blocked for this site.',
      'save-failed': 'This browser’s storage is full or blocked.',
      'save-too-new':
        'A newer version of this site has saved data here. Reload the page to get it.',
      unknown: 'Something unexpected went wrong. Reload the page and try again.',
    },
  },

  loading: 'Loading…',
  loadFailed: (page: string): string => `${page} didn’t load`,
  loadAdvice: 'Check your connection and try again. Your saved games are safe.',
  tryAgain: 'Try again',

  update: {
    label: 'Update',
    ready: 'A new version is ready. Your game will be kept.',
    unsaved: 'Your game couldn’t be saved. Finish it, then reload the page.',
    accept: 'Update',
    decline: 'Later',
  },
  licences: 'Licences',

  brokenLink: 'Broken link',
  badLink: 'This link isn’t quite right',
  goOn: (title: string): string => `Go on to ${title}`,
  /** Each `list` is already joined with this language's “and” or “or”. */
  gamesAre: (list: string): string => `The games here are ${list}.`,
  onlyFor: (list: string, game: string): string =>
    `That is for ${list}, and this link is to ${game}.`,
  onlyOne: 'A link can name only one of these.',
  dealRule: 'A deal is a whole number from 1 to 2,147,483,647, or “daily”.',
  dateRule: 'A date goes with deal=daily. It is written like 2026-12-27, and is not in the future.',
  rules: {
    draw: (): string => 'Klondike draws 1 card or 3.',
    scoring: (list: string): string => `The scoring is ${list}.`,
    passes: (list: string): string => `The number of passes is ${list}.`,
    cells: (list: string, game: string): string => `${game} has ${list} free cells.`,
    suits: (list: string, game: string): string => `${game} has ${list} suits.`,
  },

  playground: {
    panel: 'Props and code',
    component: 'Component',
    game: 'Game',
    settings: 'Settings',
    host: 'Host',
    chrome: 'Chrome',
    actions: 'Actions',
    notSet: 'not set',
    dealExample: '24 or daily',
    yourCode: 'Your code',
    format: 'Format of the code',
    code: 'Code',
    copy: 'Copy',
    copyCode: 'Copy code',
    copied: 'Copied',
    selected: 'Selected: copy it by hand',
    keepsNothing: 'The table here keeps nothing. Yours will save its game in localStorage.',
  },
};

export type SiteWords = typeof en;
