import type { Words } from './en';

const RANKS = 'as deux trois quatre cinq six sept huit neuf dix valet dame roi'.split(' ');
const SUITS = { spades: 'pique', hearts: 'cœur', diamonds: 'carreau', clubs: 'trèfle' };
const ARTICLES: Record<number, string> = { 1: 'l’', 12: 'la ' };
const REFUSALS: Record<string, string> = {
  drawn: 'Vous avez déjà pioché.',
  'not-drawn': 'Prenez une carte avant de défausser.',
  'out-of-turn': 'Ce n’est pas votre tour.',
};

/** Translated by a language model. */
export const fr: Words = {
  name: (player) => player.replace('Player', 'Joueur'),
  card: ({ value, suit }) => `${ARTICLES[value] ?? 'le '}${RANKS[value - 1]} de ${SUITS[suit]}`,
  triple: (value) => `trois ${RANKS[value - 1]}${value > 10 ? 's' : ''}`,

  rules: 'Prenez une carte, puis défaussez-en une. Le premier à réunir un brelan gagne.',
  mode: 'Mode de jeu',
  modes: { bots: 'Bots', 'hot-seat': 'Un appareil', tabs: 'Onglets' },
  modeNotes: {
    bots: 'Vous contre l’ordinateur. Chaque bot ne voit que sa main.',
    'hot-seat': 'Tout le monde partage cet appareil. Les mains sont cachées entre les tours.',
    tabs: 'Un onglet chacun. Celui-ci héberge la partie et peut tout voir.',
  },
  size: 'Nombre de joueurs',
  players: (count) => `${count} joueurs`,
  deal: 'Distribuer',
  openRoom: 'Ouvrir un salon',

  againstBots: 'Contre des bots',
  handOf: (who) => `Main de ${who}`,
  passTo: (who) => `Passez l’appareil à ${who}`,
  lookAway: 'Les autres, ne regardez pas.',
  showCards: (who) => `Voir les cartes de ${who}`,
  playAgain: 'Rejouer',
  leave: 'Quitter',
  leaveTitle: 'Terminer la partie ?',
  leaveWarning: 'Si vous partez, elle ne pourra pas être reprise.',
  hostLeaveWarning: 'Cet onglet héberge la partie : elle se termine pour tous.',
  stay: 'Continuer',
  endMatch: 'Terminer',

  yourMoves: 'Vos coups',
  yourHand: (cards) => `Votre main : ${cards}`,
  draw: 'Piocher',
  take: 'Prendre',
  drawFrom: (count) => `Piocher, ${count} dans la pioche`,
  takeCard: (card) => `Prendre ${card}`,
  takeNothing: 'Prendre, défausse vide',
  discardCard: (card) => `Défausser ${card}`,
  away: (who) => `${who} (absent)`,

  goal: 'Réunissez un brelan.',
  youDid: {
    draw: (card) => `Vous avez pioché ${card}.`,
    take: (card) => `Vous avez pris ${card}.`,
    discard: (card) => `Vous avez défaussé ${card}.`,
  },
  theyDid: {
    draw: (who) => `${who} a pioché.`,
    take: (who) => `${who} a pris la défausse.`,
    discard: (who, card) => `${who} a défaussé ${card}.`,
  },
  reshuffled: 'La pioche a été rebattue.',
  yourTurn: 'À vous : piochez ou prenez.',
  discardNow: 'Défaussez une carte.',
  toPlay: (who) => `À ${who} de jouer.`,
  tabAway: (who) => `L’onglet de ${who} est absent.`,
  youWin: (triple) => `Vous gagnez avec ${triple} !`,
  theyWin: (who, triple) => `${who} gagne avec ${triple} !`,
  refusal: ({ code, rule }) => REFUSALS[rule ?? code] ?? 'Ce coup est impossible.',

  joining: 'Entrée dans le salon…',
  youAre: (who) => `Vous êtes ${who}`,
  waiting: (count) => `Il manque encore ${count} ${count === 1 ? 'joueur' : 'joueurs'}.`,
  hostSeesAll:
    'L’onglet de Joueur 1 héberge la partie et peut tout voir. Les autres ne reçoivent que leur propre vue.',
  openTab: 'Ouvrir un onglet',
  asHost: (who) => `${who}, l’hôte`,
  asGuest: (who) => `${who}, invité`,
  newMatch: 'Préparer une autre partie',
  full: 'Ce salon est complet',
  allPresent: 'Toutes les places sont prises par d’autres onglets.',
  someAway: 'Chaque place a son joueur, mais tous ne sont pas là. L’hôte peut vous en donner une.',
  askFor: (who) => `Demander la place de ${who}`,
  asked: (who) => `L’hôte doit vous accorder la place de ${who}.`,
  refused: 'L’hôte a refusé.',
  seatRequest: (who) => `Un nouvel onglet demande la place de ${who} et verrait cette main.`,
  allow: 'Accepter',
  refuse: 'Refuser',
  problems: {
    'bad-code': {
      title: 'Ce lien ne mène pas à un salon',
      detail: '« room » doit compter huit caractères, 0–9 et a–f. Le lien est peut-être tronqué.',
    },
    unsupported: {
      title: 'Les onglets ne peuvent pas jouer ensemble ici',
      detail: 'Il faut les Web Locks, que les navigateurs n’offrent qu’en HTTPS et sur localhost.',
    },
    missing: {
      title: 'Aucun onglet n’héberge ce salon',
      detail:
        'Un salon n’existe que dans le navigateur qui l’a ouvert, tant que son onglet reste ouvert.',
    },
    silent: {
      title: 'L’onglet de l’hôte ne répond pas',
      detail:
        'Le navigateur l’a peut-être mis en veille. Passez à cet onglet puis revenez, et la partie reprendra.',
    },
    closed: {
      title: 'L’onglet qui hébergeait la partie est fermé',
      detail: 'S’il se recharge seulement, la partie reprendra dans un instant.',
    },
    ended: { title: 'L’hôte a mis fin à la partie', detail: 'Ce salon est fermé.' },
  },
};
