import { dictionary } from "../app/i18n.js";

export const t = dictionary({
  tagline: ["The referee of your fights", "L’arbitre de vos combats"],
  gmOnly: ["This page is the GM’s.", "Cette page est réservée au MJ."],
  create: ["Create", "Créer"],
  game: ["Game", "Jeu"],

  campaign: ["Campaign", "Campagne"],
  yourCampaigns: ["Your campaigns", "Vos campagnes"],
  noCampaigns: [
    "A campaign holds your fights, your players’ seats and a library of characters.",
    "Une campagne réunit vos combats, les places de vos joueurs et une bibliothèque de personnages.",
  ],
  newCampaign: ["New campaign", "Nouvelle campagne"],
  aNewCampaign: ["A new campaign…", "Une nouvelle campagne…"],
  myCampaign: ["My campaign", "Ma campagne"],
  campaignName: ["Name of the campaign", "Nom de la campagne"],
  campaignHelp: [
    "Players join it once, and follow it from fight to fight.",
    "Les joueurs la rejoignent une fois, puis la suivent de combat en combat.",
  ],
  fights: ["Fights", "Combats"],
  library: ["Library", "Bibliothèque"],
  players: ["Players", "Joueurs"],

  allFights: ["{count} fight || {count} fights", "{count} combat || {count} combats"],
  noFights: ["No fight yet.", "Pas encore de combat."],
  inPreparation: ["In preparation", "En préparation"],
  underWay: ["Under way", "En cours"],
  over: ["Over", "Terminé"],
  missingGame: ["A game that is not installed", "Un jeu qui n’est pas installé"],
  gmScreen: ["GM screen", "Écran du MJ"],
  cast: ["Cast", "Combattants"],
  replay: ["Replay", "Revoir le combat"],
  exportLog: ["Export, to keep or to import", "Exporter, pour garder ou importer"],
  exportRows: ["Export for a spreadsheet", "Exporter pour un tableur"],

  renameFight: ["Rename the fight", "Renommer le combat"],
  renameFightHelp: [
    "Its audits and exports keep the name that it began with.",
    "Ses audits et ses exports gardent son nom d’origine.",
  ],
  deleteFight: ["Delete the fight", "Supprimer le combat"],
  deleteFightHelp: [
    "“{name}” will be ended, then deleted for good with its log. Library characters keep the wounds that they took in it. To keep a copy, export it first.",
    "« {name} » sera terminé, puis supprimé pour de bon avec son journal. Les personnages de la bibliothèque gardent les blessures qu’ils y ont reçues. Pour en garder une copie, exportez-le d’abord.",
  ],
  renameCampaign: ["Rename the campaign", "Renommer la campagne"],
  deleteCampaign: ["Delete the campaign", "Supprimer la campagne"],
  deleteCampaignHelp: [
    "“{name}” will be deleted for good, with its library and all its fights ({count}). Its players’ links will stop working.",
    "« {name} » sera supprimée pour de bon, avec sa bibliothèque et tous ses combats ({count}). Les liens de ses joueurs cesseront de fonctionner.",
  ],

  newFight: ["New fight", "Nouveau combat"],
  fightName: ["Name of the fight", "Nom du combat"],
  fightOf: ["Fight of {date}", "Combat du {date}"],
  tableOptions: ["Table options", "Options de table"],
  optionsHelp: [
    "Variants, and rulings where the rules are silent. They can be changed during the fight.",
    "Des variantes, et des choix là où les règles se taisent. Ils restent modifiables en cours de combat.",
  ],
  trySample: ["Try a sample fight", "Essayer un combat d’exemple"],
  sampleHelp: [
    "Pick a game: both sides are ready, and everything can be undone.",
    "Choisissez un jeu : les deux camps sont prêts, et tout peut s’annuler.",
  ],
  sampleName: ["Sample fight", "Combat d’exemple"],
  samples: ["Samples", "Exemples"],
  import: ["Import", "Importer"],
  importFight: ["Import a fight", "Importer un combat"],
  importHelp: [
    "Roundkeeper checks every entry of the file. The fight can then be replayed, or played on.",
    "Roundkeeper vérifie chaque entrée du fichier. Le combat peut ensuite être revu, ou repris.",
  ],
  exportedFile: ["A fight exported by a GM", "Un combat exporté par un MJ"],

  seats: ["Seats", "Places"],
  seatsHelp: [
    "Invite each person once: their link follows the campaign from fight to fight, with no account.",
    "Invitez chacun une seule fois : son lien suit la campagne de combat en combat, sans compte à créer.",
  ],
  noSeats: ["Nobody has a seat.", "Personne n’a de place."],
  you: ["You", "Vous"],
  gmSeat: [
    "Runs this campaign’s fights, and sees everything.",
    "Mène les combats de cette campagne, et voit tout.",
  ],
  spectatorSeat: [
    "Watches, on a television or a stream. Sees no secret.",
    "Regarde, sur une télévision ou en diffusion. Ne voit aucun secret.",
  ],
  plays: ["Plays", "Joue"],
  playsNames: ["Plays {names}.", "Joue {names}."],
  playsNobody: ["Plays nobody yet.", "Ne joue encore personne."],
  whomPlays: ["Whom does {name} play?", "Qui est joué par {name} ?"],
  forSeat: ["{label}: {name}", "{label} : {name}"],
  assign: ["Characters", "Personnages"],
  invite: ["Invite someone", "Inviter quelqu’un"],
  guestName: ["Their name", "Son nom"],
  role: ["Role", "Rôle"],
  makeLink: ["Make the link", "Créer le lien"],
  newLink: ["New link", "Nouveau lien"],
  renewHelp: [
    "{name} keeps the same seat. Any earlier link to it stops working.",
    "{name} garde sa place. Tout lien précédent cesse de fonctionner.",
  ],
  revoke: ["Revoke the seat", "Retirer la place"],
  revokeHelp: [
    "{name} is disconnected, and the link stops working. Their characters stay with you.",
    "{name} perd l’accès, et son lien cesse de fonctionner. Ses personnages vous restent.",
  ],

  linkFor: ["Link for {name}", "Lien pour {name}"],
  scan: [
    "Scan this with the phone’s camera, or send the link.",
    "Scannez ce code avec l’appareil photo du téléphone, ou envoyez le lien.",
  ],
  qrCode: ["QR code of the link", "Code QR du lien"],
  link: ["Link", "Lien"],
  copy: ["Copy", "Copier"],
  copied: ["The link is copied.", "Le lien est copié."],
  shownOnce: [
    "Whoever has this link takes the seat. It is shown only now; if it is lost, make a new one.",
    "Quiconque a ce lien prend la place. Il n’est affiché que cette fois ; s’il est perdu, créez-en un nouveau.",
  ],
  address: ["Address of this computer", "Adresse de cet ordinateur"],
  addressHelp: [
    "If the link does not open, try another.",
    "Si le lien ne s’ouvre pas, essayez-en une autre.",
  ],
  phones: ["Phones", "Téléphones"],
  reachable: [
    "Phones reach Roundkeeper at {address}. If one cannot, check that it is on the same Wi-Fi and that this computer’s firewall lets Python in.",
    "Les téléphones joignent Roundkeeper à l’adresse {address}. Si l’un d’eux n’y parvient pas, vérifiez qu’il est sur le même Wi-Fi et que le pare-feu de cet ordinateur autorise Python.",
  ],
  unreachable: [
    "For now, links open only on this computer. To let phones join, stop Roundkeeper with Ctrl+C in its window and start it again like this. Nothing is lost.",
    "Pour l’instant, les liens ne s’ouvrent que sur cet ordinateur. Pour accueillir les téléphones, arrêtez Roundkeeper par Ctrl+C dans sa fenêtre et relancez-le ainsi. Rien n’est perdu.",
  ],
  noAddress: [
    "No address is known for phones, so links open only on this computer. Connect it to the Wi-Fi, and use the link that Roundkeeper printed as it started.",
    "Aucune adresse n’est connue pour les téléphones : les liens ne s’ouvrent que sur cet ordinateur. Connectez-le au Wi-Fi, et utilisez le lien que Roundkeeper a affiché au démarrage.",
  ],
});
