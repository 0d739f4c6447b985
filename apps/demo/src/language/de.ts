import type { SiteWords } from './en';

export { de as messages } from 'klondike-react/locales/de';

/** Translated by a language model. */
export const words: SiteWords = {
  site: 'Solitär',
  games: 'Spiele',
  moreGames: 'Weitere Spiele',
  more: 'Weitere',
  switchFrom: (game) => `${game}: alle Spiele`,
  names: { pyramid: 'Pyramide', playground: 'Spielwiese' },
  blurbs: {
    klondike: 'Der Klassiker',
    spider: 'Zwei Spiele, acht Reihen',
    freecell: 'Alle Karten offen',
    pyramid: 'Paare mit 13 Punkten',
    tripeaks: 'Eins höher oder tiefer',
    convergence: 'Von beiden Enden',
    'aces-up': 'Nur die Asse bleiben übrig',
    'bakers-game': 'FreeCell in gleicher Farbe',
    'beleaguered-castle': 'Alles offen, keine Zellen',
    'black-hole': 'Alle Karten auf einen Stapel',
    canfield: 'Eine Reserve von 13 Karten',
    'forty-thieves': 'Zwei Spiele, ein Durchgang',
    golf: 'Schnell auf und ab',
    'la-belle-lucie': 'Dreierfächer, zweimal mischen',
    scorpion: 'Entwirre vier Farbreihen',
    'seahaven-towers': 'Zehn Spalten, vier Zellen',
    yukon: 'Jede offene Karte zieht',
    'crown-rush': 'Für zwei bis vier',
    playground: 'Ein Tisch für deine App',
  },
  dealTitle: (game, deal) => `${game}, Spiel ${deal}`,
  dailyTitle: (game) => `${game}, Tagesspiel`,
  dayTitle: (game, date) => `${game}, Tagesspiel vom ${date}`,

  howToPlay: 'Regeln',
  newHere: (game) => `Neu bei ${game}? Regeln`,
  myGame: 'Mein Spiel',
  myGameHint: 'Zurück zu deinem Spiel, wie du es verlassen hast',
  daily: 'Tagesspiel',
  dailyHint: 'Das Spiel des Tages, für alle gleich',
  copyLink: 'Link',
  copyLinkHint: 'Link zu diesem Spiel kopieren',
  linkCopied: 'Link zu diesem Spiel kopiert',
  copyByHand: 'Kopiere diesen Link, um das Spiel zu teilen',

  share: 'Teilen',
  shared: 'Kopiert',
  shareByHand: 'Kopiere das, um deinen Sieg zu teilen',
  boast: (title, time, moves) =>
    `Gewonnen: ${title}, in ${time} und ${moves} ${moves === 1 ? 'Zug' : 'Zügen'}.`,
  boastScore: (score) => `Punkte: ${score}.`,
  boastHelped: 'Mit etwas Hilfe.',

  data: {
    tool: 'Daten',
    offer: 'Sichern, wiederherstellen, löschen',
    title: 'Meine Daten',
    about:
      'Deine Solitär-Spielstände, Statistiken und Einstellungen sind nur in diesem Browser gespeichert.',
    close: 'Schließen',
    cancel: 'Abbrechen',
    backUp: {
      label: 'Sichern',
      hint: 'Als Datei herunterladen',
      done: 'Sicherung erstellt',
      failed: 'Keine Sicherung erstellt',
    },
    restore: {
      label: 'Wiederherstellen',
      hint: 'Aus einer Sicherung hinzufügen',
      question: 'Diese Sicherung wiederherstellen?',
      warning:
        'Die enthaltenen Spielstände, Statistiken und Einstellungen werden mit denen in diesem Browser zusammengeführt. Das lässt sich nicht rückgängig machen.',
      done: 'Wiederhergestellt',
      result: 'Die Sicherung ist mit deinen Daten zusammengeführt.',
      failed: 'Nichts wiederhergestellt',
    },
    erase: {
      label: 'Löschen',
      hint: 'Aus diesem Browser entfernen',
      question: 'Alle deine Daten löschen?',
      scope:
        'Das löscht die Spielstände, Statistiken und Einstellungen aller Solitär-Spiele aus diesem Browser, dazu eine Crown-Rush-Partie in diesem Tab.',
      warning:
        'Es lässt sich nicht rückgängig machen. Heruntergeladene Sicherungen bleiben erhalten.',
      done: 'Daten gelöscht',
      result: 'Jedes Spiel beginnt von vorn.',
      failed: 'Vielleicht sind Daten übrig',
    },
    faults: {
      'backup-too-large': 'Die Datei ist größer als 5 MB, die Grenze für eine Sicherung.',
      'backup-foreign': 'Die Datei ist keine Solitär-Sicherung.',
      'backup-too-new':
        'Die Sicherung stammt von einer neueren Version dieser Seite. Lade die Seite neu, um sie zu erhalten.',
      'backup-damaged': 'Die Sicherung ist beschädigt oder wurde nachträglich verändert.',
      'file-unreadable': 'Die Datei ließ sich nicht lesen. Wähle sie noch einmal aus.',
      'load-failed':
        'Der Speicher des Browsers ließ sich nicht lesen. Vielleicht ist er für diese Seite gesperrt.',
      'save-failed': 'Der Speicher des Browsers ist voll oder gesperrt.',
      'save-too-new':
        'Eine neuere Version dieser Seite hat hier Daten gespeichert. Lade die Seite neu, um sie zu erhalten.',
      unknown:
        'Ein unerwarteter Fehler ist aufgetreten. Lade die Seite neu und versuche es noch einmal.',
    },
  },

  loading: 'Wird geladen …',
  loadFailed: (page) => `${page} wurde nicht geladen`,
  loadAdvice: 'Prüfe die Verbindung und versuche es noch einmal. Deine Spielstände sind sicher.',
  tryAgain: 'Erneut versuchen',

  update: {
    label: 'Aktualisierung',
    ready: 'Eine neue Version ist da. Dein Spiel bleibt erhalten.',
    unsaved: 'Dein Spiel ließ sich nicht speichern. Beende es und lade dann die Seite neu.',
    accept: 'Aktualisieren',
    decline: 'Später',
  },
  licences: 'Lizenzen',

  brokenLink: 'Fehlerhafter Link',
  badLink: 'Mit diesem Link stimmt etwas nicht',
  goOn: (title) => `Weiter zu ${title}`,
  gamesAre: (list) => `Hier gibt es ${list}.`,
  onlyFor: (list, game) => `Das gilt für ${list}, aber dieser Link führt zu ${game}.`,
  onlyOne: 'Ein Link kann nur eines davon nennen.',
  dealRule: 'Ein Spiel ist eine ganze Zahl von 1 bis 2.147.483.647 oder „daily“.',
  dateRule:
    'Ein Datum gehört zu deal=daily, hat die Form 2026-12-27 und liegt nicht in der Zukunft.',
  rules: {
    draw: () => 'Bei Klondike zieht man 1 Karte oder 3.',
    scoring: (list) => `Die Wertung ist ${list}.`,
    passes: (list) => `Die Zahl der Durchgänge ist ${list}.`,
    cells: (list, game) => `${game} hat ${list} freie Zellen.`,
    suits: (list, game) => `${game} hat ${list} Farben.`,
  },

  playground: {
    panel: 'Props und Code',
    component: 'Komponente',
    game: 'Spiel',
    settings: 'Einstellungen',
    host: 'Einbettung',
    chrome: 'Oberfläche',
    actions: 'Aktionen',
    notSet: 'leer',
    dealExample: '24 oder daily',
    yourCode: 'Dein Code',
    format: 'Format des Codes',
    code: 'Code',
    copy: 'Kopieren',
    copyCode: 'Code kopieren',
    copied: 'Kopiert',
    selected: 'Markiert: bitte selbst kopieren',
    keepsNothing: 'Dieser Tisch speichert nichts. Deiner speichert sein Spiel im localStorage.',
  },
};
