import type { Rank, Suit } from '#core/cards/card';
import type { HelpWords, PileTerm, RuleWords, SuitRule } from '../messages/ruleTypes';
import { capital, counter, listed, speller } from './wording';

const counted = counter('de');
const number = speller('ein zwei drei vier fünf sechs sieben acht neun');

export const SUITS: Record<Suit, string> = {
  spades: 'Pik',
  hearts: 'Herz',
  diamonds: 'Karo',
  clubs: 'Kreuz',
};

/** One such pile and all of them in the accusative, then one in the genitive and in the dative. */
const PILES: Record<PileTerm, [one: string, all: string, of: string, at: string]> = {
  column: ['eine Spalte', 'die Spalten', 'einer Spalte', 'einer Spalte'],
  fan: ['einen Fächer', 'die Fächer', 'eines Fächers', 'einem Fächer'],
  cell: ['eine Zelle', 'die Zellen', 'einer Zelle', 'einer Zelle'],
  foundation: ['einen Zielstapel', 'die Zielstapel', 'eines Zielstapels', 'einem Zielstapel'],
  discard: ['den Abwurf', 'den Abwurf', 'des Abwurfs', 'dem Abwurf'],
  waste: ['die Ablage', 'die Ablage', 'der Ablage', 'der Ablage'],
  hole: ['das Loch', 'das Loch', 'des Lochs', 'dem Loch'],
  reserve: ['die Reserve', 'die Reserve', 'der Reserve', 'der Reserve'],
  stock: ['den Talon', 'den Talon', 'des Talons', 'dem Talon'],
  layout: ['die Auslage', 'die Auslage', 'der Auslage', 'der Auslage'],
};

const one = (pile: PileTerm): string => PILES[pile][0];
const all = (pile: PileTerm): string => PILES[pile][1];
const of = (pile: PileTerm): string => PILES[pile][2];
const at = (pile: PileTerm): string => PILES[pile][3];
const each = (pile: PileTerm): string => one(pile).replace(/^ein/, 'jed');
const bare = (pile: PileTerm): string => all(pile).replace(/^\S+ /, '');
const onto = (pile: PileTerm): string => (pile === 'hole' ? 'ins Loch' : `auf ${one(pile)}`);
const empty = (pile: PileTerm): string => one(pile).replace(/(n?) /, '$1 leere$1 ');

/** A rank with its article, and in the plural. */
const COURTS: Partial<Record<Rank, [string, string]>> = {
  A: ['ein Ass', 'Asse'],
  J: ['ein Bube', 'Buben'],
  Q: ['eine Dame', 'Damen'],
  K: ['ein König', 'Könige'],
};
const aRank = (rank: Rank): string => COURTS[rank]?.[0] ?? `eine ${rank}`;
const ranks = (rank: Rank): string => COURTS[rank]?.[1] ?? `${rank}er`;

const cardCount = (count: number): string =>
  count === 1 ? 'eine Karte' : `${number(count)} Karten`;

const IN_SUITS: Record<SuitRule, string> = {
  same: ', in derselben Farbe',
  alternating: ', abwechselnd rot und schwarz',
  any: ', unabhängig von der Farbe',
  unknown: '',
};

export const byRule: RuleWords = {
  suitFoundation: (suit, copy) => `Zielstapel ${SUITS[suit]}${copy ? ` ${copy}` : ''}`,
  placeInRow: (row, place) => `Reihe ${row} Karte ${place}`,
  startsWith: (rank) => `leer, zuerst ${aRank(rank)}`,
  followed: (card, from, to) => `${card} rückt von ${from} auf ${to} nach`,

  deal: 'Austeilen',
  adviceToDeal: 'vom Talon austeilen',
  nothingToDeal: 'Es gibt keine Karten mehr auszuteilen',
  redeal: 'Mischen',
  adviceToRedeal: 'mischen und neu austeilen',
  timesLeft: (count) => (count ? `noch ${count}-mal` : 'nicht mehr möglich'),
  redealsLeft: (count) =>
    count ? `Du kannst noch ${count}-mal mischen` : 'Das war das letzte Mischen',

  clearedLabel: 'Abgeräumte Karten',
  discardedLabel: 'Abgeworfene Karten',
  inOrderLabel: 'Geordnete Karten',
  finishing: 'Der Rest spielt sich von selbst',

  onePassOnly: 'Du hast nur einen Durchgang',
  staysThere: (card) => `${card} lässt sich von dort nicht nehmen`,
  onlyOnto: (pile) => `Karten dürfen nur ${onto(pile)}`,
  notNeighbours: (card, other) => `${card} liegt nicht einen Wert über oder unter ${other}`,
  notInSuit: (card) => `Die Karten auf ${card} bilden keine Folge in einer Farbe`,

  singleCardInstructions:
    'Die Pfeiltasten wechseln den Stapel. Eingabe nimmt eine Karte auf und legt sie ab; zweimal gedrückt sucht sie den Platz selbst. Ziffern springen zu einem Stapel. Die Tabulatortaste führt zum Spielstand.',
  changeRow: 'Reihe wechseln',

  drawVariant: (cards) => `${cards} ziehen`,
  cellsVariant: (cells) => counted(cells, 'Zelle', 'Zellen'),
  suitsVariant: (suits) => counted(suits, 'Farbe', 'Farben'),
  scoringHelp: (scoring) =>
    scoring === 'vegas'
      ? 'Ein Spiel kostet 52, jede Karte auf dem Zielstapel bringt 5. Dein Kontostand läuft von Spiel zu Spiel weiter.'
      : 'Eine Karte auf dem Zielstapel bringt 10 Punkte, eine aufgedeckte oder von der Ablage angelegte 5. Zurückholen und das Umdrehen der Ablage können Punkte kosten.',
};

