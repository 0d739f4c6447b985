import type { Rank, Suit } from '#core/cards/card';
import type { HelpWords, PileTerm, RuleWords, SuitRule } from '../messages/ruleTypes';
import { capital, counter, listed, speller } from './wording';

const counted = counter('fr');
const number = speller('une deux trois quatre cinq six sept huit neuf');

export const SUITS: Record<Suit, string> = {
  spades: 'pique',
  hearts: 'cœur',
  diamonds: 'carreau',
  clubs: 'trèfle',
};

/** A pile's name with its article. All are feminine but the fan and the hole. */
export function the(pile: string): string {
  const name = pile.toLowerCase();
  return (name.startsWith('éventail') ? 'l’' : /^trou\b/.test(name) ? 'le ' : 'la ') + name;
}

export const from = (phrase: string): string =>
  `de ${phrase}`.replace(/^de le /, 'du ').replace(/^de un/, 'd’un');
export const to = (phrase: string): string => `à ${phrase}`.replace(/^à le /, 'au ');

/** One such pile, and all of them. */
const PILES: Record<PileTerm, [one: string, all: string]> = {
  column: ['une colonne', 'les colonnes'],
  fan: ['un éventail', 'les éventails'],
  cell: ['une cellule', 'les cellules'],
  foundation: ['une fondation', 'les fondations'],
  discard: ['la sortie', 'la sortie'],
  waste: ['la défausse', 'la défausse'],
  hole: ['le trou', 'le trou'],
  reserve: ['la réserve', 'la réserve'],
  stock: ['la pioche', 'la pioche'],
  layout: ['le tableau', 'le tableau'],
};

const one = (pile: PileTerm): string => PILES[pile][0];
const all = (pile: PileTerm): string => PILES[pile][1];
const bare = (phrase: string): string => phrase.replace(/^\S+ /, '');
const each = (pile: PileTerm): string => one(pile).replace(/^une? /, 'chaque ');
const onto = (pile: PileTerm): string => `${pile === 'hole' ? 'dans' : 'sur'} ${one(pile)}`;
const isFeminine = (pile: PileTerm): boolean => /^(une|la) /.test(one(pile));

const COURTS: Partial<Record<Rank, [one: string, all: string]>> = {
  A: ['un as', 'as'],
  J: ['un valet', 'valets'],
  Q: ['une dame', 'dames'],
  K: ['un roi', 'rois'],
};
const aRank = (rank: Rank): string => COURTS[rank]?.[0] ?? `un ${rank}`;
const ranks = (rank: Rank): string => `les ${COURTS[rank]?.[1] ?? rank}`;

const cardCount = (count: number): string => `${number(count)} carte${count === 1 ? '' : 's'}`;

const IN_SUITS: Record<SuitRule, string> = {
  same: ', dans la même famille',
  alternating: ', en alternant rouge et noir',
  any: ', sans tenir compte de la famille',
  unknown: '',
};

export const byRule: RuleWords = {
  suitFoundation: (suit, copy) => `Fondation ${SUITS[suit]}${copy ? ` ${copy}` : ''}`,
  placeInRow: (row, place) => `Rangée ${row} carte ${place}`,
  startsWith: (rank) => `vide, commence par ${aRank(rank)}`,
  followed: (card, source, target) => `${card} passe ${from(the(source))} ${to(the(target))}`,

  deal: 'Distribuer',
  adviceToDeal: 'distribuez les cartes de la pioche',
  nothingToDeal: 'Plus rien à distribuer',
  redeal: 'Redistribuer',
  adviceToRedeal: 'mélangez et redistribuez',
  timesLeft: (count) => (count ? `encore ${count} fois` : 'plus possible'),
  redealsLeft: (count) =>
    count
      ? `Encore ${counted(count, 'redistribution', 'redistributions')}`
      : 'C’était la dernière redistribution',

  clearedLabel: 'Cartes retirées',
  discardedLabel: 'Cartes écartées',
  inOrderLabel: 'Cartes en ordre',
  finishing: 'Les dernières cartes se jouent seules',

  onePassOnly: 'Vous n’avez qu’un passage',
  staysThere: (card) => `${card} ne se prend pas ici`,
  onlyOnto: (pile) => `Les cartes ne vont que ${onto(pile)}`,
  notNeighbours: (card, other) => `${card} ne suit ni ne précède ${other}`,
  notInSuit: (card) => `${card} ne mène pas une suite d’une même famille`,

  singleCardInstructions:
    'Les flèches passent d’un tas à l’autre. Entrée prend et pose une carte ; deux fois, elle l’envoie. Les chiffres mènent à un tas. La tabulation mène à l’état de la partie.',
  changeRow: 'Changer de rangée',

  drawVariant: (cards) => `Tirage par ${cards}`,
  cellsVariant: (cells) => counted(cells, 'cellule', 'cellules'),
  suitsVariant: (suits) => counted(suits, 'famille', 'familles'),
  scoringHelp: (scoring) =>
    scoring === 'vegas'
      ? 'Une donne coûte 52 et chaque carte rangée rapporte 5. Le solde se cumule de partie en partie.'
      : 'Une carte rangée rapporte 10. Une carte découverte, ou passée de la défausse à une colonne, rapporte 5. En reprendre une ou retourner la défausse peut en coûter.',
};

