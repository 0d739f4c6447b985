import { english } from '../messages/english';
import { rowAndPlace } from '../messages/rows';
import type { Locale } from '../messages/types';
import { SUITS, byRule, howToPlay, from, the, to } from './frenchRules';
import { counter, illustrated, keyNamer, listed, lookUp, pileNamer } from './wording';

const counted = counter('fr');
const cardCount = (count: number): string => counted(count, 'carte', 'cartes');
const run = (card: string, more: number): string =>
  more ? `${card} et ${counted(more, 'autre', 'autres')}` : card;

const suitAt = (number: number): string => Object.values(SUITS)[number - 1] ?? '';
const rankName = lookUp({ A: 'as', J: 'valet', Q: 'dame', K: 'roi' });

const pileName = pileNamer({
  tableau: 'Colonne',
  foundation: 'Fondation',
  cell: 'Cellule',
  stock: 'Pioche',
  waste: 'Défausse',
  discard: 'Sortie',
  reserve: 'Réserve',
  fan: 'Éventail',
  hole: 'Trou',
});
const pileNameBySuit: Locale['pileName'] = (kind, number) =>
  kind === 'foundation' ? `Fondation ${suitAt(number)}` : pileName(kind, number);
const pileNameInRows =
  (rows: number[]): Locale['pileName'] =>
  (kind, number) => {
    const [row, place] = rowAndPlace(number, rows);
    return number ? byRule.placeInRow(row, place) : pileName(kind, number);
  };

const BUILD_UP =
  'Montez chaque fondation de l’as au roi, dans la même famille. Complétez les quatre pour gagner.';
const RUN_LIMIT =
  'Une cellule reçoit une seule carte. Entre colonnes, vous déplacez une carte de plus qu’il n’y a de cellules libres. Chaque autre colonne vide multiplie ce nombre par deux.';

/**
 * French, for every game. It was translated by a language model.
 * @example <Klondike messages={fr} />
 */
