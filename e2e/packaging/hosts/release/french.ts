// Every message of the first release, with the signature that it had.
import type { Messages } from 'klondike-react';

const plural = new Intl.PluralRules('fr');
const list = new Intl.ListFormat('fr');

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${plural.select(count) === 'one' ? one : many}`;
const run = (card: string, more: number): string =>
  more ? `${card} et ${counted(more, 'autre')}` : card;
// Every pile's name is feminine.
const the = (pile: string): string => `la ${pile.toLowerCase()}`;
const from = (table: Record<string, string>) => (key: string) => table[key] ?? key;

const SUITS = { spades: 'pique', hearts: 'cœur', diamonds: 'carreau', clubs: 'trèfle' };
const SIGNS = { spades: '♠', hearts: '♥', diamonds: '♦', clubs: '♣' };
const rankName = from({ A: 'as', J: 'valet', Q: 'dame', K: 'roi' });
const keyName = from({
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Enter: 'Entrée',
  Space: 'Espace',
  Escape: 'Échap',
  Backspace: 'Retour',
  Shift: 'Maj',
});

export const french: Messages = {
  title: 'Solitaire',
  instructions:
    'Les flèches passent d’un tas à l’autre et le long d’une suite. Entrée prend et pose les cartes ; deux fois, elle les envoie. Les chiffres mènent à une colonne.',
  rules:
    'Montez chaque fondation de l’as au roi, dans la même famille. Les colonnes descendent en alternant rouge et noir, et seul un roi occupe une colonne vide. Piochez autant que vous voulez. Faites glisser les cartes, ou touchez-les puis touchez un tas.',
  variant: (draw) => `Tirage par ${draw}`,
  cardName: ({ rank, suit }) => `${rankName(rank)} de ${SUITS[suit]}`,
  // The letters that the faces bear. A deck of your own could have V, D and R.
  cardShort: ({ rank, suit }) => rank + SIGNS[suit],
  pileName(kind, number) {
    if (kind === 'tableau') return `Colonne ${number}`;
    if (kind === 'foundation') return `Fondation ${Object.values(SUITS)[number - 1]}`;
    return kind === 'stock' ? 'Pioche' : 'Défausse';
  },
  keyName: (key, isApple) =>
    key
      .replace('Mod+', isApple ? '⌘' : 'Ctrl+')
      .split('+')
      .map((part) => (part.length === 1 ? part.toUpperCase() : keyName(part)))
      .join('+'),
  time(milliseconds) {
    const seconds = Math.floor(milliseconds / 1000);
    return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
  },
  dealName: (deal, isDaily) =>
    isDaily ? 'Donne du jour' : deal ? `Donne nº ${deal}` : 'Donne préparée',

  cursor: (pile, cards, faceDown) =>
    `${pile} · ${cards.join(' ') || (faceDown ? counted(faceDown, 'carte') : 'vide')}`,
  pileContents(pile, cards, faceDown) {
    const hidden = faceDown ? [counted(faceDown, 'carte cachée', 'cartes cachées')] : [];
    return `${pile} : ${[...hidden, ...cards].join(', ') || 'vide'}`;
  },
  selection: (card, more) => `Sélection : ${run(card, more)}`,
  wants: (card) => `attend : ${card}`,
  carrying: (card, more) => `En main : ${run(card, more)}`,
  targets: (piles) => (piles.length ? `Va sur ${list.format(piles.map(the))}` : 'Ne va nulle part'),
  putBack: 'Cartes reposées',
  moved: (card, more, pile) => `${run(card, more)} sur ${the(pile)}`,
  revealed: (card) => `Carte découverte : ${card}`,
  drew: (cards, left) => `Tirage : ${cards.join(', ')}. Il reste ${counted(left, 'carte')}`,
  turnedOver: 'Défausse retournée',
  undone: (what) => `Coup annulé : ${what}`,
  dealt: (deal) => `Nouvelle partie. ${deal}`,
  resumed: 'Retour à votre partie',
  finishing: 'Les dernières cartes se rangent seules',
  autoStopped: 'Rangement arrêté',
  won: (moves, time) => `Gagné en ${counted(moves, 'coup')} et ${time}`,
  dealAgain: (key) => `${key} redistribue`,
  paused: 'En pause',
  loading: 'Chargement…',
  loadFailed: 'Impossible de charger votre partie',
  saveFailed: 'Votre partie n’est pas enregistrée',
  saveDamaged: 'Une sauvegarde abîmée a été mise de côté',
  saveTooNew: 'Une sauvegarde trop récente a été mise de côté',
  badLayout: 'Cette donne n’a pas pu être mise en place',
  unavailable: 'Chargement impossible. Réessayez',
  refusals: {
    'unknown-pile': () => 'Ce tas n’existe pas',
    'same-pile': () => 'Les cartes y sont déjà',
    'empty-pile': () => 'Ce tas est vide',
    'bad-count': () => 'Impossible de déplacer ce nombre de cartes',
    'face-down': () => 'Une carte cachée ne se déplace pas',
    'top-card-only': () => 'Seule la carte du dessus se joue',
    'not-a-run': ({ card }) => `${card} ne mène pas une suite`,
    'stays-home': ({ card }) => `${card} reste sur sa fondation`,
    'closed-pile': ({ card }) => `${card} ne va pas là`,
    'one-at-a-time': () => 'Ici, une seule carte à la fois',
    'wrong-rank': ({ card, onto }) => `${card} ne va pas sur ${onto}`,
    'wrong-colour': ({ card, onto }) => `${card} ne va pas sur ${onto} : alternez rouge et noir`,
    'wrong-suit': ({ card, onto }) => `${card} ne va pas sur ${onto} : suivez la famille`,
    'wrong-foundation': ({ card }) => `${card} va sur la fondation de sa famille`,
    'out-of-order': ({ card, wanted }) => `${wanted} doit passer avant ${card}`,
    'king-only': () => 'Seul un roi occupe une colonne vide',
    'cell-taken': ({ onto }) => `${onto} occupe déjà cette cellule`,
    'run-too-long': ({ limit }) => `Pas plus de ${counted(limit, 'carte')} à la fois`,
    'stock-not-empty': () => 'La défausse se retourne quand la pioche est vide',
    'nothing-to-draw': () => 'Plus rien à piocher',
    'nowhere-to-go': ({ card }) => `${card} ne va nulle part`,
    'not-in-play': () => 'Aucune partie en cours',
  },

  actions: {
    draw: 'Piocher',
    undo: 'Annuler',
    redo: 'Rétablir',
    hint: 'Indice',
    auto: 'Ranger',
    verdict: 'Puis-je encore gagner ?',
    rewind: 'Revenir au dernier coup gagnable',
    finish: 'Terminer',
    newGame: 'Nouvelle partie',
    restart: 'Rejouer cette donne',
    daily: 'Donne du jour',
    chooseDeal: 'Choisir une donne',
    clock: 'Masquer le chrono',
    settings: 'Réglages',
    statistics: 'Statistiques',
    help: 'Comment jouer',
    actions: 'Commandes',
    retryLoad: 'Réessayer',
    playUnsaved: 'Jouer sans enregistrer',
  },
  showClock: 'Afficher le chrono',
  leaveDaily: 'Revenir à ma partie',
  abandonQuestion: 'Abandonner cette partie ?',
  abandonKeys: (key) => `${key} confirme ; toute autre touche reprend le jeu`,
  keepPlaying: 'Continuer',
  winTitle: 'Gagné !',
  helpedWin: 'Avec de l’aide',
  notSaved: 'Non enregistrée',
  movesLabel: 'Coups',
  timeLabel: 'Temps',
  wonLabel: 'Victoires',
  wonOfPlayed: (won, played) => `${won} sur ${played}`,
  homeLabel: 'Cartes rangées',
  verdictLabel: 'Gagnable',
  verdicts: { winnable: 'Oui', unwinnable: 'Non', unknown: 'Incertain', thinking: '…' },
  keyHelp: {
    walk: 'Choisir un tas',
    climb: 'Plus ou moins de cartes',
    select: 'Prendre, poser',
    jump: 'Aller à une colonne',
  },

  thinking: 'Réflexion…',
  hint: (move) => `Indice : ${move}`,
  guess: (move) => `Sans garantie : ${move}`,
  advice: (card, more, source, target) => `${run(card, more)}, de ${the(source)} à ${the(target)}`,
  adviceToDraw: 'piochez',
  adviceToTurnOver: 'retournez la défausse',
  winnable: 'Oui, cette partie est encore gagnable',
  unwinnable: 'Cette partie n’est plus gagnable',
  undecided: 'Incertain : la recherche a manqué de temps',
  noGuess: 'Aucun coup utile trouvé à temps',
  stuck: 'Il ne reste aucun coup utile',
  rewound: (moves) => `Retour de ${counted(moves, 'coup')} : la partie est de nouveau gagnable`,
  neverWinnable: 'Cette donne était perdue dès le départ',
  noRewind: 'Aucun coup antérieur n’est sûr de gagner',

  close: 'Fermer',
  filterActions: 'Chercher une commande',
  noActions: 'Aucune commande ne correspond',
  dealNumber: 'Numéro de la donne',
  badDealNumber: 'Saisissez un entier de 1 à 2 147 483 647',
  deal: 'Distribuer',
  dealWarning: 'La partie en cours sera abandonnée.',
  fromNextDeal: 'Dès la prochaine donne',
  lockedByHost: 'Fixé par l’application',
  settingName: from({
    draw: 'Tirage',
    theme: 'Thème',
    deck: 'Jeu de cartes',
    hand: 'Main',
    clock: 'Afficher le chrono',
    oneTap: 'Un seul appui envoie la carte',
    winnableOnly: 'Donnes gagnables seulement',
    showVerdict: 'Indiquer si je peux encore gagner',
  }),
  choiceName: from({
    felt: 'Feutre',
    midnight: 'Minuit',
    wine: 'Bordeaux',
    paper: 'Papier',
    classic: 'Classique',
    'four-colour': 'Quatre couleurs',
    right: 'Droite',
    left: 'Gauche',
  }),
  statisticName: from({
    played: 'Parties',
    won: 'Victoires',
    helped: 'Victoires aidées',
    streak: 'Série',
    bestStreak: 'Meilleure série',
    bestTimeMs: 'Meilleur temps',
    fewestMoves: 'Moins de coups',
  }),
  hintHelp:
    'Les indices viennent d’un solveur qui voit toutes les cartes, même cachées. Une victoire aidée compte, mais n’établit aucun record.',
  keysTitle: 'Touches',
  escapeHelp: 'Reposer les cartes',
};