export const howToPlay: HelpWords = {
  fillFoundations: 'Complétez-les toutes pour gagner.',
  allHome: 'Rangez toutes les cartes sur les fondations pour gagner.',
  allHomeBut: (rank) =>
    `Rangez toutes les cartes sauf ${ranks(rank)} sur les fondations pour gagner.`,
  allDiscarded: 'Écartez toutes les cartes pour gagner.',
  allDiscardedBut: (rank) => `Écartez toutes les cartes sauf ${ranks(rank)} pour gagner.`,
  cleared: (pile) => `Videz ${all(pile)} pour gagner.`,
  inRuns: (pile) =>
    `Pour gagner, classez toutes les cartes en ${bare(all(pile))} d’une seule famille, du roi à l’as.`,
  decks: (count) => `La partie se joue avec ${number(count)} jeux.`,

  upInSuit: (pile) => `Montez ${each(pile)} de l’as au roi, dans la même famille.`,
  upFromBase: (pile) => `Montez ${each(pile)} dans la même famille ; après le roi vient l’as.`,
  baseRank: (pile) => `La première carte posée ${onto(pile)} fixe la valeur de départ des autres.`,
  buildDown: (pile, suits) => `Formez ${all(pile)} en ordre décroissant${IN_SUITS[suits]}.`,
  buildUpOrDown: (pile) =>
    `Formez ${all(pile)} en montant ou en descendant d’une valeur à la fois.`,
  playDown: (pile, suits) =>
    `Posez une carte ${onto(pile)} si elle précède celle qui s’y trouve${IN_SUITS[suits]}.`,
  playUpOrDown: (pile) =>
    `Posez une carte ${onto(pile)} si elle suit ou précède celle qui s’y trouve.`,
  anySuit: 'La famille ne compte pas.',
  kingOnAce: 'Un roi peut aller sur un as.',
  notOnBase: 'Rien ne peut se poser sur une carte de la valeur de départ.',
  wraps: 'Le roi et l’as sont voisins.',
  doesNotWrap: 'Le roi et l’as ne sont pas voisins.',
  outranked: (pile) =>
    `Vous pouvez écarter une carte si une plus forte de sa famille est sur le dessus ${from(one(pile))}. L’as est la plus forte.`,
  oneCard: (pile) => `${capital(one(pile))} ne reçoit qu’une carte.`,
  oneAtATime: (pile) => `Les cartes vont ${onto(pile)} une par une.`,
  noBuilding: (pile) =>
    `Vous pouvez poser une carte sur ${one(pile)} vide, mais pas former de suite.`,
  takesNothing: (pile) => `Vous ne pouvez rien poser sur ${all(pile)}.`,
  freeCell: 'Chaque cellule libre garde une carte de votre choix.',

  pairsAddUp: (sum) => `Retirez les paires de cartes qui font ${sum}.`,
  pairsOfRank: 'Retirez les paires de cartes de même valeur.',
  pairsMatch: 'Retirez les cartes par paires assorties.',
  cardValues: 'L’as vaut 1, le valet 11, la dame 12 et le roi 13.',
  leavesAlone: (rank) => `${capital(aRank(rank))} part sans autre carte.`,
  someLeaveAlone: 'Certaines cartes partent seules.',

  topCard: (pile) => `Seule la carte du dessus ${from(one(pile))} se déplace.`,
  topCardPlays: (pile) =>
    `La carte du dessus ${from(one(pile))} ${pile === 'foundation' ? 'peut revenir en jeu' : 'est jouable'}.`,
  noCard: (pile) => `Vous ne pouvez prendre aucune carte ${from(one(pile))}.`,
  anyFaceUp: 'Toute carte visible se déplace avec celles qui la recouvrent.',
  inAnyOrder: 'Leur ordre est sans importance.',
  run: 'Seules les cartes dans cet ordre se déplacent ensemble.',
  runDown: (suits) =>
    `Les cartes ne se déplacent ensemble qu’en ordre décroissant${IN_SUITS[suits]}.`,
  runUpOrDown: 'Seules des cartes de valeurs voisines se déplacent ensemble.',
  roomToMove: (pile, room) =>
    `Les cartes se déplacent une par une, mais une suite change ${from(bare(one(pile))).replace('de é', 'd’é')} d’un bloc si ${listed('fr', room.map(all))} vides suffisent à la déplacer carte par carte.`,
  covered: 'Une carte ne se joue que si rien ne la recouvre.',
  turnsUp: 'Une carte cachée se retourne dès qu’elle est dégagée.',

  anyCardFills: (pile) => `${capital(one(pile))} vide accepte toute carte.`,
  kingsOnly: (pile) => `Sur ${one(pile)} vide, vous ne pouvez poser qu’un roi.`,
  staysEmpty: (pile) => `Vous ne pouvez rien poser sur ${one(pile)} vide.`,
  fillSpaces: (pile, reserve) =>
    `${capital(one(pile))} vide reçoit aussitôt une carte ${from(one(reserve))}.`,
  thenAnyCardFills: (reserve) =>
    `Quand vous avez épuisé ${all(reserve)}, toute carte peut y aller.`,
  removeRuns: 'Une suite du roi à l’as dans une même famille rejoint seule une fondation.',
  homeIfUnneeded: 'Une carte se range seule dès que plus rien ne peut aller dessus.',

  drawToWaste: (cards) =>
    `Touchez la pioche pour retourner ${cards < Infinity ? cardCount(cards) : 'toutes ses cartes'} sur la défausse.`,
  turnOver: 'Quand la pioche est vide, touchez-la encore pour reprendre la défausse.',
  passes(count) {
    if (count === Infinity) return 'Les passages sont illimités.';
    return count === 1 ? 'Vous n’avez qu’un passage.' : `Vous avez ${number(count)} passages.`;
  },
  dealToColumns: (pile) => `Touchez la pioche pour donner une carte ${to(each(pile))}.`,
  dealOnce: (pile, cards) =>
    cards === 1
      ? `Touchez la pioche pour donner son unique carte ${isFeminine(pile) ? 'à la première' : 'au premier'} ${bare(one(pile))}.`
      : `Touchez la pioche pour donner ses ${cardCount(cards)} aux ${number(cards)} ${isFeminine(pile) ? 'premières' : 'premiers'} ${bare(all(pile))}.`,
  shortLastDeal: 'La dernière distribution s’arrête quand les cartes manquent.',
  noSpaces: (pile) => `Remplissez d’abord ${each(pile)} vide.`,
  reshuffle: (pile, cards) =>
    `Touchez la flèche ronde pour ramasser ${all(pile)}, les mélanger et les redistribuer${cards ? ` par ${cardCount(cards)}` : ''}.`,
  reshuffles: (times) => `Vous pouvez le faire ${times === 1 ? 'une seule' : number(times)} fois.`,

  drag: 'Faites glisser une carte pour la déplacer.',
  dragOrTap:
    'Faites glisser les cartes, ou touchez-les puis touchez un tas. Un second appui les envoie.',
  dragToPair: 'Faites glisser une carte sur l’autre, ou touchez-les tour à tour.',
  tapToPlay: 'Touchez une carte pour la jouer, ou faites-la glisser.',
  tapToSend: (pile) =>
    `Touchez une carte pour l’envoyer ${onto(pile)}, ou faites-la glisser où vous voulez.`,
  onlyMove: 'Un appui suffit pour une carte qui n’a qu’un coup possible.',

  furtherLimits: 'Ces coups ne sont pas tous permis.',
  ownRules: 'Ce jeu a d’autres règles, qui ne sont pas décrites ici.',
  about: (name, paragraph) => `${name} : ${paragraph}`,
};