export const fr: Locale = {
  locale: 'fr',
  instructions:
    'Les flèches passent d’un tas à l’autre et le long d’une suite. Entrée prend et pose les cartes ; deux fois, elle les envoie. Les chiffres mènent à un tas. La tabulation mène à l’état de la partie.',
  cardName: ({ rank, suit }) => `${rankName(rank)} de ${SUITS[suit]}`,
  // The status line uses the letters that the cards themselves bear.
  cardShort: english.cardShort,
  pileName,
  keyName: keyNamer({
    Enter: 'Entrée',
    Space: 'Espace',
    Esc: 'Échap',
    Backspace: 'Retour',
    Shift: 'Maj',
  }),
  time: english.time,
  dealName: (deal, isDaily) =>
    isDaily ? 'Donne du jour' : deal ? `Donne nº ${deal}` : 'Donne préparée',

  cursor: (pile, cards, faceDown) =>
    `${pile} · ${cards.join(' ') || (faceDown ? cardCount(faceDown) : 'vide')}`,
  pileContents(pile, cards, faceDown) {
    const hidden = faceDown ? [counted(faceDown, 'carte cachée', 'cartes cachées')] : [];
    return `${pile} : ${[...hidden, ...cards].join(', ') || 'vide'}`;
  },
  selection: (card, more) => `Sélection : ${run(card, more)}`,
  wants: (card) => `attend : ${card}`,
  covered: 'recouverte',
  redealsLeft: (count) =>
    count ? `encore ${counted(count, 'passage', 'passages')}` : 'dernier passage',
  carrying: (card, more) => `En main : ${run(card, more)}`,
  targets: (piles) =>
    piles.length ? `Va sur ${listed('fr', piles.map(the))}` : 'Ne va nulle part',
  putBack: 'Cartes reposées',
  moved: (card, more, pile) => `${run(card, more)} sur ${the(pile)}`,
  paired: (card, other) => `Paire retirée : ${card} et ${other}`,
  revealed: (card) => `Carte découverte : ${card}`,
  revealedAt: (card, pile) => `Carte découverte : ${card}, ${pile.toLowerCase()}`,
  dealtRow: (cards, left) => `Distribution : ${cards.join(', ')}. Il reste ${cardCount(left)}`,
  completedRun: (card) => `Suite terminée : ${card}`,
  scored: (score) => `Points : ${score}`,
  noMoves: 'Il ne reste aucun coup',
  drew: (cards, left) => `Tirage : ${cards.join(', ')}. Il reste ${cardCount(left)}`,
  turnedOver: 'Défausse retournée',
  reshuffled: 'Cartes mélangées et redistribuées',
  undone: (what) => `Coup annulé : ${what}`,
  dealt: (deal) => `Nouvelle partie. ${deal}`,
  resumed: 'Retour à votre partie',
  finishing: 'Les dernières cartes se rangent seules',
  autoStopped: 'Rangement arrêté',
  won: (moves, time) => `Gagné en ${counted(moves, 'coup', 'coups')} et ${time}`,
  dealAgain: (key) => `${key} redistribue`,
  paused: 'En pause',
  loading: 'Chargement…',
  loadFailed: 'Impossible de charger votre partie',
  saveFailed: 'Votre partie n’est pas enregistrée',
  saveDamaged: 'Une sauvegarde abîmée a été mise de côté',
  saveTooNew:
    'Vos sauvegardes viennent d’une version plus récente : cette partie n’est pas enregistrée',
  notProvedWinnable: 'Aucune donne gagnable trouvée à temps : celle-ci ne l’est peut-être pas',
  badLayout: 'Cette donne n’a pas pu être mise en place',
  unavailable: 'Chargement impossible. Réessayez',
  stillUnavailable: 'Chargement toujours impossible. Rechargez la page',
  refusals: {
    'unknown-pile': () => 'Ce tas n’existe pas',
    'same-pile': () => 'Les cartes y sont déjà',
    'empty-pile': () => 'Ce tas est vide',
    'bad-count': () => 'Impossible de déplacer ce nombre de cartes',
    'closed-pile': ({ card }) => `${card} ne va pas là`,
    'one-at-a-time': () => 'Ici, une seule carte à la fois',
    'wrong-rank': ({ card, onto }) => `${card} ne va pas sur ${onto}`,
    'wrong-foundation': ({ card }) => `${card} va sur la fondation de sa famille`,
    'out-of-order': ({ card, wanted }) => `Cette fondation attend ${wanted}, pas ${card}`,
    'nowhere-to-go': ({ card }) => `${card} ne va nulle part`,
    'not-in-play': () => 'Aucune partie en cours',
    'face-down': () => 'Une carte cachée ne se déplace pas',
    'top-card-only': () => 'Seule la carte du dessus se joue',
    'not-a-run': ({ card }) => `${card} ne mène pas une suite`,
    'stays-home': ({ card }) => `${card} ne se reprend qu’en annulant`,
    'wrong-colour': ({ card, onto }) => `${card} ne va pas sur ${onto} : alternez rouge et noir`,
    'wrong-suit': ({ card, onto }) => `${card} ne va pas sur ${onto} : suivez la famille`,
    'king-only': () => 'Seul un roi occupe une colonne vide',
    'stays-empty': () => 'Un tas vide ne se remplit pas',
    'no-building': () => 'Ce tas ne reçoit une carte que s’il est vide',
    'on-base-rank': ({ onto }) => `Rien ne se pose sur ${onto}, qui a la valeur de départ`,
    'not-outranked': ({ card }) => `Aucune carte libre de sa famille ne bat ${card}`,
    'no-redeals-left': () => 'Vous ne pouvez plus redistribuer',
    'cell-taken': ({ onto }) => `${onto} occupe déjà cette cellule`,
    'run-too-long': ({ limit }) => `Pas plus de ${cardCount(limit)} à la fois`,
    'stock-not-empty': () => 'La défausse se retourne quand la pioche est vide',
    'nothing-to-draw': () => 'Plus rien à piocher',
    'no-passes-left': () => 'La défausse ne peut plus être retournée',
    'empty-column': () => 'Remplissez d’abord chaque colonne vide',
    covered: () => 'Cette carte est encore recouverte',
    'not-a-pair': ({ card, onto }) => `${card} et ${onto} ne font pas une paire`,
    'needs-a-pair': ({ card }) => `${card} ne part qu’avec une autre carte`,
    'not-allowed': () => 'Ce coup n’est pas permis',
    'bad-move': () => 'Ce n’est pas un coup',
    'bad-deal': () => 'Cette donne n’existe pas',
    'too-many-moves': () => 'Il y a trop de coups',
  },

  actions: {
    draw: 'Piocher',
    undo: 'Annuler',
    redo: 'Refaire',
    hint: 'Indice',
    auto: 'Ranger',
    verdict: 'Puis-je encore gagner ?',
    rewind: 'Revenir au dernier coup gagnable',
    review: 'Analyse',
    finish: 'Terminer',
    newGame: 'Nouvelle partie',
    restart: 'Rejouer cette donne',
    daily: 'Donne du jour',
    calendar: 'Calendrier',
    chooseDeal: 'Choisir une donne',
    unfinished: 'Parties en cours',
    keepCopy: 'Rester dans cette partie',
    otherCopy: 'Aller à l’autre partie',
    clock: 'Masquer le chrono',
    settings: 'Réglages',
    statistics: 'Statistiques',
    help: 'Comment jouer',
    actions: 'Menu',
    retryLoad: 'Réessayer',
    playUnsaved: 'Jouer sans enregistrer',
  },
  showClock: 'Afficher le chrono',
  leaveDaily: 'Ma partie',
  abandonQuestion: 'Abandonner cette partie ?',
  abandonKeys: (key) => `${key} confirme ; toute autre touche reprend le jeu`,
  keepPlaying: 'Continuer',
  unfinishedDaily: (date) => `Vous n’avez pas fini la donne du ${date}`,
  finishDay: (date) => `Finir celle du ${date}`,
  playToday: 'Jouer la donne du jour',
  copies: {
    question: (here, other) =>
      here
        ? `Coup ${here}, sur cet appareil, ou coup ${other} ?`
        : `Vous avez une autre partie, au coup ${other}`,
    stay: (here) => (here ? `Rester à ${here}` : 'Rester ici'),
    go: (other) => `Aller à ${other}`,
    kept: 'L’autre vous attend dans Parties en cours',
  },
  unfinished: {
    progress: (moves, time) => `${counted(moves, 'coup', 'coups')} en ${time}`,
    resume: 'Reprendre',
    giveUp: 'Abandonner',
    keep: 'Garder',
    none: 'Aucune autre partie en cours',
  },
  notSaved: 'Non enregistrée',
  movesLabel: 'Coups',
  timeLabel: 'Temps',
  scoreLabel: 'Points',
  wonLabel: 'Victoires',
  wonOfPlayed: (won, played) => `${won} sur ${played}`,
  homeLabel: 'Cartes rangées',
  standingLabel: 'État de la partie',
  verdictLabel: 'Gagnable',
  verdicts: { winnable: 'Oui', unwinnable: 'Non', unknown: 'Incertain', thinking: '…' },
  keyHelp: {
    walk: 'Choisir un tas',
    climb: 'Plus ou moins de cartes',
    select: 'Prendre, poser',
    jump: 'Aller à un tas',
  },

  thinking: 'Réflexion…',
  hint: (move) => `Indice : ${move}`,
  guess: (move) => `Sans garantie : ${move}`,
  fairHint: (move, chance) => `Indice : ${move}. Chances de gagner : ${chance}`,
  advice: (card, more, source, target) =>
    `${run(card, more)}, ${from(the(source))} ${to(the(target))}`,
  adviceToPair: (card, source, other, otherSource) =>
    `associez ${card} (${source.toLowerCase()}) et ${other} (${otherSource.toLowerCase()})`,
  adviceToDraw: 'piochez',
  adviceToTurnOver: 'retournez la défausse',
  winnable: 'Oui, cette partie est encore gagnable',
  unwinnable: 'Cette partie n’est plus gagnable',
  undecided: 'Incertain : la recherche a manqué de temps',
  noGuess: 'Aucun coup utile trouvé à temps',
  stuck: 'Il ne reste aucun coup utile',
  rewound: (moves) =>
    `Retour de ${counted(moves, 'coup', 'coups')} : la partie est de nouveau gagnable`,
  neverWinnable: 'Cette donne était perdue dès le départ',
  noRewind: 'Aucun coup antérieur n’est sûr de gagner',
  review: {
    working: 'Analyse en cours…',
    stop: 'Arrêter',
    stopped: 'L’analyse a été arrêtée avant la fin.',
    graph: 'La partie, coup par coup',
    previous: 'Coup précédent',
    next: 'Coup suivant',
    nextMistake: 'Erreur suivante',
    tryFromHere: 'Rejouer d’ici',
    playingOn: (move) => `Reprise au coup ${move}, avec de l’aide`,
    moveNumber: (move) => `Coup ${move}`,
    moveOf: (move, moves) => `Coup ${move} sur ${moves}`,
    end: 'Fin de la partie',
    chance: (chance) => `Chances de gagner : ${chance}`,
    played: (move) => `Joué : ${move}.`,
    better: (move) => `Mieux : ${move}.`,
    keeps: (move) => `Encore gagnable avec : ${move}.`,
    sequence: (moves) => moves.join(', puis '),
    inaccuracy: 'Imprécision',
    mistake: 'Erreur',
    blunder: 'Gaffe',
    badLuck: 'Malchance',
    hindsight: 'Perdue, avec le recul',
    losingMove: 'Coup perdant',
    mistakes: (count) => `${counted(count, 'coup a', 'coups ont')} réduit vos chances.`,
    flawless: 'Vous n’avez fait aucune erreur.',
    blameless: 'Cette partie a été perdue sans erreur de votre part.',
    neverWinnable: 'La donne était impossible à gagner.',
    lostAt: (move) => `Le coup ${move} a perdu la partie.`,
    lostInHindsight: (move) => `Avec le recul, le coup ${move} a perdu la partie.`,
    stillWinnable: 'La partie pouvait encore être gagnée.',
    undecided: 'La recherche n’a pas pu dire si la partie a été perdue, ni où.',
  },

  winTitle: 'Gagné !',
  helpedWin: 'Avec de l’aide',
  best: (value) => `Record : ${value}`,
  newBest: 'Nouveau record',
  nextDaily: (wait) => `Prochaine donne du jour dans ${wait}`,
  statisticName: lookUp({
    played: 'Parties',
    won: 'Victoires',
    winRate: 'Réussite',
    helped: 'Victoires aidées',
    streak: 'Série',
    bestStreak: 'Meilleure série',
    bestTimeMs: 'Meilleur temps',
    fewestMoves: 'Moins de coups',
    bestScore: 'Record de points',
    balance: 'Solde',
    dailyStreak: 'Jours de suite',
    daysWon: 'Jours gagnés',
  }),
  noGames: 'Vos résultats apparaîtront ici.',
  recentGames: 'Dernières parties',
  gameWon: 'Gagnée',
  gameLost: 'Perdue',
  recentTimes: 'Temps des dernières victoires',
  resetBalance: 'Remettre le solde à zéro',
  previousMonth: 'Mois précédent',
  nextMonth: 'Mois suivant',
  dayWon: 'gagnée',
  dayStarted: 'commencée',
  calendarHelp: 'Choisissez un jour à jouer. Seule une victoire le jour même prolonge la série.',
  firstWeekday: 1,

  close: 'Fermer',
  filterActions: 'Chercher une commande',
  noActions: 'Aucune commande ne correspond',
  dealNumber: 'Numéro de la donne',
  badDealNumber: 'Saisissez un entier de 1 à 2 147 483 647',
  deal: 'Distribuer',
  dealWarning: 'La partie en cours sera abandonnée.',
  fromNextDeal: 'Dès la prochaine donne',
  lockedByHost: 'Fixé par l’application',
  settingName: lookUp({
    draw: 'Tirage',
    scoring: 'Décompte',
    passes: 'Passages',
    freeCells: 'Cellules libres',
    suits: 'Familles',
    theme: 'Tapis',
    deck: 'Jeu de cartes',
    back: 'Dos des cartes',
    hand: 'Main',
    hints: 'Indices',
    clock: 'Afficher le chrono',
    sound: 'Son',
    oneTap: 'Un seul appui envoie la carte',
    autoHome: 'Ranger les cartes sans risque',
    winnableOnly: 'Donnes gagnables seulement',
    showVerdict: 'Indiquer si je peux encore gagner',
  }),
  choiceName: lookUp({
    felt: 'Feutre',
    midnight: 'Minuit',
    wine: 'Bordeaux',
    paper: 'Papier',
    classic: 'Classique',
    'four-colour': 'Quatre couleurs',
    rings: 'Anneaux',
    lattice: 'Treillis',
    waves: 'Vagues',
    plain: 'Uni',
    right: 'Droite',
    left: 'Gauche',
    none: 'Aucun',
    standard: 'Normal',
    vegas: 'Vegas',
    unlimited: 'Illimités',
    perfect: 'Parfaits',
    fair: 'Loyaux',
  }),
  hintHelp:
    'Les indices viennent d’un solveur qui voit toute la donne. Une victoire aidée compte, mais n’établit aucun record.',
  verdictHelp: 'Cela compte comme une aide, donc une victoire n’établit aucun record.',
  fairHintHelp:
    'Les indices loyaux n’utilisent que les cartes que vous avez vues. Une victoire aidée compte, mais n’établit aucun record.',
  keysTitle: 'Touches',
  escapeHelp: 'Reposer les cartes',

  byRule,
  howToPlay,

  games: {
    klondike: {
      title: 'Klondike',
      variant: byRule.drawVariant,
      pileName: pileNameBySuit,
      scoringHelp: byRule.scoringHelp,
      rules: illustrated('klondike', [
        BUILD_UP,
        'Les colonnes descendent en alternant rouge et noir. Une suite se déplace d’un bloc.',
        'Seul un roi occupe une colonne vide.',
        'Touchez la pioche pour tirer. Quand elle est vide, touchez-la encore pour retourner la défausse.',
        howToPlay.dragOrTap,
      ]),
    },
    convergence: {
      title: 'Convergence',
      variant: byRule.cellsVariant,
      pileName(kind, number) {
        if (kind === 'up') return `Montée ${suitAt(number)}`;
        return kind === 'down' ? `Descente ${suitAt(number)}` : pileName(kind, number);
      },
      rules: illustrated('convergence', [
        'Chaque famille possède deux fondations. L’une monte depuis l’as, l’autre descend depuis le roi. Vous gagnez quand elles se rejoignent dans chaque famille.',
        'Chaque fondation indique la carte qu’elle attend. La dernière carte d’une famille va sur les deux, et monte si vous ne choisissez pas.',
        'Les colonnes descendent dans la même famille, et une colonne vide accepte tout. La fondation descendante prend une suite entière d’un coup.',
        RUN_LIMIT,
        'Touchez une carte pour la ranger, ou faites-la glisser. Convergence est une création de Cheery Chimp.',
      ]),
    },
    freeCell: {
      title: 'FreeCell',
      variant: byRule.cellsVariant,
      pileName: pileNameBySuit,
      rules: illustrated('freeCell', [
        BUILD_UP,
        'Les colonnes descendent en alternant rouge et noir. Une colonne vide accepte tout.',
        RUN_LIMIT,
        howToPlay.dragOrTap,
      ]),
    },
    spider: {
      title: 'Spider',
      variant: byRule.suitsVariant,
      actions: { draw: 'Distribuer une rangée' },
      rules: illustrated('spider', [
        'Une suite du roi à l’as dans une même famille quitte le tapis. Formez les huit suites pour gagner.',
        'Les colonnes descendent sans tenir compte de la famille, mais seules les cartes d’une même famille se déplacent ensemble. Une colonne vide accepte tout.',
        'Touchez la pioche pour donner une carte à chaque colonne. Aucune ne doit être vide.',
        'Vous partez de 500 points. Un coup en coûte 1, et une suite terminée en rapporte 100.',
      ]),
    },
    pyramid: {
      title: 'Pyramide',
      homeLabel: 'Cartes retirées',
      pileName: pileNameInRows([1, 2, 3, 4, 5, 6, 7]),
      refusals: { 'not-a-pair': ({ card, onto }) => `${card} et ${onto} ne font pas 13` },
      rules: illustrated('pyramid', [
        'Retirez les paires de cartes libres qui font 13. Une carte est libre quand rien ne la recouvre. Videz la pyramide pour gagner.',
        'L’as vaut 1, le valet 11 et la dame 12.',
        'Le roi vaut 13 et part seul.',
        'Les cartes du dessus de la pioche et de la défausse sont libres aussi. Piochez pour en faire passer une. Vous avez trois passages.',
      ]),
    },
    triPeaks: {
      title: 'TriPeaks',
      homeLabel: 'Cartes retirées',
      pileName: pileNameInRows([3, 6, 9, 10]),
      rules: illustrated('triPeaks', [
        'Touchez une carte libre qui suit ou précède celle de la défausse, quelle que soit sa famille. Videz les trois sommets pour gagner.',
        'Le roi et l’as sont voisins.',
        'Quand rien ne va, touchez la pioche. Vous n’avez qu’un passage.',
        'Les cartes enchaînées rapportent 100, 300, 500 points et ainsi de suite, jusqu’au tirage suivant. Les sommets rapportent 500, 1 000 et 5 000.',
      ]),
    },
  },
};
