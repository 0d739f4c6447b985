import type { SiteWords } from './en';

export { fr as messages } from 'klondike-react/locales/fr';

/** Translated by a language model. */
export const words: SiteWords = {
  site: 'Solitaire',
  games: 'Jeux',
  switchFrom: (game) => `${game} : tous les jeux`,
  names: { pyramid: 'Pyramide', playground: 'Atelier' },
  blurbs: {
    klondike: 'Le classique',
    spider: 'Deux jeux, huit suites',
    freecell: 'Toutes cartes visibles',
    pyramid: 'Des paires qui font 13',
    tripeaks: 'Un de plus ou de moins',
    convergence: 'Par les deux bouts',
    yukon: 'Toute carte se déplace',
    'crown-rush': 'De deux à quatre',
    playground: 'Une table pour votre app',
  },
  dealTitle: (game, deal) => `${game}, donne ${deal}`,
  dailyTitle: (game) => `${game}, donne du jour`,
  dayTitle: (game, date) => `${game}, donne du ${date}`,

  howToPlay: 'Règles',
  newHere: (game) => `Vous découvrez ${game} ? Règles`,
  myGame: 'Ma partie',
  myGameHint: 'Retrouver votre partie, telle que vous l’avez laissée',
  daily: 'Du jour',
  dailyHint: 'La donne du jour, la même pour tous',
  copyLink: 'Lien',
  copyLinkHint: 'Copier le lien vers cette donne',
  linkCopied: 'Lien vers cette donne copié',
  copyByHand: 'Copiez ce lien pour partager la donne',

  share: 'Partager',
  shared: 'Copié',
  shareByHand: 'Copiez ceci pour partager votre victoire',
  boast: (title, time, moves) =>
    `J’ai gagné à ${title}, en ${time} et ${moves} ${moves === 1 ? 'coup' : 'coups'}.`,
  boastScore: (score) => `Score : ${score}.`,
  boastHelped: 'Avec un peu d’aide.',

  data: {
    tool: 'Données',
    offer: 'Sauvegarder, restaurer ou effacer',
    title: 'Mes données',
    about:
      'Vos parties, statistiques et réglages de solitaire ne sont enregistrés que dans ce navigateur.',
    close: 'Fermer',
    cancel: 'Annuler',
    backUp: {
      label: 'Sauvegarder',
      hint: 'Les télécharger dans un fichier',
      done: 'Sauvegarde créée',
      failed: 'Aucune sauvegarde créée',
    },
    restore: {
      label: 'Restaurer',
      hint: 'Les ajouter depuis un fichier',
      question: 'Restaurer cette sauvegarde ?',
      warning:
        'Ses parties, statistiques et réglages seront fusionnés avec ceux de ce navigateur. Cette action est irréversible.',
      done: 'Sauvegarde restaurée',
      result: 'Elle est fusionnée avec vos données.',
      failed: 'Rien n’a été restauré',
    },
    erase: {
      label: 'Effacer',
      hint: 'Les retirer de ce navigateur',
      question: 'Effacer toutes vos données ?',
      scope:
        'Les parties, statistiques et réglages de tous les solitaires seront effacés de ce navigateur, ainsi que toute partie de Crown Rush dans cet onglet.',
      warning: 'Cette action est irréversible. Les sauvegardes téléchargées sont conservées.',
      done: 'Données effacées',
      result: 'Tous les jeux repartent de zéro.',
      failed: 'Il reste peut-être des données',
    },
    faults: {
      'backup-too-large': 'Le fichier dépasse 5 Mo, la limite d’une sauvegarde.',
      'backup-foreign': 'Ce fichier n’est pas une sauvegarde de solitaire.',
      'backup-too-new':
        'La sauvegarde vient d’une version plus récente de ce site. Rechargez la page pour l’obtenir.',
      'backup-damaged': 'La sauvegarde est endommagée ou a été modifiée après sa création.',
      'file-unreadable': 'Impossible de lire le fichier. Choisissez-le de nouveau.',
      'load-failed':
        'Impossible de lire le stockage du navigateur. Il est peut-être bloqué pour ce site.',
      'save-failed': 'Le stockage du navigateur est plein ou bloqué.',
      'save-too-new':
        'Une version plus récente de ce site a enregistré des données ici. Rechargez la page pour l’obtenir.',
      unknown: 'Une erreur inattendue s’est produite. Rechargez la page et réessayez.',
    },
  },

  loading: 'Chargement…',
  loadFailed: (page) => `Impossible de charger ${page}`,
  loadAdvice: 'Vérifiez votre connexion et réessayez. Vos parties enregistrées sont intactes.',
  tryAgain: 'Réessayer',

  update: {
    label: 'Mise à jour',
    ready: 'Une nouvelle version est prête. Votre partie sera conservée.',
    unsaved: 'Votre partie n’a pas pu être enregistrée. Terminez-la, puis rechargez la page.',
    accept: 'Actualiser',
    decline: 'Plus tard',
  },
  licences: 'Licences',

  brokenLink: 'Lien incorrect',
  badLink: 'Ce lien n’est pas tout à fait correct',
  goOn: (title) => `Continuer vers ${title}`,
  gamesAre: (list) => `Les jeux proposés sont ${list}.`,
  onlyFor: (list, game) => `Cela concerne ${list}, et ce lien mène à ${game}.`,
  onlyOne: 'Un lien ne peut indiquer qu’une de ces valeurs.',
  dealRule: 'Une donne est un nombre entier de 1 à 2 147 483 647, ou « daily ».',
  dateRule: 'Une date accompagne deal=daily, s’écrit comme 2026-12-27 et n’est pas dans le futur.',
  rules: {
    draw: () => 'Au Klondike, on pioche 1 carte ou 3.',
    scoring: (list) => `Le décompte des points est ${list}.`,
    passes: (list) => `Le nombre de passages est ${list}.`,
    cells: (list, game) => `${game} a ${list} cellules libres.`,
    suits: (list, game) => `${game} a ${list} couleurs.`,
  },

  yukonRules: `[AS 2S 3S] Pour gagner, montez chaque couleur de l’as au roi sur les fondations.
[9H/8C/7D] Les colonnes descendent en alternant rouge et noir. Seul un roi occupe une colonne vide.
[#/8C/KH/3D > 9H] Toute carte visible peut se déplacer, avec celles qui la couvrent, quel que soit leur ordre.
Il n’y a pas de pioche. Une carte cachée se retourne dès qu’elle est dégagée.`,

  playground: {
    panel: 'Props et code',
    component: 'Composant',
    game: 'Jeu',
    settings: 'Réglages',
    host: 'Intégration',
    chrome: 'Interface',
    actions: 'Actions',
    notSet: 'non défini',
    dealExample: '24 ou daily',
    yourCode: 'Votre code',
    format: 'Format du code',
    code: 'Code',
    copy: 'Copier',
    copyCode: 'Copier le code',
    copied: 'Copié',
    selected: 'Sélectionné : copiez-le à la main',
    keepsNothing: 'Cette table ne garde rien. La vôtre enregistrera sa partie dans localStorage.',
  },
};
