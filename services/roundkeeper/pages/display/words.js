import { dictionary } from "../app/i18n.js";

export const t = dictionary({
  title: ["Spectator display", "Écran des spectateurs"],
  seatName: ["Display", "Écran"],
  safe: [
    "These links show only what the whole table may see, and follow the campaign from fight to fight.",
    "Ces liens ne montrent que ce que toute la table peut voir, et suivent la campagne de combat en combat.",
  ],
  television: ["For a television or a second screen", "Pour un téléviseur ou un second écran"],
  overlay: ["For a stream, on a transparent background", "Pour un stream, sur fond transparent"],
  open: ["Open", "Ouvrir"],
  latest: ["Latest events", "Derniers événements"],
});