export const howToPlay: HelpWords = {
  fillFoundations: 'Sind alle voll, hast du gewonnen.',
  allHome: 'Bringe alle Karten auf die Zielstapel, um zu gewinnen.',
  allHomeBut: (rank) =>
    `Bringe alle Karten bis auf die ${ranks(rank)} auf die Zielstapel, um zu gewinnen.`,
  allDiscarded: 'Wirf alle Karten ab, um zu gewinnen.',
  allDiscardedBut: (rank) => `Wirf alle Karten bis auf die ${ranks(rank)} ab, um zu gewinnen.`,
  cleared: (pile) => `Räume ${all(pile)} ab, um zu gewinnen.`,
  inRuns: (pile) =>
    `Ordne alle Karten in ${bare(pile).replace(/er$/, 'ern')} einer Farbe vom König bis zum Ass, um zu gewinnen.`,
  decks: (count) => `Du spielst mit ${number(count)} Kartenspielen.`,

  upInSuit: (pile) => `Baue ${each(pile)} in einer Farbe vom Ass bis zum König auf.`,
  upFromBase: (pile) => `Baue ${each(pile)} in einer Farbe aufwärts; auf den König folgt das Ass.`,
  baseRank: (pile) => `Die erste Karte auf ${at(pile)} bestimmt, mit welchem Wert alle beginnen.`,
  buildDown: (pile, suits) => `Baue ${all(pile)} abwärts${IN_SUITS[suits]}.`,
  buildUpOrDown: (pile) => `Baue ${all(pile)} Wert für Wert aufwärts oder abwärts.`,
  playDown: (pile, suits) =>
    `Lege ${onto(pile)} jeweils eine Karte, die einen Wert niedriger ist${IN_SUITS[suits]}.`,
  playUpOrDown: (pile) =>
    `Lege eine Karte ${onto(pile)}, wenn sie einen Wert über oder unter der Karte dort liegt.`,
  anySuit: 'Die Farbe ist egal.',
  kingOnAce: 'Ein König darf auf ein Ass.',
  notOnBase: 'Auf eine Karte mit dem Anfangswert darfst du nichts legen.',
  wraps: 'König und Ass sind Nachbarn.',
  doesNotWrap: 'König und Ass sind keine Nachbarn.',
  outranked: (pile) =>
    `Du kannst eine Karte abwerfen, wenn oben auf ${at(pile)} eine höhere derselben Farbe liegt. Das Ass ist am höchsten.`,
  oneCard: (pile) => `Auf ${one(pile)} passt nur eine Karte.`,
  oneAtATime: (pile) => `${capital(onto(pile))} kommen Karten nur einzeln.`,
  noBuilding: (pile) =>
    `Du darfst eine Karte auf ${empty(pile)} legen, aber nicht an andere Karten anlegen.`,
  takesNothing: (pile) => `An ${all(pile)} darfst du nichts anlegen.`,
  freeCell: 'In jeder freien Zelle kannst du eine beliebige Karte parken.',

  pairsAddUp: (sum) => `Entferne Paare, die zusammen ${sum} ergeben.`,
  pairsOfRank: 'Entferne Paare mit gleichem Wert.',
  pairsMatch: 'Entferne die Karten in passenden Paaren.',
  cardValues: 'Das Ass zählt 1, der Bube (J) 11, die Dame (Q) 12 und der König 13.',
  leavesAlone: (rank) => `${capital(aRank(rank))} wird allein entfernt.`,
  someLeaveAlone: 'Manche Karten werden allein entfernt.',

  topCard: (pile) => `Nur die oberste Karte ${of(pile)} lässt sich bewegen.`,
  topCardPlays: (pile) =>
    `Die oberste Karte ${of(pile)} ${pile === 'foundation' ? 'darf zurück ins Spiel' : 'ist spielbar'}.`,
  noCard: (pile) => `Von ${at(pile)} darfst du keine Karte nehmen.`,
  anyFaceUp: 'Jede offene Karte lässt sich verschieben, mit allen Karten, die auf ihr liegen.',
  inAnyOrder: 'Sie müssen keine Folge bilden.',
  run: 'Nur solche Folgen lassen sich zusammen verschieben.',
  runDown: (suits) => `Zusammen verschieben lassen sich nur absteigende Folgen${IN_SUITS[suits]}.`,
  runUpOrDown: 'Zusammen verschieben lassen sich nur Karten mit jeweils benachbarten Werten.',
  roomToMove: (pile, room) =>
    `Karten ziehen einzeln. Eine Folge darf aber als Ganzes auf ${one(pile).replace(/(n?) /, '$1 andere$1 ')}, wenn genug ${listed('de', room.map(bare))} frei sind, um sie Karte für Karte umzulegen.`,
  covered: 'Spielbar ist eine Karte erst, wenn keine andere auf ihr liegt.',
  turnsUp: 'Eine verdeckte Karte wird aufgedeckt, sobald sie frei liegt.',

  anyCardFills: (pile) => `Auf ${empty(pile)} darf jede Karte.`,
  kingsOnly: (pile) => `Auf ${empty(pile)} darfst du nur einen König legen.`,
  staysEmpty: (pile) => `Auf ${empty(pile)} darfst du nichts legen.`,
  fillSpaces: (pile, reserve) =>
    `Auf ${empty(pile)} rückt von selbst eine Karte aus ${at(reserve)} nach.`,
  thenAnyCardFills: (reserve) => `Hast du ${all(reserve)} aufgebraucht, darf jede Karte dorthin.`,
  removeRuns:
    'Eine Folge vom König bis zum Ass in einer Farbe wandert von selbst auf einen Zielstapel.',
  homeIfUnneeded:
    'Eine Karte, an die nichts mehr passen kann, wandert von selbst auf ihren Zielstapel.',

  drawToWaste: (cards) =>
    `Tippe auf den Talon, um ${cards < Infinity ? cardCount(cards) : 'alle Karten'} auf die Ablage zu ziehen.`,
  turnOver: 'Ist der Talon leer, dreht ein weiteres Tippen die Ablage um.',
  passes(count) {
    if (count === Infinity) return 'Das geht beliebig oft.';
    return `Du hast ${count === 1 ? 'nur einen Durchgang' : `${number(count)} Durchgänge`}.`;
  },
  dealToColumns: (pile) => `Tippe auf den Talon, um auf ${each(pile)} eine Karte auszuteilen.`,
  dealOnce: (pile, cards) =>
    cards === 1
      ? `Tippe auf den Talon, um seine einzige Karte auf ${one(pile).replace(/^\S+?(n?) /, (_, n) => (n ? 'den ersten ' : 'die erste '))} auszuteilen.`
      : `Tippe auf den Talon, um seine ${cardCount(cards)} auf die ersten ${number(cards)} ${bare(pile)} auszuteilen.`,
  shortLastDeal: 'Beim letzten Mal reichen die Karten nicht für alle.',
  noSpaces: (pile) => `Fülle vorher ${empty(pile).replace(/^ein/, 'jed')}.`,
  reshuffle: (pile, cards) =>
    `Tippe auf den runden Pfeil, um ${all(pile)} einzusammeln, zu mischen und neu auszuteilen${cards ? `, jeweils ${cardCount(cards)}` : ''}.`,
  reshuffles: (times) =>
    `Das geht ${times === 1 ? 'nur ' : ''}${number(times)}${times > 9 ? '-' : ''}mal.`,

  drag: 'Verschiebe eine Karte, um sie zu spielen.',
  dragOrTap:
    'Verschiebe eine Karte oder tippe erst auf sie und dann auf ihr Ziel. Ein zweites Tippen legt sie automatisch ab.',
  dragToPair: 'Schiebe eine Karte auf die passende andere oder tippe beide nacheinander an.',
  tapToPlay: 'Ein Tippen spielt eine Karte; du kannst sie auch verschieben.',
  tapToSend: (pile) => `Ein Tippen legt eine Karte ${onto(pile)}; du kannst sie auch verschieben.`,
  onlyMove: 'Hat eine Karte nur einen Zug, genügt ein Tippen.',

  furtherLimits: 'Nicht jeder solche Zug ist erlaubt.',
  ownRules: 'Dieses Spiel hat weitere Regeln, die hier nicht beschrieben sind.',
  about: (name, paragraph) => `${name}: ${paragraph}`,
};
